import { LogAlertEvaluator, LogRules, NEW_ERROR_RULE } from '@bls/domain';
import type { LogRuleState } from '@bls/protocol';
import { Jobs } from '@bls/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { Gauge, Registry } from 'prom-client';
import { SETTINGS, type RegistrySettings } from '../../config.js';

/** Judges the rules on one replica, and exports their states on each. */
@Injectable()
export class LogAlertJob {
  constructor(
    evaluator: LogAlertEvaluator,
    rules: LogRules,
    jobs: Jobs,
    metrics: Registry,
    @Inject(SETTINGS) settings: RegistrySettings,
  ) {
    jobs.add({
      name: 'registry:log-alerts',
      every: settings.LOG_ALERT_EVERY,
      replicas: 'one',
      run: (signal) => evaluator.runRound(signal),
    });

    const gauge = (
      name: string,
      help: string,
      valueOf: (state: LogRuleState, isThreshold: boolean) => boolean | null,
    ) =>
      new Gauge({
        name,
        help,
        labelNames: ['project', 'rule'],
        registers: [metrics],
        collect() {
          this.reset();
          for (const { project, rule, state } of rules.statuses()) {
            const value = valueOf(state, rule !== null);
            if (value !== null) this.set({ project, rule: rule?.name ?? NEW_ERROR_RULE }, Number(value));
          }
        },
      });
    gauge(
      'bls_log_alert_firing',
      'Whether a log alert rule fires. Absent while it cannot be judged',
      (state, isThreshold) => (isThreshold && state !== 'unknown' ? state === 'firing' : null),
    );
    gauge(
      'bls_log_alert_unknown',
      'Whether a log alert rule cannot be judged',
      (state) => state === 'unknown',
    );
  }
}
