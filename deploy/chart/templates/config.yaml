{{- $config := deepCopy .Values.config }}
{{- if .Values.kubernetes.enabled }}
  {{- if $config.kubernetes }}{{ fail "With kubernetes.enabled, set namespaces and labelSelector beside it, and not under config.kubernetes." }}{{ end }}
  {{- $section := dict }}
  {{- with .Values.kubernetes.namespaces }}{{ $_ := set $section "namespaces" . }}{{ end }}
  {{- with .Values.kubernetes.labelSelector }}{{ $_ := set $section "labelSelector" . }}{{ end }}
  {{- $_ := set $config "kubernetes" $section }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "bls.name" . }}
  labels:
    {{- include "bls.labels" . | nindent 4 }}
data:
  config.yaml: |
    {{- toYaml $config | nindent 4 }}
