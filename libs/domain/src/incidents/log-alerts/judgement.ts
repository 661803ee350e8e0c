import { Refusal } from '../../refusal/index.js';
import { SECOND, type Millis } from '../../time/index.js';
import type { Judgement } from '../stored-values.js';

const MAX_TEXT_LENGTH = 300;

/** Why nothing can be judged. `brief` says that this is normal for a moment. */
export interface Obstacle {
  reason: string;
  brief?: boolean;
}

export const INTAKE_BEHIND: Obstacle = { reason: 'Lines still wait for intake.', brief: true };

/** Turns another service's refusal into a value. */
export async function orObstacle<T>(call: Promise<T>): Promise<T | Obstacle> {
  try {
    return await call;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { reason: error.message };
  }
}

export function isObstacle(value: unknown): value is Obstacle {
  return typeof value === 'object' && value !== null && 'reason' in value;
}

/** A recent judgement stays valid through a brief obstacle. */
export function notJudged<T extends Judgement>(before: T, obstacle: Obstacle, now: Millis, every: Millis): T {
  const isStillValid = obstacle.brief && !before.reason && now - (before.judgedAt ?? 0) < 2 * every + SECOND;
  return { ...before, checkedAt: now, reason: isStillValid ? undefined : obstacle.reason };
}

/** The start of a text that goes into a message. */
export function excerpt(text: string): string {
  const [first = ''] = text.trim().split('\n', 1);
  const kept = [...first.slice(0, 2 * MAX_TEXT_LENGTH)].slice(0, MAX_TEXT_LENGTH).join('');
  return kept.length < first.length ? `${kept}…` : kept;
}
