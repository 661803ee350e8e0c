{{- range $name, $_ := include "bls.components" . | fromYaml }}
---
apiVersion: v1
kind: Service
{{ include "bls.metadata" (dict "root" $ "name" $name) }}
spec:
  selector:
    {{- include "bls.selector" $ | nindent 4 }}
    app.kubernetes.io/component: {{ $name }}
  ports:
    - { name: http, port: 3000, targetPort: http }
{{- end }}
{{- if or .Values.ingress.enabled .Values.httpRoute.enabled }}
---
# No pod has this label: a route cannot refuse a path, but it can lead nowhere.
apiVersion: v1
kind: Service
metadata:
  name: {{ include "bls.name" . }}-closed
  labels:
    {{- include "bls.labels" . | nindent 4 }}
spec:
  selector:
    {{- include "bls.selector" . | nindent 4 }}
    app.kubernetes.io/component: closed
  ports:
    - { name: http, port: 3000 }
{{- end }}
