{{- define "bls.name" -}}
{{- if contains "bls-console" .Release.Name }}{{ .Release.Name | trunc 50 | trimSuffix "-" }}
{{- else }}{{ printf "%s-bls-console" .Release.Name | trunc 50 | trimSuffix "-" }}{{ end }}
{{- end }}

{{/* A StatefulSet's name is part of a label, with 11 more characters. */}}
{{- define "bls.redisName" -}}
{{ include "bls.name" . | trunc 46 | trimSuffix "-" }}-redis
{{- end }}

{{- define "bls.selector" -}}
app.kubernetes.io/name: bls-console
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "bls.labels" -}}
{{ include "bls.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* Each Deployment by name: its key in the values, the service that it runs, and its LOGS_ROLE. */}}
{{- define "bls.components" -}}
registry: { values: registry, service: registry }
logs-reader: { values: logsReader, service: logs, role: reader }
logs-intake: { values: logsIntake, service: logs, role: intake }
commander: { values: commander, service: commander }
{{- end }}

{{/* What a gateway sends where. Metrics name projects, so they lead to a Service that has no pods. */}}
{{- define "bls.routes" -}}
- { path: /metrics, exact: false, to: closed }
- { path: /api/projects/migrate, exact: true, to: commander }
- { path: /api/commands, exact: false, to: commander }
- { path: /api/logs, exact: false, to: logs-reader }
- { path: /api/records, exact: false, to: logs-reader }
- { path: /v1/logs, exact: false, to: logs-reader }
- { path: /loki, exact: false, to: logs-reader }
- { path: /, exact: false, to: registry }
{{- end }}
