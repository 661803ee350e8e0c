{{/*
Settles each value that is `auto`, and fills in what the chart brings of its own. It changes .Values, once,
and every template calls it first, because Helm renders them in no useful order.
*/}}
{{- define "bls.defaults" -}}
{{- $values := .Values }}
{{- if not (hasKey $values.redis "bundled") }}
  {{- $bundled := empty $values.redis.url }}
  {{- $_ := set $values.redis "bundled" $bundled }}
  {{- range list $values.kubernetes $values.shipper $values.gateway $values.generatedSecret }}
    {{- if eq (toString .enabled) "auto" }}{{ $_ := set . "enabled" $bundled }}{{ end }}
  {{- end }}
  {{- with $values.logsReader.autoscaling }}
    {{- if eq (toString .enabled) "auto" }}{{ $_ := set . "enabled" (not $bundled) }}{{ end }}
  {{- end }}
  {{- range list $values.registry $values.logsReader $values.logsIntake $values.commander $values.gateway }}
    {{- if eq (toString .replicas) "auto" }}{{ $_ := set . "replicas" (ternary 1 2 $bundled) }}{{ end }}
  {{- end }}

  {{- $secret := $values.generatedSecret }}
  {{- $_ := set $secret "name" ($values.secrets.SERVICE_TOKEN).name }}
  {{- if $secret.enabled }}
    {{- $_ := set $secret "name" (printf "%s-generated" (include "bls.name" .)) }}
    {{- $stored := (lookup "v1" "Secret" .Release.Namespace $secret.name).data | default dict }}
    {{- $_ := set $secret "data" dict }}
    {{- range list "admin-token" "service-token" "shipper-token" "redis-password" }}
      {{- $_ := set $secret.data . (get $stored . | b64dec | default (randAlphaNum 48)) }}
    {{- end }}
    {{- range list $values.secrets.ADMIN_TOKEN $values.secrets.SERVICE_TOKEN }}
      {{- if and . (eq .name "bls-console") }}{{ $_ := set . "name" $secret.name }}{{ end }}
    {{- end }}
  {{- end }}

  {{- if $bundled }}
    {{- $_ := set $values.redis "url" (printf "redis://%s:6379" (include "bls.redisName" .)) }}
    {{- $_ := set $values.secrets "REDIS_PASSWORD" (dict "name" $secret.name "key" "redis-password") }}
    {{- $_ := set $values "logStorage" ($values.logStorage | default "indexed") }}
    {{- if not (hasKey $values.env "PROJECT_NAME_FORMAT") }}
      {{- $_ := set $values.env "PROJECT_NAME_FORMAT" "{{namespace}}/{{name}}" }}
    {{- end }}
  {{- end }}
{{- end }}
{{- end }}
