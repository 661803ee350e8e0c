{{- include "bls.defaults" . }}
{{- if .Values.redis.bundled }}
{{- $own := .Values.redis.own }}
{{- $part := dict "root" . "name" "redis" "objectName" (include "bls.redisName" .) }}
apiVersion: v1
kind: Service
{{ include "bls.metadata" $part }}
spec:
  selector:
    {{- include "bls.partSelector" $part | nindent 4 }}
  ports:
    - { name: redis, port: 6379 }
---
apiVersion: apps/v1
kind: StatefulSet
{{ include "bls.metadata" $part }}
spec:
  serviceName: {{ $part.objectName }}
  replicas: 1
  selector:
    matchLabels:
      {{- include "bls.partSelector" $part | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "bls.partSelector" $part | nindent 8 }}
    spec:
      {{- include "bls.podSettings" . | nindent 6 }}
      automountServiceAccountToken: false
      securityContext: {{ merge (dict "runAsNonRoot" true "seccompProfile" (dict "type" "RuntimeDefault")) $own.securityContext | toJson }}
      containers:
        - name: redis
          image: {{ quote $own.image }}
          # No snapshots: a purge rewrites the append-only file, and a snapshot would keep the purged lines.
          command: [redis-server, --dir, /data, --appendonly, 'yes', --save, '', --requirepass, $(REDIS_PASSWORD)]
          args: [--maxmemory, {{ quote $own.maxmemory }}, --maxmemory-policy, noeviction]
          env:
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: {{ toJson .Values.secrets.REDIS_PASSWORD }}
          ports:
            - { name: redis, containerPort: 6379 }
          readinessProbe:
            tcpSocket: { port: redis }
            periodSeconds: 3
          resources: {{ toJson $own.resources }}
          {{- include "bls.containerSecurity" . | nindent 10 }}
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: {{ quote $own.storage }} }
        {{- with $own.storageClassName }}
        storageClassName: {{ quote . }}
        {{- end }}
{{- if .Values.networkPolicy.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ include "bls.metadata" $part }}
spec:
  podSelector:
    matchLabels:
      {{- include "bls.partSelector" $part | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{ podSelector: { matchLabels: {{ include "bls.selector" . | fromYaml | toJson }} } }]
      ports: [{ port: 6379 }]
{{- end }}
{{- end }}
