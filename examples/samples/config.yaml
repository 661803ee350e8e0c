# The CONFIG_FILE that goes with the sample projects.
projects:
  - match: '*'
    offlineAfter: 10s
    # Short enough to watch. In production, soak for minutes.
    rollout: { batchSize: 1, soak: 6s, minErrors: 5 }
    commands:
      - apiName: /api/status
        description: Report uptime and health · 查看运行状态
      - apiName: /api/reload
        description: Reload something; harmless · 重新加载，无副作用
        args:
          - { name: what, required: false, choices: [config, cache, routes] }
      - apiName: /api/misbehave
        description: Log errors for 15 minutes; roll it out and watch it halt · 持续报错 15 分钟，可用来观察滚动执行自动暂停
      - apiName: /api/recover
        description: Undo /api/misbehave at once · 立即恢复正常
      # These two call the application's own API, here one shaped like Spring Boot Actuator's.
      - apiName: /log-level
        description: Set a logger's level, or reset it · 设置或重置日志级别
        args: [logger, { name: level, required: false, choices: [DEBUG, INFO] }]
        http:
          path: /actuator/loggers/{{logger}}
          body: { configuredLevel: '{{level}}' }
      - apiName: /show-log-level
        description: Show a logger's level · 查看日志级别
        args: [logger]
        http: { method: GET, path: '/actuator/loggers/{{logger}}' }
    # On by default where a command has `http`. The samples also take free-form commands.
    catalogOnly: false

  - name: storefront
    minInstances: 2
    labels: { team: web, env: sample }

  - name: orders
    minInstances: 2
    labels: { team: payments, env: sample }
    # Admin > Alerts shows these. Add a channel under `alerts` to get their messages.
    alertOnNewError: true
    logAlerts:
      - { name: many errors, query: 'level:error', window: 1m, above: 100 }

  - name: checkout
    logAlerts:
      - { name: slow payments, query: 'path:/api/pay', stat: p95(durationMs), window: 1m, above: 800 }

  - name: 用户管理系统
    labels: { team: accounts, env: sample }
    maskText: [phone-cn]
