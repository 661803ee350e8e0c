{{- with .Values.httpRoute }}
{{- if .enabled }}
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: {{ include "bls.name" $ }}
  labels:
    {{- include "bls.labels" $ | nindent 4 }}
spec:
  parentRefs: {{ toJson .parentRefs }}
  hostnames: {{ toJson .hostnames }}
  rules:
    {{- range include "bls.routes" $ | fromYamlArray }}
    - matches:
        - path: { type: {{ ternary "Exact" "PathPrefix" .exact }}, value: {{ .path }} }
      backendRefs:
        - { name: {{ include "bls.name" $ }}-{{ .to }}, port: 3000 }
      # No limit: a gateway's default would cut every event stream.
      timeouts: { request: 0s }
    {{- end }}
{{- end }}
{{- end }}
