import { SECOND, type LogRemovalCause } from '@bls/protocol';
import type { Millis } from '../../../time/index.js';
import { LineMapper } from '../../line/line-mapper.js';
import { READ_LINES } from '../blocks/block.js';
import { CLOCK_TOLERANCE } from './limits.js';
import type { Holding, RetentionParts } from './ports.js';

/** Most passes find nothing to remove, so the first read is a short one. */
const FIRST_READ = 20;

/** One long list must not keep a pass from the other projects. */
const TRIMMING_TIME: Millis = 2 * SECOND;
/** What shippers may add to a list that has no `logMaxLines`. Every search reads a list, and it is not compressed. */
export const SHIPPED_LIST_LINES = 50_000;

/** Trims a list by the limits that were set for it. Gives what shippers have added, for the total budget. */
export async function keepList(parts: RetentionParts, project: string): Promise<Holding[]> {
  const { lists, policies, events, clock, time } = parts;
  const policy = policies(project);
  if (policy.storage !== 'list') return [];
  const { push, maxAge, maxLines, maxSize } = policy;
  const deadline = clock.elapsed() + TRIMMING_TIME;
  const report = (lines: number, cause: LogRemovalCause) => {
    if (lines > 0) events.removed(project, lines, cause);
    return lines > 0;
  };

  while (maxLines !== null && clock.elapsed() <= deadline)
    if (!report(await lists.trimToCount(project, push, maxLines), 'lines')) break;

  for (let newer = FIRST_READ; maxAge !== null && clock.elapsed() <= deadline; newer = READ_LINES) {
    const { lines, now } = await lists.read(project, push, { at: 0, older: 0, newer });
    const mapper = new LineMapper(policy);
    const times = lines.map((bytes) => mapper.map(bytes, now).time);
    const { expired, reachedKept } = expiredAmong(times, time.at(now) - maxAge, now + CLOCK_TOLERANCE);
    if (expired === 0 && newer === FIRST_READ && !reachedKept) continue;
    if (expired === 0 || !report(await lists.trimMatching(project, push, lines.slice(0, expired)), 'age'))
      break;
  }

  // A list never gets shorter than its producer alone would have made it.
  const keepShipped = async (most: number, cause: LogRemovalCause): Promise<Holding> => {
    const { lines, removed, bytes } = await lists.trimShipped(project, push, most, cause);
    report(removed, cause);
    const holding: Holding = {
      project,
      bytes,
      shrinkTo: async (share, why) =>
        share >= bytes ? holding : keepShipped(Math.floor((lines * share) / bytes), why),
    };
    return holding;
  };
  const shipped = await keepShipped(maxLines ?? SHIPPED_LIST_LINES, 'lines');
  return [await shipped.shrinkTo(maxSize ?? Infinity, 'size')];
}

/**
 * A list keeps no arrival times. A line that names no time has expired once a later one has. So have lines that
 * are dated in the future, unless they outnumber the expired ones: their producer's clock or zone is then the wrong one.
 */
function expiredAmong(oldestFirst: readonly (Millis | null)[], keepFrom: Millis, futureFrom: Millis) {
  let [expired, balance] = [0, 0];
  for (const [index, time] of oldestFirst.entries()) {
    if (time === null) continue;
    if (time >= keepFrom && time < futureFrom) return { expired, reachedKept: true };
    balance += time < keepFrom ? 1 : -1;
    if (time < keepFrom && balance >= 0) expired = index + 1;
  }
  return { expired, reachedKept: false };
}
