apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "bls.name" . }}
  labels:
    {{- include "bls.labels" . | nindent 4 }}
automountServiceAccountToken: false
