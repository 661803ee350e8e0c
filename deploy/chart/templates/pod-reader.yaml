{{- if .Values.kubernetes.enabled }}
{{- $account := printf "%s-registry" (include "bls.name" .) }}
{{- /* With the release's namespace, because these objects live outside it. */}}
{{- $role := printf "%s-%s-pod-reader" .Release.Namespace (include "bls.name" .) }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $account }}
  labels:
    {{- include "bls.labels" . | nindent 4 }}
automountServiceAccountToken: false
{{- range $namespace := .Values.kubernetes.namespaces | default (list "") | uniq }}
{{- $kind := ternary "ClusterRole" "Role" (empty $namespace) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  name: {{ $role }}
  {{- with $namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels:
    {{- include "bls.labels" $ | nindent 4 }}
rules:
  - { apiGroups: [''], resources: [pods, events], verbs: [list, watch] }
  - { apiGroups: [apps], resources: [deployments, statefulsets, daemonsets], verbs: [list, watch] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  name: {{ $role }}
  {{- with $namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels:
    {{- include "bls.labels" $ | nindent 4 }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $role }} }
subjects:
  - { kind: ServiceAccount, name: {{ $account }}, namespace: {{ quote $.Release.Namespace }} }
{{- end }}
{{- end }}
