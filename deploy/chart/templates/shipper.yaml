{{- include "bls.defaults" . }}
{{/* The config of docs/shippers.md, for the namespaces that are watched. */}}
{{- define "bls.shipperConfig" -}}
{{- $paths := list }}
{{- range .Values.kubernetes.namespaces | default (list "*") | uniq }}
  {{- $paths = append $paths (printf "/var/log/containers/*_%s_*.log" .) }}
{{- end -}}
service: { storage.path: /var/lib/fluent-bit, scheduler.cap: 60 }
pipeline:
  inputs:
    - name: tail
      path: {{ join "," $paths | quote }}
      # Fluent Bit logs each failure to send, so its own lines could feed themselves.
      exclude_path: /var/log/containers/{{ include "bls.name" . }}-shipper-*_{{ .Release.Namespace }}_*.log
      tag: kube.*
      multiline.parser: docker, cri
      db: /var/lib/fluent-bit/tail.db
      storage.type: filesystem
      read_from_head: on
      refresh_interval: 5
      buffer_max_size: 2MB
      skip_long_lines: on
  filters:
    - { name: kubernetes, match: kube.*, buffer_size: 0 }
  outputs:
    - name: http
      uri: /api/logs
      format: json_lines
      match: kube.*
      host: {{ include "bls.name" . }}-logs-reader
      port: 3000
      compress: gzip
      header: Authorization Bearer ${BLS_TOKEN}
      retry_limit: no_limits
      storage.total_limit_size: 2GB
{{- end }}
{{- with .Values.shipper }}
{{- if .enabled }}
{{- $part := dict "root" $ "name" "shipper" }}
{{- $name := printf "%s-shipper" (include "bls.name" $) }}
{{- $config := include "bls.shipperConfig" $ }}
{{- $rules := list (dict "apiGroups" (list "") "resources" (list "pods") "verbs" (list "get")) }}
{{- include "bls.reader" (dict "root" $ "account" $name "role" "shipper" "rules" $rules) }}
---
apiVersion: v1
kind: ConfigMap
{{ include "bls.metadata" $part }}
data:
  fluent-bit.yaml: |
    {{- $config | nindent 4 }}
---
apiVersion: apps/v1
kind: DaemonSet
{{ include "bls.metadata" $part }}
spec:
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
      serviceAccountName: {{ $name }}
      automountServiceAccountToken: true
      enableServiceLinks: false
      imagePullSecrets: {{ toJson $.Values.image.pullSecrets }}
      nodeSelector: { kubernetes.io/os: linux }
      tolerations: {{ toJson .tolerations }}
      securityContext:
        # Only root may read a node's container logs.
        runAsUser: 0
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: fluent-bit
          image: {{ quote .image }}
          command: [/fluent-bit/bin/fluent-bit, --config, /etc/shipper/fluent-bit.yaml]
          env:
            - name: BLS_TOKEN
              valueFrom:
                secretKeyRef: { name: {{ quote $.Values.generatedSecret.name }}, key: shipper-token }
          resources: {{ toJson .resources }}
          {{- include "bls.containerSecurity" $ | nindent 10 }}
          volumeMounts:
            - { name: config, mountPath: /etc/shipper, readOnly: true }
            - { name: logs, mountPath: /var/log, readOnly: true }
            - { name: state, mountPath: /var/lib/fluent-bit }
      volumes:
        - { name: config, configMap: { name: {{ $name }} } }
        - { name: logs, hostPath: { path: /var/log } }
        # On the node, so that the next pod goes on where this one stopped.
        - name: state
          hostPath: { path: /var/lib/{{ $.Release.Namespace }}-{{ $name }}, type: DirectoryOrCreate }
{{- end }}
{{- end }}
