apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "bls.name" . }}
  labels:
    {{- include "bls.labels" . | nindent 4 }}
data:
  config.yaml: |
    {{- toYaml .Values.config | nindent 4 }}
