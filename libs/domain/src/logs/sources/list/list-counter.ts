import { MINUTE } from '@bls/protocol';
import { LRUCache } from 'lru-cache';
import type { Millis } from '../../../time/index.js';
import type { Aggregation } from '../../query/project-log.js';
import { listAnchor, type ListAnchor } from './list-position.js';
import { LIST_PAGE, type ListReader } from './list-reader.js';
import { lineBefore, runDownFrom, scanRun, type Run } from './list-runs.js';
import { followList } from './list-tail.js';

const MOST_PROJECTS = 2000;
/** After this the whole list is read again, in case lines were put in at its oldest end or are parsed otherwise. */
const TRUSTED_FOR: Millis = 10 * MINUTE;

/** No line at or before `anchor` is dated after `latest`. A count of later times need not read them again. */
interface OldPart {
  anchor: ListAnchor;
  latest: Millis;
  /** When the list was last read to its oldest line. */
  readAt: Millis;
}

/** Aggregates the lines of lists. Each method gives false when it could not read them all. */
export class ListCounter {
  /** Lets a count that is repeated, such as a sparkline's, stop at the lines that it has found too old before. */
  private readonly oldParts = new LRUCache<string, OldPart>({ max: MOST_PROJECTS });

  /** Lines' times need not be in order, so it reads to the oldest line, or to where it has found them all too old. */
  async all(list: ListReader, aggregation: Aggregation): Promise<boolean> {
    const { filter, budget } = aggregation;
    const { project, settings, now, lacks } = list;
    const key = `${settings.zone} ${project}`;
    const known = this.oldParts.get(key);
    const old = known && known.latest < filter.from && now - known.readAt < TRUSTED_FOR ? known : null;
    const counted: { position: string; latest: Millis }[] = [];
    let reached: OldPart | null = null;
    lacks.undatedLines = 0;

    for (let position = list.newest; position && !reached;) {
      const run = budget.spent ? null : await runDownFrom(list, position, LIST_PAGE, true);
      const latest = run && (await aggregateRun(list, run, aggregation));
      if (!run || latest === null) return false;
      counted.push({ position: run.page.found(run.end - 1).tailPosition, latest });
      if (old && reaches(run, old)) reached = old;
      position = lineBefore(run.page, run.start)?.position;
    }

    let latest = reached?.latest ?? -Infinity;
    for (const run of counted.toReversed()) {
      latest = Math.max(latest, run.latest);
      if (latest >= filter.from) break;
      const anchor = listAnchor(run.position);
      if (anchor?.distance) this.oldParts.set(key, { anchor, latest, readAt: reached?.readAt ?? now });
    }
    return lacks.undatedLines === 0;
  }

  /** Counts the lines that a tail from this position would get. */
  async after(list: ListReader, position: string, aggregation: Aggregation): Promise<boolean> {
    for (let isWhole = true; !aggregation.budget.spent;) {
      const { run, found, gap, obstacle, more } = await followList(list, position);
      isWhole &&= !gap && !obstacle;
      if (run && (await aggregateRun(list, run, aggregation)) === null) break;
      if (!more) return isWhole;
      position = found.at(-1)?.tailPosition ?? gap?.position ?? position;
    }
    return false;
  }
}

/** Gives the latest time of any line on the run's page. Null when the budget ran out within the run. */
async function aggregateRun(list: ListReader, run: Run, { merge, ...scan }: Aggregation) {
  const { found, partials, end, latest = Infinity } = await scanRun(list, run, scan);
  merge(partials, found);
  return end > run.start ? null : latest;
}

function reaches({ page, start, end }: Run, { anchor }: OldPart): boolean {
  const { positions } = page;
  const last = Math.min(page.firstEntryOf(end) - 1, anchor.index - positions.window.start);
  for (let index = page.firstEntryOf(start); index <= last; index++)
    if (positions.compare(index, anchor) === 'same') return true;
  return false;
}
