{{- include "bls.defaults" . }}
{{- range $name, $component := include "bls.components" . | fromYaml }}
{{- $own := index $.Values $component.values }}
{{- $watchesPods := and $.Values.kubernetes.enabled (eq $name "registry") }}
---
apiVersion: apps/v1
kind: Deployment
{{ include "bls.metadata" (dict "root" $ "name" $name) }}
spec:
  {{- if not ($own.autoscaling).enabled }}
  replicas: {{ $own.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels:
      {{- include "bls.selector" $ | nindent 6 }}
      app.kubernetes.io/component: {{ $name }}
  template:
    metadata:
      labels:
        {{- include "bls.labels" $ | nindent 8 }}
        app.kubernetes.io/component: {{ $name }}
        {{- with $.Values.podLabels }}{{ toYaml . | nindent 8 }}{{ end }}
      annotations: {{ toJson $.Values.podAnnotations }}
    spec:
      serviceAccountName: {{ include "bls.name" $ }}{{ if $watchesPods }}-registry{{ end }}
      automountServiceAccountToken: {{ not (empty $watchesPods) }}
      # Beyond the two waits, jobs end and leases are given up.
      terminationGracePeriodSeconds: {{ add $.Values.shutdown.delaySeconds $.Values.shutdown.timeoutSeconds 10 }}
      {{- include "bls.podSettings" $ | nindent 6 }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "bls.selector" $ | nindent 14 }}
              app.kubernetes.io/component: {{ $name }}
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: {{ $name }}
          image: {{ printf "%s:%s" $.Values.image.repository (default $.Chart.AppVersion $.Values.image.tag) | quote }}
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          args: [serve, {{ $component.service }}]
          env:
            {{- include "bls.environment" (dict "root" $ "component" $component "own" $own) | trim | nindent 12 }}
          ports:
            - { name: http, containerPort: 3000 }
          # Start-up asks for liveness, so a pod that starts while Redis is away waits and is not killed.
          startupProbe:
            httpGet: { path: /health/live, port: http }
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /health/live, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /health/ready, port: http }
            periodSeconds: 3
            timeoutSeconds: 3
          resources: {{ toJson $own.resources }}
          {{- include "bls.containerSecurity" $ | nindent 10 }}
          # Whole folders: a file mounted by subPath would never be updated.
          volumeMounts:
            - { name: config, mountPath: /etc/bls-console/config, readOnly: true }
            {{- if $.Values.redis.tls.secretName }}
            - { name: redis-tls, mountPath: /etc/bls-console/redis-tls, readOnly: true }
            {{- end }}
            {{- if and $.Values.history.url $.Values.history.caSecretName (eq $component.service "logs") }}
            - { name: clickhouse-tls, mountPath: /etc/bls-console/clickhouse-tls, readOnly: true }
            {{- end }}
            {{- range $index, $secret := $.Values.secretFiles }}
            - { name: secret-{{ $index }}, mountPath: /etc/bls-console/secrets/{{ $secret }}, readOnly: true }
            {{- end }}
      volumes:
        - name: config
          configMap: { name: {{ include "bls.name" $ }} }
        {{- with $.Values.redis.tls.secretName }}
        - name: redis-tls
          secret: { secretName: {{ quote . }} }
        {{- end }}
        {{- if and $.Values.history.url $.Values.history.caSecretName (eq $component.service "logs") }}
        - name: clickhouse-tls
          secret: { secretName: {{ quote $.Values.history.caSecretName }} }
        {{- end }}
        {{- range $index, $secret := $.Values.secretFiles }}
        - name: secret-{{ $index }}
          secret: { secretName: {{ quote $secret }} }
        {{- end }}
{{- end }}
