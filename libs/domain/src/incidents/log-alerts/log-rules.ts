import {
  because,
  projectFinding,
  type Finding,
  type LogAlertRule,
  type LogRuleStatus,
  type LogRuleTrial,
} from '@bls/protocol';
import { inScope } from '../../access/index.js';
import { Refusal } from '../../refusal/index.js';
import { silenceOf, type RegistryState, type StateRepository } from '../../registry/index.js';
import { compareText } from '../../text/index.js';
import { SECOND } from '../../time/index.js';
import { incidentsOf, type Judgement, type RuleRecord } from '../incident-state.js';
import type { LogAlertPolicy, LogAlertSources } from '../ports.js';
import { keyOfRule, NEW_ERROR_RULE } from './judgement.js';
import { excessOf, isSameRule } from './threshold-rules.js';

/** Each round stores a record for every rule, in one commit. */
const MAX_JUDGED = 5000;
/** A slow round, or another replica taking over, may delay a judgement by this much beyond two rounds. */
const USUAL_DELAY = 30 * SECOND;

export interface WantedAlert {
  project: string;
  /** Null for `alertOnNewError`. */
  rule: LogAlertRule | null;
  /** False past `MAX_JUDGED`. The projects with the most rules lose their last ones. */
  isJudged: boolean;
}

type StoredJudgement = Judgement & Partial<RuleRecord>;

/**
 * What the config file asks for, by project name. A `match` entry covers the projects that have heartbeats or
 * logs. When `withLogs` is not known, the projects that were judged before stand in for it.
 */
export function wantedAlerts(state: RegistryState, alerts: LogAlertPolicy, withLogs: string[] | null) {
  const { names, byPattern } = alerts.configured();
  const { logRules, newErrorWatches } = incidentsOf(state);
  const judgedBefore = () =>
    [...logRules.values()].map(({ project }) => project).concat([...newErrorWatches.keys()]);
  const others = byPattern ? [...state.projects.keys(), ...(withLogs ?? judgedBefore())] : [];
  const wanted = [...new Set([...names, ...others])].sort(compareText).flatMap((project) => {
    const { rules, onNewError } = alerts.of(project);
    const own = onNewError ? [...rules, null] : rules;
    return own.map((rule, place) => ({ project, rule, rank: rule ? place : -1 }));
  });
  const judged = new Set(wanted.toSorted((a, b) => a.rank - b.rank).slice(0, MAX_JUDGED));
  return wanted.map((each): WantedAlert => ({ ...each, isJudged: judged.has(each) }));
}

export function recordOf(state: RegistryState, { project, rule }: WantedAlert): StoredJudgement | undefined {
  const { logRules, newErrorWatches } = incidentsOf(state);
  return rule ? logRules.get(keyOfRule({ project, rule })) : newErrorWatches.get(project);
}

/** Shows the rules as this replica's copy of the state has them, and tries one on the past. */
export class LogRules {
  constructor(
    private readonly repository: StateRepository,
    private readonly alerts: LogAlertPolicy,
    private readonly sources: LogAlertSources,
  ) {}

  statuses(): LogRuleStatus[] {
    return wantedAlerts(this.repository.state, this.alerts, null).map((wanted) => this.statusOf(wanted));
  }

  findings(scope: readonly string[]): Finding[] {
    return this.statuses().flatMap(({ project, rule, reason, why, unknownFields }) => {
      const name = rule?.name ?? NEW_ERROR_RULE;
      if (!inScope(scope, project)) return [];
      if (unknownFields) return projectFinding('warning', 'log-rule-field', project, name, unknownFields);
      // Every rule is unjudged for a moment after it is written.
      if (reason === undefined || why?.[0] === 'rule-not-judged') return [];
      return projectFinding('warning', 'log-rule-unknown', project, name, { reason, why });
    });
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
      const at = start + index * step;
      if (open) open.to = at;
      if (value === null || excessOf(rule, value) <= 0) open = undefined;
      else if (!open) firings.push((open = { from: at, to: at, value }));
      else if (excessOf(rule, value) > excessOf(rule, open.value)) open.value = value;
    }
    const sorted = values.filter((value) => value !== null).sort((a, b) => a - b);
    const to = start + Math.max(values.length - 1, 0) * step;
    const range = { lowest: sorted[0] ?? null, highest: sorted.at(-1) ?? null };
    return { from: start, to, judged: sorted.length, ...range, firings, incomplete };
  }

  private statusOf(wanted: WantedAlert): LogRuleStatus {
    const { project, rule, isJudged } = wanted;
    const [state, now] = [this.repository.state, this.repository.now()];
    const stored = recordOf(state, wanted);
    const record = !rule || isSameRule(stored?.rule, rule) ? stored : undefined;
    const age = now - (record?.checkedAt ?? now);
    let { reason, why } = record ?? because('rule-not-judged');
    if (age > 2 * this.alerts.every + USUAL_DELAY) ({ reason, why } = because('rule-stale', age));
    if (!isJudged) ({ reason, why } = because('rule-over-limit', MAX_JUDGED));
    return {
      project,
      rule,
      state: reason !== undefined ? 'unknown' : record?.firing ? 'firing' : 'ok',
      reason,
      why,
      unknownFields: record?.fields?.absent.length ? record.fields.absent : undefined,
      value: record?.value,
      judgedAt: record?.judgedAt,
      silenced: silenceOf(state, project, now) !== undefined,
    };
  }
}
