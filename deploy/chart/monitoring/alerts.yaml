# Prometheus rules. They rely on no job name, only on each pod being scraped as its own instance.
groups:
  - name: bls-console-projects
    rules:
      # Each registry replica reports every project, and a blind one reports old news.
      - alert: BlsProjectOffline
        expr: >-
          max without (instance, pod) (bls_project_up and on (job, instance) bls_registry_blind == 0) == 0
          unless on (job, project) bls_project_silenced == 1
          unless on (job, project) bls_project_stale == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.project }} is offline: none of its instances is online.'

      - alert: BlsProjectDegraded
        expr: >-
          min without (instance, pod) (bls_project_degraded and on (job, instance) bls_registry_blind == 0) == 1
          unless on (job, project) bls_project_silenced == 1
          unless on (job, project) bls_project_stale == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.project }} has fewer instances online than its minInstances.'

      # A slow rollout, or a minInstances below the wanted replicas, leaves the project online.
      - alert: BlsReplicasMissing
        expr: >-
          min without (instance, pod) (
            (bls_project_replicas_wanted - bls_project_replicas_ready) and on (job, instance) bls_registry_blind == 0
          ) > 0
          unless on (job, project) (bls_project_up == 0 or bls_project_degraded == 1)
          unless on (job, project) (bls_project_silenced == 1 or bls_project_stale == 1)
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.project }} lacks {{ $value }} of the replicas that it wants.'

      # The gauge falls when a pod goes, so this counts from its lowest value.
      - alert: BlsPodsRestarting
        expr: >-
          max without (instance, pod) (bls_project_restarts - min_over_time(bls_project_restarts[15m])) >= 3
          unless on (job, project) bls_project_silenced == 1
        labels: { severity: warning }
        annotations:
          summary: 'The pods of {{ $labels.project }} restarted {{ $value }} times in 15 minutes.'

      # It goes on firing while the rule cannot be judged.
      - alert: BlsLogRuleFiring
        expr: >-
          max without (instance, pod) (
            bls_log_alert_firing or last_over_time(bls_log_alert_firing[1d]) and bls_log_alert_unknown == 1
          ) == 1
          unless on (job, project) bls_log_alert_silenced == 1
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.project }}: {{ $labels.rule }} is firing.'

      - alert: BlsLogRuleUnknown
        expr: >-
          min without (instance, pod) (bls_log_alert_unknown) == 1
          unless on (job, project) bls_log_alert_silenced == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.project }}: {{ $labels.rule }} cannot be judged.'

      # Over one error a second, and over a tenth of what the project logs.
      - alert: BlsErrorFlood
        expr: >-
          sum by (project) (rate(bls_log_lines_stored_total{level="error"}[5m])) > 1
          > sum by (project) (rate(bls_log_lines_stored_total[5m])) / 10
          unless on (project) bls_project_silenced == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.project }} logs {{ $value | humanize }} errors a second.'

  - name: bls-console
    rules:
      - alert: BlsConsoleBlind
        expr: min(bls_registry_blind) == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No registry replica can read heartbeats, so no alert about a project can fire.

      - alert: BlsPodsNotWatched
        expr: max(bls_kubernetes_blind) == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The registry cannot watch pods, so no alert about their projects can fire.

      - alert: BlsServiceAbsent
        expr: >-
          absent(bls_service_info{runs="registry"})
          or absent(bls_service_info{runs="logs"})
          or absent(bls_service_info{runs="commander"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'No replica of the {{ $labels.runs }} service is being scraped.'

      - alert: BlsRedisUnusable
        expr: count(bls_redis_up == 0)
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value }} of the pods cannot use Redis. Their logs say why.'

      # More is waiting than intake stores in a minute, which also holds when intake has stopped.
      - alert: BlsIntakeBehind
        expr: >-
          max(bls_log_backlog_lines) > 1000
          unless max(bls_log_backlog_lines) < 60 * sum(rate(bls_log_lines_stored_total[5m]))
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value | humanize }} log lines are waiting for intake.'

      - alert: BlsLogsDroppedForMemory
        expr: sum(increase(bls_log_lines_removed_total{cause="memory"}[15m])) > 0
        labels: { severity: warning }
        annotations:
          summary: Redis is near its maxmemory, and the oldest logs are being removed to make room.

      - alert: BlsHistoryUnreachable
        expr: min(bls_log_history_up) == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: ClickHouse cannot be used, so older logs cannot be read. Run diagnostics.

      - alert: BlsHistoryCopyLate
        expr: max(bls_log_history_lag_seconds) > 60
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Log lines have waited over a minute to be copied to ClickHouse. They are lost when Redis fills.

      - alert: BlsHistoryLinesLost
        expr: sum(increase(bls_log_history_lost_lines_total[15m])) > 0
        labels: { severity: critical }
        annotations:
          summary: Log lines left Redis before they were copied to ClickHouse.

      - alert: BlsJobFailing
        expr: >-
          sum by (task) (rate(bls_job_runs_total{outcome="failed"}[5m])) > 0
          unless sum by (task) (rate(bls_job_runs_total{outcome="succeeded"}[5m])) > 0
          unless on () max(bls_redis_up) == 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Every run of {{ $labels.task }} fails. The service's log says why."

      - alert: BlsConfigFileRefused
        expr: min(bls_config_file_valid) == 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: The newest config file was refused. The last good one stays, but no new pod can start.
