import type { Millis } from '../../../time/index.js';
import { LineMapper } from '../../line/line-mapper.js';
import type { LogPolicy } from '../../policy.js';
import { BEFORE_ANY_LINE, type Lacks } from '../../query/project-log.js';
import type { Scanner } from '../../query/scan/ports.js';
import type { StorageParts } from '../../storage/parts.js';
import type { ListOrigin } from './list-page.js';
import { ListPositions, type ListAnchor } from './list-position.js';

export const LIST_PAGE = 1000;
/** How far a trim may have moved a line for us to find it again. */
export const MAX_LIST_SHIFT = 20_000;
/** Read along with a line, since a list that is trimmed on every push has nearly always moved a little. */
export const USUAL_SHIFT = 16;
const NEWEST = Number.MAX_SAFE_INTEGER;

export interface FoundEntry {
  positions: ListPositions;
  /** In the window. */
  index: number;
  /** Set when copies of the entry could not be told apart. The newest that can be the one is then given. */
  isGuess?: boolean;
}

export type ListParts = StorageParts & { scanner: Scanner };

/** Reads one producer's list in place. Indexes move when it is trimmed, so each read finds its place again. */
export class ListReader implements ListOrigin {
  readonly lacks: Lacks = { missingLines: 0, undatedLines: 0 };
  readonly settings: LogPolicy;
  readonly mapper: LineMapper;
  readonly now: Millis;
  readonly length: number;

  private constructor(
    readonly parts: ListParts,
    readonly project: string,
    /** The newest entries when the list was opened. */
    readonly end: ListPositions,
  ) {
    this.settings = parts.policies(project);
    this.mapper = new LineMapper(this.settings);
    ({ now: this.now, length: this.length } = end.window);
  }

  /** Reads the newest entries, as many as it takes to tell the last from its copies. */
  static async open(parts: ListParts, project: string): Promise<ListReader> {
    const read = async (older: number) =>
      new ListPositions(
        await parts.lists.read(project, parts.policies(project).push, { at: NEWEST, older, newer: 0 }),
      );
    const few = await read(USUAL_SHIFT);
    const areCopies = few.window.start > 0 && few.last >= USUAL_SHIFT && few.olderSingle(few.last) === null;
    return new ListReader(parts, project, areCopies ? await read(LIST_PAGE) : few);
  }

  /** Where reading towards older lines starts. */
  get newest(): string | undefined {
    return this.length > 0 ? this.end.position(this.end.last) : undefined;
  }

  get tailPosition(): string {
    return this.length > 0 ? this.end.tailPosition(this.end.last) : BEFORE_ANY_LINE;
  }

  async read(at: number, older: number, newer: number): Promise<ListPositions> {
    return new ListPositions(
      await this.parts.lists.read(this.project, this.settings.push, { at, older, newer }),
    );
  }

  /** A trim only ever moves an entry towards the oldest end, so the search goes that way. */
  async find(anchor: ListAnchor, older: number, newer: number): Promise<FoundEntry | null> {
    let guess: FoundEntry | null = null;
    for (let at = anchor.index, searched = 0; at >= 0 && searched < MAX_LIST_SHIFT;) {
      const positions = await this.read(at, (searched === 0 ? older : LIST_PAGE) + anchor.distance, newer);
      const { start } = positions.window;
      const top = Math.min(at - start, positions.last);
      let index = top;
      for (; index >= 0; index--) {
        const likeness = positions.compare(index, anchor);
        if (likeness === 'same') return { positions, index };
        if (likeness === 'other') continue;
        // The next read has more of the entries before it.
        if (start > 0 && index < top) break;
        if (guess) guess.isGuess = true;
        guess ??= { positions, index };
      }
      searched += top - index;
      at = top < 0 ? -1 : start + index;
    }
    return guess;
  }

  /** Looks the other way, where an entry moves when lines are added at the oldest end. */
  async hasMovedUp(anchor: ListAnchor): Promise<boolean> {
    const positions = await this.read(NEWEST, USUAL_SHIFT + anchor.distance, 0);
    const { start, lines } = positions.window;
    return lines.some(
      (_, index) => start + index > anchor.index && positions.compare(index, anchor) === 'same',
    );
  }
}
