{{/* These two take a dict of root, name (the component's) and, if it is not the usual one, objectName. */}}
{{- define "bls.metadata" -}}
metadata:
  name: {{ .objectName | default (printf "%s-%s" (include "bls.name" .root) .name) }}
  labels:
    {{- include "bls.labels" .root | nindent 4 }}
    app.kubernetes.io/component: {{ .name }}
{{- end }}

{{- define "bls.partSelector" -}}
{{ include "bls.selector" .root }}
app.kubernetes.io/component: {{ .name }}
{{- end }}

{{- define "bls.podSettings" -}}
enableServiceLinks: false
imagePullSecrets: {{ toJson .Values.image.pullSecrets }}
nodeSelector: {{ toJson .Values.nodeSelector }}
tolerations: {{ toJson .Values.tolerations }}
affinity: {{ toJson .Values.affinity }}
priorityClassName: {{ quote .Values.priorityClassName }}
{{- end }}

{{- define "bls.containerSecurity" -}}
securityContext:
  readOnlyRootFilesystem: true
  allowPrivilegeEscalation: false
  capabilities: { drop: [ALL] }
{{- end }}

{{/* A service account with these rules in the watched namespaces. Takes a dict of root, account, role and rules. */}}
{{- define "bls.reader" }}
{{- /* With the release's namespace, because these objects live outside it. */}}
{{- $role := printf "%s-%s-%s" .root.Release.Namespace (include "bls.name" .root) .role }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ .account }}
  labels:
    {{- include "bls.labels" .root | nindent 4 }}
automountServiceAccountToken: false
{{- range $namespace := .root.Values.kubernetes.namespaces | default (list "") | uniq }}
{{- $kind := ternary "ClusterRole" "Role" (empty $namespace) }}
{{- $metadata := dict "name" $role "labels" (include "bls.labels" $.root | fromYaml) }}
{{- with $namespace }}{{ $_ := set $metadata "namespace" . }}{{ end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata: {{ toJson $metadata }}
rules: {{ toJson $.rules }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata: {{ toJson $metadata }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $role }} }
subjects:
  - { kind: ServiceAccount, name: {{ $.account }}, namespace: {{ quote $.root.Release.Namespace }} }
{{- end }}
{{- end }}
