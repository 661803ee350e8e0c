import { Refusal } from '../../../refusal/index.js';
import { BEFORE_ANY_LINE, gapOnly, type Followed } from '../../query/project-log.js';
import { runsBackwards } from '../../storage/push-order.js';
import { ListPage } from './list-page.js';
import { listAnchor, type ListPositions } from './list-position.js';
import { MAX_LIST_SHIFT } from './list-reader.js';
import type { ListRunReader } from './list-runs.js';

/** The newest end of a list as it stood when it was opened, and the lines that lead up to it. */
export class ListTail {
  readonly length: number;
  /** The index in `end` of the newest entry. */
  private readonly last: number;

  constructor(
    private readonly runs: ListRunReader,
    private readonly end: ListPositions,
  ) {
    this.length = end.window.length;
    this.last = end.window.lines.ends.length - 1;
  }

  get position(): string {
    return this.length > 0 ? this.end.tailPosition(this.last) : BEFORE_ANY_LINE;
  }

  /** Where reading towards older lines starts. */
  get newest(): string | undefined {
    return this.length > 0 ? this.end.position(this.last) : undefined;
  }

  async follow(position: string): Promise<Followed> {
    const anchor = listAnchor(position);
    if (!anchor && position !== BEFORE_ANY_LINE) return gapOnly('storage-changed', this.position);
    const nothing = { found: [], gap: null, more: false };
    const isAtEnd = anchor
      ? anchor.index === this.length - 1 && this.end.compare(this.last, anchor) === 'same'
      : this.length === 0;
    if (isAtEnd) return nothing;

    const run = await this.runs.after(position);
    if (run) {
      const { page, start, end, more, isUnsure } = run;
      const gap = isUnsure ? gapOnly('trimmed', page.found(start - 1).tailPosition).gap : null;
      return { found: page.foundBetween(start, end), gap, more };
    }
    if ((anchor && (await this.runs.reader.hasMovedUp(anchor))) || this.runsBackwards())
      return { ...nothing, obstacle: { refusal: this.otherEnd(), position: this.position } };
    // When the whole list was searched, every line in it is newer than the lost one.
    const allNewer = (anchor?.index ?? 0) < MAX_LIST_SHIFT || this.length < MAX_LIST_SHIFT;
    return gapOnly('trimmed', allNewer ? BEFORE_ANY_LINE : this.position);
  }

  runsBackwards(): boolean {
    const page = new ListPage(this.runs.origin, this.end);
    const lines = page.foundBetween(0, page.count).map(({ line }) => line);
    return runsBackwards(lines.reverse());
  }

  private otherEnd(): Refusal {
    const used = this.runs.reader.push === 'rpush' ? 'lpush' : 'rpush';
    const message = `Lines are being added at the oldest end of the list of ${this.runs.origin.project}. If its producer uses ${used.toUpperCase()}, set logPush: ${used} for the project.`;
    return new Refusal('conflict', 'log-push-order', message);
  }
}
