import { SECOND } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import type { BlockDirectory } from '../storage/blocks/block-reader.js';
import type { PurgeParts } from './ports.js';

/** Longer than an open event waits, and shorter than a gateway waits for an answer. */
const MAX_WAIT: Millis = 20 * SECOND;
const PAUSE: Millis = 50;

/**
 * Waits until every line that has arrived by now is in a block: those in the producer's list, in staging and in
 * open events. A line number then tells them from the lines that come later.
 */
export async function storeArrivedLines(parts: PurgeParts, project: string) {
  const { reader, catalog, policies, clock, storeNext } = parts;
  const deadline = clock.elapsed() + MAX_WAIT;
  let directory = await reader.directory(project);
  if (directory.problem) throw directory.problem;
  if (policies(project).storage === 'list') return linesUpTo(directory, true);
  // A new project is otherwise found by its list, which is about to be emptied.
  if (directory.listed > 0) await catalog.add([project]);
  const until = async (isDone: (now: BlockDirectory, before: BlockDirectory) => boolean) => {
    for (const before = directory; !isDone(directory, before);) {
      if (clock.elapsed() >= deadline) throw intakeBehind(project);
      const { next } = directory;
      await storeNext(project);
      directory = await reader.directory(project);
      if (directory.next === next && !isDone(directory, before)) await clock.sleep(PAUSE);
    }
    return directory.claimedAt;
  };
  // A new claim takes the whole list, and is made only when staging is empty.
  const claimedAt = await until((now, before) => now.listed === 0 || now.claimedAt !== before.claimedAt);
  await until((now) => now.staged === 0 || now.claimedAt !== claimedAt);
  await until((now) => now.openEntries === 0 || now.openSince > claimedAt);
  return linesUpTo(directory, false);
}

/** The lines that a purge covers. History can hold lines that an emptied Redis has forgotten. */
function linesUpTo({ origin, now, first, next }: BlockDirectory, inList: boolean) {
  // Line numbers start from the clock, in microseconds.
  return { start: first, next: first, end: origin === 0 ? now * 1000 : next, inList };
}

function intakeBehind(project: string): Refusal {
  const message = `Lines of ${project} still wait for intake, and a purge must see them all. None of its lines was deleted yet. Try again.`;
  return new Refusal('unavailable', 'intake-behind', message, { retryAfterMs: 5 * SECOND });
}
