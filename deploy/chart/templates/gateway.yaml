{{- include "bls.defaults" . }}
{{- define "bls.gatewayConfig" -}}
daemon off;
pid /tmp/nginx.pid;
error_log stderr;
events { worker_connections 4096; }
http {
  {{- range list "client_body" "proxy" "fastcgi" "uwsgi" "scgi" }}
  {{ . }}_temp_path /tmp/{{ . }};
  {{- end }}
  access_log off;
  map $http_upgrade $bls_connection { default close; ~*^websocket$ upgrade; }
  server {
    listen 3000;
    include /tmp/*.listen;
    server_tokens off;
    client_max_body_size 32m;
    large_client_header_buffers 4 64k;
    proxy_http_version 1.1;
    proxy_set_header Host $http_host;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $bls_connection;
    proxy_set_header Cookie "";
    proxy_request_buffering off;
    proxy_buffering off;
    proxy_read_timeout 5m;
    {{- range include "bls.routes" . | fromYamlArray }}
    location {{ ternary "= " "" .exact }}{{ .path }} { {{ if eq .to "closed" }}return 404{{ else }}proxy_pass http://{{ include "bls.name" $ }}-{{ .to }}:3000{{ end }}; }
    {{- end }}
  }
}
{{- end }}
{{- with .Values.gateway }}
{{- if .enabled }}
{{- $part := dict "root" $ "name" "gateway" }}
{{- $config := include "bls.gatewayConfig" $ }}
apiVersion: v1
kind: Service
{{ include "bls.metadata" (merge (dict "objectName" (include "bls.name" $)) $part) }}
spec:
  selector:
    {{- include "bls.partSelector" $part | nindent 4 }}
  ports:
    - { name: http-gateway, port: 3000 }
---
apiVersion: v1
kind: ConfigMap
{{ include "bls.metadata" $part }}
data:
  nginx.conf: {{ toJson $config }}
---
apiVersion: apps/v1
kind: Deployment
{{ include "bls.metadata" $part }}
spec:
  replicas: {{ .replicas }}
  selector:
    matchLabels:
      {{- include "bls.partSelector" $part | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "bls.partSelector" $part | nindent 8 }}
      annotations:
        checksum/config: {{ sha256sum $config | quote }}
    spec:
      {{- include "bls.podSettings" $ | nindent 6 }}
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: gateway
          image: {{ quote .image }}
          # nginx does not start if it is told to listen on IPv6 where the kernel has none.
          command:
            - sh
            - -c
            - if [ -f /proc/net/if_inet6 ]; then echo 'listen [::]:3000;' >/tmp/ipv6.listen; fi; exec nginx -e stderr -c /etc/gateway/nginx.conf
          ports:
            - { name: http, containerPort: 3000 }
          readinessProbe:
            tcpSocket: { port: http }
            periodSeconds: 3
          resources: {{ toJson .resources }}
          {{- include "bls.containerSecurity" $ | nindent 10 }}
          volumeMounts:
            - { name: config, mountPath: /etc/gateway, readOnly: true }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: config, configMap: { name: {{ include "bls.name" $ }}-gateway } }
        - { name: tmp, emptyDir: {} }
{{- if and $.Values.networkPolicy.enabled $.Values.networkPolicy.from }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ include "bls.metadata" $part }}
spec:
  podSelector:
    matchLabels:
      {{- include "bls.partSelector" $part | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - from: {{ toJson $.Values.networkPolicy.from }}
{{- end }}
{{- end }}
{{- end }}
