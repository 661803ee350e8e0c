{{- include "bls.defaults" . }}
{{- $policy := .Values.networkPolicy }}
{{- if $policy.enabled }}
{{- $redisPorts := list }}
{{- range $policy.redis.ports }}
  {{- $ends := splitList "-" (toString .) }}
  {{- $port := dict "port" (int (first $ends)) }}
  {{- if eq (len $ends) 2 }}{{ $_ := set $port "endPort" (int (last $ends)) }}{{ end }}
  {{- $redisPorts = append $redisPorts $port }}
{{- end }}
{{- range regexFindAll ":\\d+ *(,|/|$)" .Values.redis.url -1 }}
  {{- $redisPorts = append $redisPorts (dict "port" (int (regexFind "\\d+" .))) }}
{{- end }}
{{- $ownPods := dict "podSelector" (dict "matchLabels" (include "bls.selector" . | fromYaml)) }}
{{- range $name, $component := include "bls.components" . | fromYaml }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ include "bls.metadata" (dict "root" $ "name" $name) }}
spec:
  podSelector:
    matchLabels:
      {{- include "bls.selector" $ | nindent 6 }}
      app.kubernetes.io/component: {{ $name }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{ port: 3000 }]
      {{- with $policy.from }}
      from: {{ prepend . $ownPods | toJson }}
      {{- end }}
  egress:
    # A policy sees the port of the name server's pod, which on OpenShift is 5353.
    - ports: [{ port: 53, protocol: UDP }, { port: 53 }, { port: 5353, protocol: UDP }, { port: 5353 }]
    - to: [{{ toJson $ownPods }}]
      ports: [{ port: 3000 }]
    - ports: {{ uniq $redisPorts | toJson }}
      {{- with $policy.redis.to }}
      to: {{ toJson . }}
      {{- end }}
    {{- if and $.Values.history.url (eq $component.service "logs") }}
    {{- $address := urlParse $.Values.history.url }}
    - ports: [{ port: {{ regexFind ":\\d+$" $address.host | trimPrefix ":" | default (ternary "443" "80" (eq $address.scheme "https")) }} }]
      {{- with $policy.history.to }}
      to: {{ toJson . }}
      {{- end }}
    {{- end }}
    {{- if and $.Values.kubernetes.enabled (eq $name "registry") }}
    - ports:
        {{- range $policy.apiServer.ports }}
        - port: {{ int . }}
        {{- end }}
      {{- with $policy.apiServer.to }}
      to: {{ toJson . }}
      {{- end }}
    {{- end }}
    {{- /* A log reader goes out only for the sign-on provider's keys. An empty `to` would allow everything. */}}
    {{- if and $policy.outbound (or (ne $component.service "logs") (and $.Values.config.oidc (eq $component.role "reader"))) }}
    - to: {{ toJson $policy.outbound }}
    {{- end }}
{{- end }}
{{- end }}
