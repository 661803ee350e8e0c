# Every field that the release of format 2 reads. Never change this file.
tokens:
  - name: ci
    hash: sha256:0000000000000000000000000000000000000000000000000000000000000000
    role: [producer, viewer]
    projects: shop-*
    expires: 2099-06-30
oidc:
  issuer: https://sso.example.com
  audience: console
  jwksUri: https://sso.example.com/keys
  nameClaim: sub
  groupsClaim: roles
  groups: [{ group: platform, role: admin, projects: '*' }]
kubernetes: { namespaces: [shop], labelSelector: team=pay, kubeconfig: /etc/kubeconfig }
alerts:
  - name: ops
    url: { env: HOOK_URL }
    headers: { x-team: pay, authorization: { file: /etc/hook-token } }
    template: { text: '{{text}}' }
    signature: { kind: dingtalk, secret: { env: HOOK_SECRET } }
    language: zh
    projects: shop-*
    labels: { team: pay }
    kinds:
      [
        offline,
        degraded,
        recovered,
        flapping,
        blind,
        sighted,
        log-firing,
        log-resolved,
        new-error,
        approval-needed,
        rollout-halted,
      ]
searches:
  - name: slow
    description: Slow calls
    query: 'ms:>500 -path:/health'
    project: shop-pay
    level: [warn, error]
    since: 1h
    by: path
    stat: [count, p95(ms)]
    columns: [pod]
  - { name: plain words then, query: 'status: 503 a || b [400 TO 499] took>=1.5s @type:x' }
projects:
  - match: '*'
    maskFields: password, idCard
  - name: shop-pay
    offlineAfter: 30s
    minInstances: 2
    labels: { team: pay }
    namespaces: shop
    alertOnNewError: on
    logAlerts:
      - { name: errors, query: 'level:error', stat: count, window: 5m, above: 10, below: 0 }
      - { name: plain words then, query: 'status!=200 && user=', above: 0 }
    maskFields: [phone]
    maskText: [phone-cn, { pattern: 'card-\d+' }]
    logStorage: indexed
    logPush: lpush
    logTimezone: Asia/Shanghai
    logEncoding: gbk
    logPatterns: '^(?<level>\w)\|(?<message>.*)'
    logMultiline: '^\d{4}'
    logMaxAge: 30d
    logMaxLines: 100000
    logMaxSize: 512MB
    logHistoryMaxAge: 180d
    recordRules:
      - fields: { userId: uid, operation: op, status: state, result: out, startTime: began }
      - { template: 'user {userId} paid', operation: pay }
    recordsFromLogs: on
    recordsPerUser: 50
    allowedHosts: ['*.svc.cluster.local', 10.0.0.0/8]
    signingSecrets: [{ env: SIGNING_SECRET }]
    caFile: /etc/ca.pem
    commandTimeout: 20s
    catalogOnly: on
    rollout:
      {
        batchSize: 2,
        soak: 0s,
        heartbeatWait: 30s,
        baseline: 5m,
        errorFactor: 1.5,
        minErrors: 3,
        requireTraffic: on,
        haltOnNewError: off,
      }
    commands:
      - apiName: /level
        description: Sets a logger's level
        role: admin
        approval: on
        args:
          - { name: logger, description: Its name, pattern: '[\w.]+' }
          - { name: level, choices: [debug, info] }
        http:
          method: POST
          path: /actuator/loggers/{{logger}}
          query: { by: console }
          headers: { Authorization: { env: ACTUATOR_TOKEN } }
          body: { configuredLevel: '{{level}}' }
      - { apiName: /flush, extraArgs: [force], args: [{ name: cache, required: off, repeats: on }] }
