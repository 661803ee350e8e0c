import { because, type Explained, type LogAlertRule } from '@bls/protocol';
import { ifRefused } from '../../refusal/index.js';
import { type RegistryState, silenceOf, type Table } from '../../registry/index.js';
import { SECOND, type Millis } from '../../time/index.js';
import { incidentsOf, type AlertItem, type Judgement } from '../incident-state.js';

const MAX_TEXT_LENGTH = 300;

/** People are told that a rule cannot be judged, or can again, when this many rounds in a row have said so. */
const ROUNDS_TO_TELL = 4;

export interface ProjectRule {
  project: string;
  rule: LogAlertRule;
}

export const keyOfRule = ({ project, rule }: ProjectRule): string => JSON.stringify([project, rule.name]);

/** The commit in which readings are judged. Rounds come `every` so often. */
export type Round = { state: RegistryState; now: Millis; every: Millis };

/** Why nothing can be judged. `brief` says that this is normal for a moment. */
export interface Obstacle extends Explained {
  brief?: boolean;
}

export const INTAKE_BEHIND: Obstacle = { ...because('intake-behind'), brief: true };
export const NO_TURN: Obstacle = { ...because('rule-waits'), brief: true };

/** The name of `alertOnNewError` wherever a rule's name is shown. */
export const NEW_ERROR_RULE = 'alertOnNewError';

/** Turns another service's refusal into a value. */
export function orObstacle<T>(call: Promise<T>): Promise<T | Obstacle> {
  return call.catch(ifRefused(({ message }) => ({ reason: message })));
}

export function isObstacle(value: unknown): value is Obstacle {
  return typeof value === 'object' && value !== null && 'reason' in value;
}

/** A recent judgement stays valid through a brief obstacle. */
export function notJudged<T extends Judgement>(before: T, obstacle: Obstacle, { now, every }: Round): T {
  const isStillValid = obstacle.brief && !before.reason && now - (before.judgedAt ?? 0) < 2 * every + SECOND;
  const triedAt = obstacle === NO_TURN ? before.triedAt : now;
  // A rule that only waits for its turn keeps the reason of its last try.
  const { reason, why } = isStillValid || (obstacle === NO_TURN && before.reason) ? before : obstacle;
  return { ...before, checkedAt: now, triedAt, reason, why };
}

export function judged<T extends Judgement>(before: T, value: number | undefined, now: Millis): T {
  return { ...before, value, checkedAt: now, triedAt: now, judgedAt: now, reason: undefined, why: undefined };
}

/** Counts a round towards telling people that a rule cannot be judged, or can again. Gives what they are told. */
export function tellIfUnknown(
  { state, now }: Round,
  project: string,
  rule: LogAlertRule | null,
): AlertItem[] {
  const { logRules, newErrorWatches } = incidentsOf(state);
  const table: Table<Judgement> = rule ? logRules : newErrorWatches;
  const key = rule ? keyOfRule({ project, rule }) : project;
  const record = table.get(key);
  if (!record) return [];
  const { reason, why, toldUnknown, judgedAt, checkedAt, contraryRounds = 0 } = record;
  const isContrary = toldUnknown ? judgedAt === checkedAt : reason !== undefined;
  if (!isContrary || silenceOf(state, project, now) || contraryRounds + 1 < ROUNDS_TO_TELL) {
    table.set(key, { ...record, contraryRounds: isContrary ? contraryRounds + 1 : undefined });
    return [];
  }
  table.set(key, { ...record, toldUnknown: !toldUnknown, contraryRounds: undefined });
  const kind = toldUnknown ? 'log-judged' : 'log-unknown';
  return [{ kind, project, ruleName: rule?.name ?? null, reason: reason && excerpt(reason), why }];
}

/** The start of a text that goes into a message. */
export function excerpt(text: string): string {
  const [first = ''] = text.trim().split('\n', 1);
  const kept = [...first.slice(0, 2 * MAX_TEXT_LENGTH)].slice(0, MAX_TEXT_LENGTH).join('');
  return kept.length < first.length ? `${kept}…` : kept;
}
