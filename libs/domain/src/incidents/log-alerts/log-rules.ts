import type { LogRuleStatus, LogRuleTrial } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import { compareText } from '../../text/index.js';
import { describeDuration, SECOND } from '../../time/index.js';
import { silenceOf, type StateRepository } from '../../registry/index.js';
import { incidentsOf } from '../incident-state.js';
import type { Judgement } from '../stored-values.js';
import type { LogAlertPolicy, LogAlertSources } from './ports.js';
import { excessOf, keyOfRule } from './threshold-rules.js';
import { MAX_JUDGED, wantedAlerts } from './wanted-alerts.js';

/** A slow round, or another replica taking over, may delay a judgement by this much beyond two rounds. */
const USUAL_DELAY = 30 * SECOND;

/** Shows the rules as this replica's copy of the state has them, and tries one on the past. */
export class LogRules {
  constructor(
    private readonly repository: StateRepository,
    private readonly alerts: LogAlertPolicy,
    private readonly sources: LogAlertSources,
  ) {}

  statuses(): LogRuleStatus[] {
    const { state } = this.repository;
    const { rules, watched } = wantedAlerts(state, this.alerts, null);
    return [
      ...rules.map((wanted, index) => {
        const record = incidentsOf(state).logRules.get(keyOfRule(wanted));
        const isCurrent = JSON.stringify(record?.rule) === JSON.stringify(wanted.rule);
        return this.statusOf(wanted, index, isCurrent ? record : undefined);
      }),
      ...watched.map((project, index) =>
        this.statusOf({ project, rule: null }, index, incidentsOf(state).newErrorWatches.get(project)),
      ),
    ].sort((a, b) => compareText(a.project, b.project));
  }

  async trial(project: string, name: string): Promise<LogRuleTrial> {
    const rule = this.alerts.of(project).rules.find((each) => each.name === name);
    if (!rule) {
      const message = `${project} has no rule named ${JSON.stringify(name)} under "logAlerts" in CONFIG_FILE.`;
      throw new Refusal('not-found', 'unknown-rule', message);
    }
    const { start, step, values, incomplete } = await this.sources.measurePast(project, rule);
    const firings: LogRuleTrial['firings'] = [];
    let open: LogRuleTrial['firings'][number] | undefined;
    for (const [index, value] of values.entries()) {
      // As in a real round, a window with no value neither starts nor ends a firing.
      if (value === null) continue;
      const at = start + index * step;
      if (open) open.to = at;
      if (excessOf(rule, value) <= 0) open = undefined;
      else if (!open) firings.push((open = { from: at, to: at, value }));
      else if (excessOf(rule, value) > excessOf(rule, open.value)) open.value = value;
    }
    const sorted = values.filter((value) => value !== null).sort((a, b) => a - b);
    const to = start + Math.max(values.length - 1, 0) * step;
    const range = { lowest: sorted[0] ?? null, highest: sorted.at(-1) ?? null };
    return { from: start, to, judged: sorted.length, ...range, firings, incomplete };
  }

  private statusOf(
    { project, rule }: Pick<LogRuleStatus, 'project' | 'rule'>,
    index: number,
    record: (Judgement & { firing?: boolean }) | undefined,
  ): LogRuleStatus {
    const now = this.repository.now();
    const age = now - (record?.checkedAt ?? now);
    let reason = record ? record.reason : 'It has not been judged yet.';
    if (age > 2 * this.alerts.every + USUAL_DELAY)
      reason = `No replica has judged it for ${describeDuration(age)}.`;
    if (index >= MAX_JUDGED) reason = `Only the first ${MAX_JUDGED} rules are judged.`;
    return {
      project,
      rule,
      state: reason !== undefined ? 'unknown' : record?.firing ? 'firing' : 'ok',
      reason,
      value: record?.value,
      judgedAt: record?.judgedAt,
      silenced: silenceOf(this.repository.state, project, now) !== undefined,
    };
  }
}
