import { LogAlertEvaluator, LogRules, NEW_ERROR_RULE } from '@bls/domain';
import type { LogRuleStatus } from '@bls/protocol';
import { Jobs, Metrics } from '@bls/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { SETTINGS, type RegistrySettings } from '../../config.js';

/** Judges the rules on one replica, and exports their states on each. */
@Injectable()
export class LogAlertJob {
  constructor(
    evaluator: LogAlertEvaluator,
    rules: LogRules,
    jobs: Jobs,
    metrics: Metrics,
    @Inject(SETTINGS) settings: RegistrySettings,
  ) {
    jobs.add({
      name: 'registry:log-alerts',
      every: settings.LOG_ALERT_EVERY,
      replicas: 'one',
      run: (signal) => evaluator.runRound(signal),
    });

    const samples = (statuses: LogRuleStatus[], when: LogRuleStatus['state']) =>
      statuses.map(({ project, rule, state }) => ({
        labels: { project, rule: rule?.name ?? NEW_ERROR_RULE },
        value: state === when,
      }));
    const judged = () => rules.statuses().filter(({ rule, state }) => rule !== null && state !== 'unknown');
    metrics.gauge(
      'bls_log_alert_firing',
      'Whether a log alert rule fires. Absent while it cannot be judged',
      () => samples(judged(), 'firing'),
    );
    metrics.gauge('bls_log_alert_unknown', 'Whether a log alert rule cannot be judged', () =>
      samples(rules.statuses(), 'unknown'),
    );
  }
}
