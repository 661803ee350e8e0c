import { parseStat, phraseTerm, type LogAlertRule, type LogMeasure, type LogRuleChange } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import { silenceOf, type RegistryState } from '../../registry/index.js';
import { incidentsOf } from '../incident-state.js';
import type { AlertItem, RuleRecord } from '../stored-values.js';
import { excerpt, INTAKE_BEHIND, isObstacle, notJudged, orObstacle, type Obstacle } from './judgement.js';
import type { LogAlertSources } from './ports.js';

const MAX_RULE_CHANGES = 100;

export interface ProjectRule {
  project: string;
  rule: LogAlertRule;
}

type Reading = Obstacle | { value: number; from: Millis; to: Millis; sample?: string };

export const keyOfRule = ({ project, rule }: ProjectRule): string => JSON.stringify([project, rule.name]);

/** How far a value is past the rule's threshold. The rule fires when this is positive. */
export function excessOf({ above = Infinity, below = -Infinity }: LogAlertRule, value: number): number {
  return Math.max(value - above, below - value);
}

/** Measures a rule. Fetches a sample line only when a message may need one. */
export async function readRule(
  sources: LogAlertSources,
  state: RegistryState,
  wanted: ProjectRule,
): Promise<Reading> {
  const { project, rule } = wanted;
  const measure = await orObstacle(sources.measure(project, rule));
  const reading = isObstacle(measure) ? measure : readingOf(rule, measure, state);
  if (isObstacle(reading) || excessOf(rule, reading.value) <= 0) return reading;
  if (incidentsOf(state).logRules.get(keyOfRule(wanted))?.announced || silenceOf(state, project, reading.to))
    return reading;
  const sample = await orObstacle(sources.newestMessage(project, sampleQuery(rule, reading.value)));
  return { ...reading, sample: typeof sample === 'string' ? excerpt(sample) : undefined };
}

/** Stores what a reading says, and gives what people are to be told of it. */
export function judgeRule(
  state: RegistryState,
  wanted: ProjectRule,
  reading: Reading,
  { now, every }: { now: Millis; every: Millis },
): AlertItem[] {
  const { project, rule } = wanted;
  const key = keyOfRule(wanted);
  const before: RuleRecord = {
    firing: false,
    announced: false,
    checkedAt: now,
    ...incidentsOf(state).logRules.get(key),
    ...wanted,
  };
  if (isObstacle(reading)) {
    incidentsOf(state).logRules.set(key, notJudged(before, reading, now, every));
    return [];
  }

  const { value, from, to, sample } = reading;
  const firing = excessOf(rule, value) > 0;
  const announced = silenceOf(state, project, now) ? before.announced : firing;
  incidentsOf(state).logRules.set(key, {
    ...wanted,
    firing,
    announced,
    value,
    checkedAt: now,
    judgedAt: now,
  });
  const kind = firing ? 'log-firing' : 'log-resolved';
  if (firing !== before.firing) {
    const change: LogRuleChange = { alert: kind, rule, value, from, to };
    incidentsOf(state).ruleChanges.set(
      project,
      [...(incidentsOf(state).ruleChanges.get(project) ?? []), change].slice(-MAX_RULE_CHANGES),
    );
  }
  return announced === before.announced ? [] : [{ kind, project, rule, value, from, to, sample }];
}

function readingOf(
  rule: LogAlertRule,
  { value, from, to, behind, incomplete }: LogMeasure,
  state: RegistryState,
): Reading {
  // A flood of errors can itself put intake behind, or push lines out of the store.
  if (value !== null && value > (rule.above ?? Infinity) && onlyGrows(rule.stat)) return { value, from, to };
  if (behind) return INTAKE_BEHIND;
  if (incomplete)
    return { reason: 'Not every line of the window could be read: time ran out, or lines were removed.' };
  if (value === null) return { reason: `No line of the window has a number for ${rule.stat}.` };
  const tooFew = value < (rule.below ?? -Infinity);
  if (tooFew && state.read('blindSpans').some((span) => span.redisAway && span.to > from))
    return { reason: 'Redis was unreachable during the window, so producers may have been unable to log.' };
  return { value, from, to };
}

/** Whether lines that were not read could only raise the stat. */
function onlyGrows(stat: string): boolean {
  return ['count', 'distinct', 'max'].includes(parseStat(stat)?.kind ?? '');
}

/** For a stat of a field's values, the sample is a line whose own value is past the threshold. */
function sampleQuery({ query, stat, above = Infinity, below }: LogAlertRule, value: number): string {
  const parsed = parseStat(stat);
  if (!parsed || parsed.kind === 'count') return query;
  const isTotal = parsed.kind === 'sum' || parsed.kind === 'distinct';
  const term = `${phraseTerm(parsed.field)}:${isTotal ? '*' : value > above ? `>${above}` : `<${below}`}`;
  return query.trim() === '' ? term : `(${query}) ${term}`;
}
