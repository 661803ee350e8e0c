import { Refusal } from '../../../refusal/index.js';
import { BEFORE_ANY_LINE, gapOnly, type Followed } from '../../query/project-log.js';
import { runsBackwards } from '../../storage/push-order.js';
import { ListPage } from './list-page.js';
import { listAnchor } from './list-position.js';
import { MAX_LIST_SHIFT, type ListReader } from './list-reader.js';
import { runAfter, type Run } from './list-runs.js';

/** The lines after a tail's position, and the gap before them if lines were lost. */
export async function followList(list: ListReader, position: string): Promise<Followed & { run?: Run }> {
  const { end, length, tailPosition } = list;
  const anchor = listAnchor(position);
  if (!anchor && position !== BEFORE_ANY_LINE) return gapOnly('storage-changed', tailPosition);
  const nothing = { found: [], gap: null, more: false };
  const isAtEnd = anchor
    ? anchor.index === length - 1 && end.compare(end.last, anchor) === 'same'
    : length === 0;
  if (isAtEnd) return nothing;

  const run = await runAfter(list, position);
  if (run) {
    const gap = run.isUnsure ? gapOnly('trimmed', run.page.found(run.start - 1).tailPosition).gap : null;
    return { found: run.page.foundBetween(run.start, run.end), gap, more: run.more, run };
  }
  const newest = new ListPage(list, end).foundBetween(0, Infinity).map(({ line }) => line);
  if ((anchor && (await list.hasMovedUp(anchor))) || runsBackwards(newest.reverse()))
    return { ...nothing, obstacle: { refusal: otherEnd(list), position: tailPosition } };
  // When the whole list was searched, every line in it is newer than the lost one.
  const allNewer = Math.min(anchor?.index ?? 0, length) < MAX_LIST_SHIFT;
  return gapOnly('trimmed', allNewer ? BEFORE_ANY_LINE : tailPosition);
}

function otherEnd({ project, settings }: ListReader): Refusal {
  const used = settings.push === 'rpush' ? 'lpush' : 'rpush';
  const message = `Lines are being added at the oldest end of the list of ${project}. If its producer uses ${used.toUpperCase()}, set logPush: ${used} for the project.`;
  return new Refusal('conflict', 'log-push-order', message);
}
