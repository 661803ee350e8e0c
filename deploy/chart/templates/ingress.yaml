{{- with .Values.ingress }}
{{- if .enabled }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ include "bls.name" $ }}
  labels:
    {{- include "bls.labels" $ | nindent 4 }}
  annotations: {{ toJson .annotations }}
spec:
  {{- with .className }}
  ingressClassName: {{ . }}
  {{- end }}
  {{- if .tlsSecretName }}
  tls:
    - hosts: [{{ quote .host }}]
      secretName: {{ quote .tlsSecretName }}
  {{- end }}
  rules:
    - host: {{ quote .host }}
      http:
        paths:
          {{- range include "bls.routes" $ | fromYamlArray }}
          - path: {{ .path }}
            pathType: {{ ternary "Exact" "Prefix" .exact }}
            backend:
              service:
                name: {{ include "bls.name" $ }}-{{ .to }}
                port: { name: http }
          {{- end }}
{{- end }}
{{- end }}
