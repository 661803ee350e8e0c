{{- include "bls.defaults" . }}
{{- with .Values.generatedSecret }}
{{- if .enabled }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ .name }}
  labels:
    {{- include "bls.labels" $ | nindent 4 }}
  annotations:
    # It stays with Redis's volume after an uninstall: the key for masked user ids is made from service-token.
    helm.sh/resource-policy: keep
data:
  {{- range $key, $value := .data }}
  {{ $key }}: {{ b64enc $value }}
  {{- end }}
{{- end }}
{{- end }}
