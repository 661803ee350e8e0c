import { LRUCache } from 'lru-cache';
import { MINUTE, type Millis } from '../../../time/index.js';
import { BEFORE_ANY_LINE, type Aggregation } from '../../query/project-log.js';
import { listAnchor, type ListAnchor } from './list-position.js';
import { LIST_PAGE, MAX_LIST_SHIFT } from './list-reader.js';
import { lineBefore, type ListRunReader, type Run } from './list-runs.js';
import type { ListTail } from './list-tail.js';
import type { RunScanner } from './run-scanner.js';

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

/** Lets a count that is repeated, such as a sparkline's, stop at the lines that it has found too old before. */
export type OldListParts = LRUCache<string, OldPart>;
export const oldListParts = (): OldListParts => new LRUCache({ max: MOST_PROJECTS });

/** Aggregates the lines of one list. Each method gives false when it could not read them all. */
export class ListCounter {
  constructor(
    private readonly runs: ListRunReader,
    private readonly scanner: RunScanner,
    private readonly tail: ListTail,
    private readonly oldParts: OldListParts,
  ) {}

  /** Lines' times need not be in order, so it reads to the oldest line, or to where it has found them all too old. */
  async all(aggregation: Aggregation): Promise<boolean> {
    const { filter, budget } = aggregation;
    const { project, settings, now } = this.runs.origin;
    const list = `${settings.zone} ${project}`;
    const known = this.oldParts.get(list);
    const old = known && known.latest < filter.from && now - known.readAt < TRUSTED_FOR ? known : null;
    const counted: { position: string; latest: Millis }[] = [];
    let reached: OldPart | null = null;
    this.scanner.lacks.undatedLines = 0;
    for (let position = this.tail.newest; position && !reached;) {
      const run = await this.runs.downFrom(position, LIST_PAGE, true);
      const latest = run && (await this.scanner.aggregate(run, aggregation));
      if (!run || latest === null) return false;
      counted.push({ position: run.page.found(run.end - 1).tailPosition, latest });
      if (old && reaches(run, old)) reached = old;
      position = lineBefore(run.page, run.start)?.position;
      if (position && !reached && budget.spent) return false;
    }

    let latest = reached?.latest ?? -Infinity;
    for (const run of counted.toReversed()) {
      latest = Math.max(latest, run.latest);
      if (latest >= filter.from) break;
      const anchor = listAnchor(run.position);
      if (anchor?.distance) this.oldParts.set(list, { anchor, latest, readAt: reached?.readAt ?? now });
    }
    return this.scanner.lacks.undatedLines === 0;
  }

  /** When the place is lost, every line that is left came after it, and is counted. */
  async after(after: string, aggregation: Aggregation): Promise<boolean> {
    if (after !== BEFORE_ANY_LINE && !listAnchor(after)) return false;
    const { tail } = this;
    let isWhole = true;
    for (let position = after; ;) {
      const run = await this.runs.after(position);
      if (!run && (position !== after || tail.length >= MAX_LIST_SHIFT || tail.runsBackwards())) return false;
      isWhole &&= run !== null && !run.isUnsure;
      if (run && (await this.scanner.aggregate(run, aggregation)) === null) return false;
      if (run && !run.more) return isWhole;
      if (aggregation.budget.spent) return false;
      position = run ? run.page.found(run.end - 1).tailPosition : BEFORE_ANY_LINE;
    }
  }
}

function reaches({ page, start, end }: Run, { anchor }: OldPart): boolean {
  const { positions } = page;
  const last = Math.min(page.firstEntryOf(end) - 1, anchor.index - positions.window.start);
  for (let index = page.firstEntryOf(start); index <= last; index++)
    if (positions.compare(index, anchor) === 'same') return true;
  return false;
}
