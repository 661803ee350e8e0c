{{- include "bls.defaults" . }}
{{- $config := deepCopy .Values.config }}
{{- if .Values.kubernetes.enabled }}
  {{- if $config.kubernetes }}{{ fail "With kubernetes.enabled, set namespaces and labelSelector beside it, and not under config.kubernetes." }}{{ end }}
  {{- $section := dict }}
  {{- with .Values.kubernetes.namespaces }}{{ $_ := set $section "namespaces" . }}{{ end }}
  {{- with .Values.kubernetes.labelSelector }}{{ $_ := set $section "labelSelector" . }}{{ end }}
  {{- if hasKey .Values.kubernetes "labels" }}{{ $_ := set $section "labels" .Values.kubernetes.labels }}{{ end }}
  {{- $_ := set $config "kubernetes" $section }}
{{- end }}
{{- /* Also while the shipper is off: it drops what is refused, so its token must be known before it starts. */}}
{{- with .Values.generatedSecret.data }}
  {{- $token := dict "name" "chart-shipper" "role" "producer" "hash" (printf "sha256:%s" (get . "shipper-token" | sha256sum)) }}
  {{- $_ := set $config "tokens" (append ($config.tokens | default list) $token) }}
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
