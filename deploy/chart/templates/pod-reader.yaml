{{- include "bls.defaults" . }}
{{- if .Values.kubernetes.enabled }}
{{- $verbs := list "list" "watch" }}
{{- $rules := list
  (dict "apiGroups" (list "") "resources" (list "pods" "events") "verbs" $verbs)
  (dict "apiGroups" (list "apps") "resources" (list "deployments" "statefulsets" "daemonsets") "verbs" $verbs)
}}
{{- include "bls.reader" (dict "root" . "account" (printf "%s-registry" (include "bls.name" .)) "role" "pod-reader" "rules" $rules) }}
{{- end }}
