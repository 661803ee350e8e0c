# For `promtool test rules`. A series has one value a minute.
rule_files: [../../deploy/chart/monitoring/alerts.yaml]
tests:
  - name: one alert for an offline project, with its labels, however many replicas report it
    interval: 1m
    input_series:
      - { series: 'bls_registry_blind{job="r", instance="a"}', values: 0x10 }
      - { series: 'bls_registry_blind{job="r", instance="b"}', values: 0x10 }
      - { series: 'bls_project_up{job="r", instance="a", project="订单", team="pay"}', values: 1 1 0x8 }
      - { series: 'bls_project_up{job="r", instance="b", project="订单", team="pay"}', values: 1 1 0x8 }
      - { series: 'bls_project_up{job="r", instance="a", project="healthy"}', values: 1x10 }
      - { series: 'bls_project_up{job="r", instance="a", project="silenced"}', values: 0x10 }
      - { series: 'bls_project_silenced{job="r", instance="a", project="silenced"}', values: 1x10 }
    alert_rule_test:
      - { alertname: BlsProjectOffline, eval_time: 2m }
      - alertname: BlsProjectOffline
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, job: r, project: 订单, team: pay }
            exp_annotations: { summary: '订单 is offline: none of its instances is online.' }

  - name: while pods cannot be watched the console says so, and their projects raise no alert
    interval: 1m
    input_series:
      - { series: 'bls_registry_blind{job="r", instance="a"}', values: 0x10 }
      - { series: 'bls_kubernetes_blind{job="r", instance="a"}', values: 1x10 }
      - { series: 'bls_project_stale{job="r", instance="a", project="orders"}', values: 1x10 }
      - { series: 'bls_project_up{job="r", instance="a", project="orders"}', values: 0x10 }
      - { series: 'bls_project_degraded{job="r", instance="a", project="orders"}', values: 1x10 }
    alert_rule_test:
      - { alertname: BlsProjectOffline, eval_time: 10m }
      - { alertname: BlsProjectDegraded, eval_time: 10m }
      - alertname: BlsPodsNotWatched
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              { summary: 'The registry cannot watch pods, so no alert about their projects can fire.' }

  - name: a blind replica neither raises nor hides an alert
    interval: 1m
    input_series:
      - { series: 'bls_registry_blind{job="r", instance="a"}', values: 1x10 }
      - { series: 'bls_registry_blind{job="r", instance="b"}', values: 0x10 }
      - { series: 'bls_project_degraded{job="r", instance="a", project="orders"}', values: 0x10 }
      - { series: 'bls_project_degraded{job="r", instance="b", project="orders"}', values: 1x10 }
      - { series: 'bls_project_up{job="r", instance="a", project="orders"}', values: 0x10 }
    alert_rule_test:
      - { alertname: BlsConsoleBlind, eval_time: 10m }
      - { alertname: BlsProjectOffline, eval_time: 10m }
      - alertname: BlsProjectDegraded
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, job: r, project: orders }
            exp_annotations: { summary: orders has fewer instances online than its minInstances. }

  - name: with Redis away the console says that it is blind, and blames no job
    interval: 1m
    input_series:
      - { series: 'bls_registry_blind{job="r", instance="a"}', values: 1x20 }
      - { series: 'bls_redis_up{instance="a"}', values: 0x20 }
      - { series: 'bls_redis_up{instance="b"}', values: 0x20 }
      - { series: 'bls_job_runs_total{task="registry:fold", outcome="failed"}', values: 0+60x20 }
    alert_rule_test:
      - { alertname: BlsJobFailing, eval_time: 20m }
      - alertname: BlsConsoleBlind
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: No registry replica can read heartbeats, so no alert about a project can fire.
      - alertname: BlsRedisUnusable
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: 2 of the pods cannot use Redis. Their logs say why. }

  - name: a flood is many errors that are also a large share
    interval: 1m
    input_series:
      - {
          series: 'bls_log_lines_stored_total{instance="a", project="flooding", level="error"}',
          values: 0+120x20,
        }
      - {
          series: 'bls_log_lines_stored_total{instance="b", project="flooding", level="error"}',
          values: 0+180x20,
        }
      - {
          series: 'bls_log_lines_stored_total{instance="a", project="flooding", level="info"}',
          values: 0+600x20,
        }
      - {
          series: 'bls_log_lines_stored_total{instance="a", project="busy", level="error"}',
          values: 0+300x20,
        }
      - {
          series: 'bls_log_lines_stored_total{instance="a", project="busy", level="info"}',
          values: 0+60000x20,
        }
      - { series: 'bls_log_lines_stored_total{instance="a", project="quiet", level="error"}', values: 0+5x20 }
    alert_rule_test:
      - alertname: BlsErrorFlood
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, project: flooding }
            exp_annotations: { summary: flooding logs 5 errors a second. }

  - name: a backlog that takes seconds to store is no alarm
    interval: 1m
    input_series:
      - { series: bls_log_backlog_lines, values: 20000x20 }
      - { series: 'bls_log_lines_stored_total{project="a", level="info"}', values: 0+600000x20 }
    alert_rule_test:
      - { alertname: BlsIntakeBehind, eval_time: 20m }

  - name: a backlog with no intake replica at all
    interval: 1m
    input_series:
      - { series: bls_log_backlog_lines, values: 0+1000x20 }
    alert_rule_test:
      - alertname: BlsIntakeBehind
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: 10k log lines are waiting for intake. }

  - name: the service that is absent is named
    interval: 1m
    input_series:
      - { series: 'bls_service_info{runs="registry"}', values: 1x10 }
      - { series: 'bls_service_info{runs="logs"}', values: 1x10 }
      - { series: 'bls_service_info{runs="commander"}', values: 1x4 stale }
    alert_rule_test:
      - { alertname: BlsServiceAbsent, eval_time: 6m }
      - alertname: BlsServiceAbsent
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: critical, runs: commander }
            exp_annotations: { summary: No replica of the commander service is being scraped. }

  - name: ordinary retention is no alarm, but removal for memory is
    interval: 1m
    input_series:
      - { series: 'bls_log_lines_removed_total{cause="age"}', values: 0+1000x10 }
      - { series: 'bls_log_lines_removed_total{cause="memory"}', values: 0x5 500x4 }
    alert_rule_test:
      - { alertname: BlsLogsDroppedForMemory, eval_time: 5m }
      - alertname: BlsLogsDroppedForMemory
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Redis is near its maxmemory, and the oldest logs are being removed to make room.

  - name: a job that always fails, not one that sometimes does; and a refused config file
    interval: 1m
    input_series:
      - { series: 'bls_redis_up{instance="a"}', values: 1x20 }
      - { series: 'bls_job_runs_total{task="broken", outcome="failed"}', values: 0+12x20 }
      - { series: 'bls_job_runs_total{task="unlucky", outcome="failed"}', values: 0+1x20 }
      - { series: 'bls_job_runs_total{task="unlucky", outcome="succeeded"}', values: 0+60x20 }
      - { series: 'bls_config_file_valid{instance="a"}', values: 1x9 0x10 }
    alert_rule_test:
      - alertname: BlsJobFailing
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, task: broken }
            exp_annotations: { summary: Every run of broken fails. The service's log says why. }
      - { alertname: BlsConfigFileRefused, eval_time: 9m }
      - alertname: BlsConfigFileRefused
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: The newest config file was refused. The last good one stays, but no new pod can start.

  - name: ClickHouse goes away, the copy falls behind, and then lines are lost
    interval: 1m
    input_series:
      - { series: 'bls_log_history_up{instance="a"}', values: 1x9 0x10 }
      - { series: 'bls_log_history_lag_seconds{instance="a"}', values: 2x9 120+60x10 }
      - { series: 'bls_log_history_lost_lines_total{instance="a"}', values: 0x15 500x4 }
    alert_rule_test:
      - { alertname: BlsHistoryUnreachable, eval_time: 12m }
      - { alertname: BlsHistoryCopyLate, eval_time: 9m }
      - { alertname: BlsHistoryLinesLost, eval_time: 15m }
      - alertname: BlsHistoryUnreachable
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: ClickHouse cannot be used, so older logs cannot be read. Run diagnostics.
      - alertname: BlsHistoryCopyLate
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Log lines have waited over a minute to be copied to ClickHouse. They are lost when Redis fills.
      - alertname: BlsHistoryLinesLost
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Log lines left Redis before they were copied to ClickHouse.

  - name: missing replicas and restarts, but not for a project that is already degraded or whose pod was replaced
    interval: 1m
    input_series:
      - { series: 'bls_registry_blind{job="r", instance="a"}', values: 0x20 }
      - {
          series: 'bls_project_replicas_wanted{job="r", instance="a", project="orders", team="pay"}',
          values: 5x20,
        }
      - {
          series: 'bls_project_replicas_ready{job="r", instance="a", project="orders", team="pay"}',
          values: 3x20,
        }
      - { series: 'bls_project_replicas_wanted{job="r", instance="a", project="menu"}', values: 5x20 }
      - { series: 'bls_project_replicas_ready{job="r", instance="a", project="menu"}', values: 3x20 }
      - { series: 'bls_project_degraded{job="r", instance="a", project="menu"}', values: 1x20 }
      - { series: 'bls_project_restarts{job="r", instance="a", project="orders"}', values: 9 0 1 2 3x5 }
      - { series: 'bls_project_restarts{job="r", instance="a", project="menu"}', values: 40 30x8 }
    alert_rule_test:
      - { alertname: BlsReplicasMissing, eval_time: 10m }
      - alertname: BlsReplicasMissing
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: warning, job: r, project: orders, team: pay }
            exp_annotations: { summary: orders lacks 2 of the replicas that it wants. }
      - { alertname: BlsPodsRestarting, eval_time: 3m }
      - alertname: BlsPodsRestarting
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: warning, job: r, project: orders }
            exp_annotations: { summary: The pods of orders restarted 3 times in 15 minutes. }

  - name: a rule on logs that fired does not resolve while it cannot be judged
    interval: 1m
    input_series:
      - {
          series: 'bls_log_alert_firing{job="r", instance="a", project="orders", rule="slow"}',
          values: 0 1 stale _x10 0x3,
        }
      - {
          series: 'bls_log_alert_unknown{job="r", instance="a", project="orders", rule="slow"}',
          values: 0 0 1x10 0x3,
        }
      - { series: 'bls_log_alert_firing{job="r", instance="a", project="menu", rule="slow"}', values: 1x20 }
      - { series: 'bls_log_alert_silenced{job="r", instance="a", project="menu", rule="slow"}', values: 1x20 }
    alert_rule_test:
      - alertname: BlsLogRuleFiring
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, job: r, project: orders, rule: slow }
            exp_annotations: { summary: 'orders: slow is firing.' }
      - alertname: BlsLogRuleUnknown
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, job: r, project: orders, rule: slow }
            exp_annotations: { summary: 'orders: slow cannot be judged.' }
      - { alertname: BlsLogRuleFiring, eval_time: 14m }
