{{- range $name, $_ := include "bls.components" . | fromYaml }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "bls.name" $ }}-{{ $name }}
  labels:
    {{- include "bls.labels" $ | nindent 4 }}
    app.kubernetes.io/component: {{ $name }}
spec:
  maxUnavailable: 1
  # Pods that wait for Redis must not hold up the drain of a node.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "bls.selector" $ | nindent 6 }}
      app.kubernetes.io/component: {{ $name }}
{{- end }}
