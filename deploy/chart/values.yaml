# With no redis.url the chart is complete in itself, and each `auto` below is true, with one replica of each service.
# With a redis.url each `auto` is false, with two replicas and an autoscaler.

image:
  # Build it from the Dockerfile and push it to a registry of your own.
  repository: bls-console
  # The chart's appVersion when empty.
  tag: ''
  pullPolicy: IfNotPresent
  pullSecrets: []

redis:
  # redis://host:6379, or rediss:// for TLS. List sentinels or cluster nodes with commas.
  # The password goes under `secrets`, never here.
  url: ''
  # single, sentinel or cluster
  mode: single
  sentinelName: mymaster
  tls:
    # An existing Secret with ca.crt, for a private authority.
    secretName: ''
    # Also present that Secret's tls.crt and tls.key.
    clientCertificate: false
  # The chart's own Redis, which runs while `url` is empty.
  own:
    image: redis:8
    # Logs give way at 90% of this. Keep the memory limit well above it.
    maxmemory: 1536mb
    resources:
      requests: { cpu: 100m, memory: 512Mi }
      limits: { memory: 2560Mi }
    storage: 8Gi
    storageClassName: ''
    # On OpenShift set each to null, and it chooses them.
    securityContext: { runAsUser: 999, runAsGroup: 999, fsGroup: 999 }

# Required with a redis.url, and otherwise `indexed`. `list` reads the producers' log lists in place,
# and can run beside the earlier console. `indexed` EMPTIES those lists into compressed storage, for fast search.
logStorage: ''

# Optional. Copies the logs of `indexed` projects to ClickHouse, which keeps months of them. See docs/history.md.
history:
  # http[s]://[user@]host:port[/database]. While it is empty, history is off. The password never goes here.
  url: ''
  # An existing Secret with the password.
  passwordSecret: { name: '', key: password }
  # An existing Secret with ca.crt, for a private authority.
  caSecretName: ''
  # How long a line is kept. A project can set its own logHistoryMaxAge.
  maxAge: 30d

# Where commands may go: names, *.suffixes and CIDR ranges. While it is empty, no command can leave.
commandAllowedHosts: []

# Shows workloads and their pods. The registry may then list and watch those, and events.
kubernetes:
  enabled: auto
  # Each gets a Role. Empty means every namespace, through a ClusterRole.
  namespaces: []
  # Such as team=shop.
  labelSelector: ''
  # `labels` names the labels that become project labels: team, owner and app.kubernetes.io/part-of unless it is set.

# Fluent Bit on each node. It sends the logs of every container in kubernetes.namespaces.
shipper:
  enabled: auto
  image: fluent/fluent-bit:5.1.1
  tolerations: [{ operator: Exists }]
  resources:
    requests: { cpu: 50m, memory: 64Mi }
    limits: { memory: 512Mi }

# One Service, behind nginx, for the page and all three services.
gateway:
  enabled: auto
  replicas: auto
  image: nginxinc/nginx-unprivileged:stable-alpine
  resources:
    requests: { cpu: 10m, memory: 16Mi }
    limits: { memory: 128Mi }

# Makes the tokens and Redis's password, and keeps them through upgrades. Tools that only render the chart, such as
# Argo CD, would make new ones each time: turn it off, and see docs/deployment.md.
generatedSecret:
  enabled: auto

# The config file: tokens, single sign-on, alert channels, projects. A change needs no restart.
config: {}

# Settings for every service, such as OFFLINE_AFTER: 45s. Each service below can add or replace some.
env: {}

# Settings read from existing Secrets: REDIS_PASSWORD, REDIS_SENTINEL_PASSWORD, and whatever the config
# file refers to as { env: NAME }. Each service below can add or replace some.
secrets:
  SERVICE_TOKEN: { name: bls-console, key: service-token }
  # Not needed once `config` has tokens or single sign-on.
  ADMIN_TOKEN: { name: bls-console, key: admin-token, optional: true }

# Existing Secrets whose keys appear as files in /etc/bls-console/secrets/<name>/, and can rotate.
secretFiles: []

registry:
  replicas: auto
  env: {}
  secrets: {}
  resources:
    requests: { cpu: 100m, memory: 192Mi }
    limits: { memory: 512Mi }

# Answers every log and record route.
logsReader:
  # Used when autoscaling is off.
  replicas: auto
  autoscaling:
    enabled: auto
    minReplicas: 2
    maxReplicas: 6
    # Percent of the CPU request.
    targetCpu: 80
  env: {}
  secrets: {}
  resources:
    requests: { cpu: 500m, memory: 512Mi }
    limits: { memory: 1536Mi }

# Moves lines into storage and applies retention. It takes no requests.
logsIntake:
  replicas: auto
  env: {}
  secrets: {}
  resources:
    requests: { cpu: 200m, memory: 256Mi }
    limits: { memory: 768Mi }

commander:
  replicas: auto
  env: {}
  secrets: {}
  resources:
    requests: { cpu: 50m, memory: 160Mi }
    limits: { memory: 384Mi }

shutdown:
  # A stopping pod keeps serving this long, until every proxy has dropped it.
  delaySeconds: 5
  # Then the requests under way get this long to finish.
  timeoutSeconds: 20

ingress:
  enabled: false
  className: ''
  host: ''
  tlsSecretName: ''
  # These suit ingress-nginx. Any other controller must likewise pass event streams on unbuffered.
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '300'
    nginx.ingress.kubernetes.io/proxy-body-size: 32m

# The same routes for the Gateway API.
httpRoute:
  enabled: false
  parentRefs: []
  hostnames: []

networkPolicy:
  enabled: true
  # Who may connect, beside the console's own pods: list your gateway, Prometheus, and applications that
  # post over HTTP. Empty admits everyone.
  from: []
  redis:
    # Empty allows any address.
    to: []
    # Ports, or ranges such as 15000-15999 for a cluster whose nodes each have their own. The ports in
    # redis.url are added.
    ports: [6379, 26379]
  # Where the log pods may reach ClickHouse, on the port of history.url. Empty allows any address.
  history:
    to: []
  # Opened to the registry with kubernetes.enabled. `kubectl get endpointslices kubernetes -n default` shows both.
  apiServer:
    # Empty allows any address.
    to: []
    ports: [443, 6443]
  # Where the commander and the registry may connect: your applications, alert webhooks, the sign-on provider.
  outbound:
    - namespaceSelector: {}
    - ipBlock: { cidr: 0.0.0.0/0, except: [169.254.0.0/16] }
    - ipBlock: { cidr: '::/0', except: ['fe80::/10'] }

monitoring:
  # These two need the Prometheus Operator.
  serviceMonitor: false
  alertRules: false
  # A ConfigMap that Grafana's sidecar picks up.
  dashboard: false
  # Whatever your Prometheus selects by, such as release: kube-prometheus-stack.
  labels: {}

podAnnotations: {}
podLabels: {}
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ''
