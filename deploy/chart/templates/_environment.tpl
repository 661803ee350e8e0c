{{/* The `env` of one component. Takes a dict of root, component and own (its values). */}}
{{- define "bls.environment" -}}
{{- $values := .root.Values }}
{{- $name := include "bls.name" .root }}
{{- $env := dict
  "HOST" "::"
  "PORT" "3000"
  "REDIS_URL" $values.redis.url
  "REDIS_MODE" $values.redis.mode
  "REGISTRY_URL" (printf "http://%s-registry:3000" $name)
  "LOGS_URL" (printf "http://%s-logs-reader:3000" $name)
  "COMMANDER_URL" (printf "http://%s-commander:3000" $name)
  "CONFIG_FILE" "/etc/bls-console/config/config.yaml"
  "LOG_STORAGE" $values.logStorage
  "COMMAND_ALLOWED_HOSTS" (join "," $values.commandAllowedHosts)
  "SHUTDOWN_DELAY" (printf "%ds" (int $values.shutdown.delaySeconds))
  "SHUTDOWN_TIMEOUT" (printf "%ds" (int $values.shutdown.timeoutSeconds))
}}
{{- with .component.role }}{{ $_ := set $env "LOGS_ROLE" . }}{{ end }}
{{- if eq $values.redis.mode "sentinel" }}
  {{- $_ := set $env "REDIS_SENTINEL_NAME" $values.redis.sentinelName }}
{{- end }}
{{- if $values.redis.tls.secretName }}
  {{- $_ := set $env "REDIS_CA_FILE" "/etc/bls-console/redis-tls/ca.crt" }}
{{- end }}
{{- if $values.redis.tls.clientCertificate }}
  {{- $_ := set $env "REDIS_CERT_FILE" "/etc/bls-console/redis-tls/tls.crt" }}
  {{- $_ := set $env "REDIS_KEY_FILE" "/etc/bls-console/redis-tls/tls.key" }}
{{- end }}
{{- if and $values.history.url (eq .component.service "logs") }}
  {{- $_ := set $env "CLICKHOUSE_URL" $values.history.url }}
  {{- $_ := set $env "LOG_HISTORY_MAX_AGE" (toString $values.history.maxAge) }}
  {{- if $values.history.passwordSecret.name }}{{ $_ := set $env "CLICKHOUSE_PASSWORD" $values.history.passwordSecret }}{{ end }}
  {{- if $values.history.caSecretName }}{{ $_ := set $env "CLICKHOUSE_CA_FILE" "/etc/bls-console/clickhouse-tls/ca.crt" }}{{ end }}
{{- end }}
{{- if $values.ingress.enabled }}
  {{- $scheme := ternary "http" "https" (empty $values.ingress.tlsSecretName) }}
  {{- $_ := set $env "CONSOLE_URL" (printf "%s://%s" $scheme $values.ingress.host) }}
{{- end }}
{{- /* One map, so that a later entry replaces an earlier one of the same name, plain or secret. */}}
{{- range list $values.env $values.secrets .own.env .own.secrets }}
  {{- range $setting, $value := . }}{{ $_ := set $env $setting $value }}{{ end }}
{{- end }}
{{- range $setting, $value := $env }}
{{- if not (kindIs "invalid" $value) }}
- name: {{ $setting }}
  {{- if kindIs "map" $value }}
  valueFrom:
    secretKeyRef: {{ toJson $value }}
  {{- else if kindIs "string" $value }}
  value: {{ quote $value }}
  {{- else }}
  {{- /* `quote` alone would write a million as 1e+06. */}}
  value: {{ toJson $value | quote }}
  {{- end }}
{{- end }}
{{- end }}
{{- end }}
