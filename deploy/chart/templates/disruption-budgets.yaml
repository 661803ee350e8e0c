{{- range $name, $_ := include "bls.components" . | fromYaml }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
{{ include "bls.metadata" (dict "root" $ "name" $name) }}
spec:
  maxUnavailable: 1
  # Pods that wait for Redis must not hold up the drain of a node.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "bls.selector" $ | nindent 6 }}
      app.kubernetes.io/component: {{ $name }}
{{- end }}
