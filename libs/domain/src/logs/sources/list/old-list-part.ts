import { LRUCache } from 'lru-cache';
import { MINUTE, type Millis } from '../../../time/index.js';
import { listAnchor, type ListAnchor } from './list-position.js';
import type { Run } from './list-runs.js';

const MOST_PROJECTS = 2000;
/** After this the whole list is read again, in case lines were put in at its oldest end or are parsed otherwise. */
const TRUSTED_FOR: Millis = 10 * MINUTE;

/** No line at or before `anchor` is dated after `latest`. A count of later times need not read them again. */
export interface OldPart {
  anchor: ListAnchor;
  latest: Millis;
  /** When the list was last read to its oldest line. */
  readAt: Millis;
}

/** The end of a run that a count has read, and the latest time in it. */
export interface CountedRun {
  position: string;
  latest: Millis;
}

/** Lets a count that is repeated, such as a sparkline's, stop at the lines that it has found too old before. */
export class OldListParts {
  private readonly parts = new LRUCache<string, OldPart>({ max: MOST_PROJECTS });

  before(list: string, from: Millis, now: Millis): OldPart | null {
    const part = this.parts.get(list);
    return part && part.latest < from && now - part.readAt < TRUSTED_FOR ? part : null;
  }

  /** `runs` are newest first, and reach to `known`, or else to the oldest line. */
  remember(
    list: string,
    runs: readonly CountedRun[],
    known: OldPart | null,
    from: Millis,
    now: Millis,
  ): void {
    let latest = known?.latest ?? -Infinity;
    for (const run of runs.toReversed()) {
      latest = Math.max(latest, run.latest);
      if (latest >= from) return;
      const anchor = listAnchor(run.position);
      if (anchor?.distance) this.parts.set(list, { anchor, latest, readAt: known?.readAt ?? now });
    }
  }
}

export function reaches({ page, start, end }: Run, { anchor }: OldPart): boolean {
  const { positions } = page;
  const last = Math.min(page.firstEntryOf(end) - 1, anchor.index - positions.window.start);
  for (let index = page.firstEntryOf(start); index <= last; index++)
    if (positions.compare(index, anchor) === 'same') return true;
  return false;
}
