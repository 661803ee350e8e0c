import type { LogRemovalCause } from '@bls/protocol';
import type { Millis, SteadyTime } from '../../../time/index.js';
import { READ_LINES } from '../blocks/block.js';
import { LineMapper } from '../../line/line-mapper.js';
import { unpackLines } from '../../line/packed-lines.js';
import type { LogPolicy } from '../../policy.js';
import type { LogLists } from '../ports.js';
import { CLOCK_TOLERANCE } from './limits.js';

/** Most passes find nothing to remove, so the first read is a short one. */
const FIRST_READ = 20;

/** Trims a producer's list by the limits that were set for it, yielding each step. */
export async function* trimList(
  lists: LogLists,
  project: string,
  policy: LogPolicy,
  time: SteadyTime,
): AsyncGenerator<[lines: number, cause: LogRemovalCause]> {
  const { push, maxAge, maxLines } = policy;
  for (let lines; maxLines !== null && (lines = await lists.trimToCount(project, push, maxLines)) > 0;)
    yield [lines, 'lines'];

  for (let newer = FIRST_READ; maxAge !== null; newer = READ_LINES) {
    const window = await lists.read(project, push, { at: 0, older: 0, newer });
    const [read, mapper] = [unpackLines(window.lines), new LineMapper(policy)];
    const times = read.map((bytes) => mapper.map(bytes, window.now).time);
    const { expired, reachedKept } = expiredAmong(
      times,
      time.at(window.now) - maxAge,
      window.now + CLOCK_TOLERANCE,
    );
    if (expired === 0 && newer === FIRST_READ && !reachedKept) continue;
    const lines = expired === 0 ? 0 : await lists.trimMatching(project, push, read.slice(0, expired));
    if (lines === 0) return;
    yield [lines, 'age'];
  }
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
