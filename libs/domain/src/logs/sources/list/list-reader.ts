import type { LogPush } from '../../policy.js';
import type { LogLists } from '../../storage/ports.js';
import { ListPositions, type ListAnchor } from './list-position.js';

export const LIST_PAGE = 1000;
/** How far a trim may have moved a line for us to find it again. */
export const MAX_LIST_SHIFT = 20_000;
/** Read along with a line, since a list that is trimmed on every push has nearly always moved a little. */
export const USUAL_SHIFT = 16;

export interface FoundEntry {
  positions: ListPositions;
  /** In the window. */
  index: number;
  /** Set when copies of the entry could not be told apart. The newest that can be the one is then given. */
  isGuess?: boolean;
}

/** Reads one producer's list in place. Indexes move when it is trimmed, so each read finds its place again. */
export class ListReader {
  constructor(
    private readonly lists: LogLists,
    private readonly project: string,
    readonly push: LogPush,
  ) {}

  async read(at: number, older: number, newer: number): Promise<ListPositions> {
    return new ListPositions(await this.lists.read(this.project, this.push, { at, older, newer }));
  }

  /** The newest entries, as many as it takes to tell the last from its copies. */
  async readNewest(): Promise<ListPositions> {
    const few = await this.read(Number.MAX_SAFE_INTEGER, USUAL_SHIFT, 0);
    const { start, lines } = few.window;
    const areCopies = start > 0 && lines.ends.length > USUAL_SHIFT && few.olderSingle(USUAL_SHIFT) === null;
    return areCopies ? this.read(Number.MAX_SAFE_INTEGER, LIST_PAGE, 0) : few;
  }

  /** A trim only ever moves an entry towards the oldest end, so the search goes that way. */
  async find(anchor: ListAnchor, older: number, newer: number): Promise<FoundEntry | null> {
    let guess: FoundEntry | null = null;
    for (let at = anchor.index, searched = 0; at >= 0 && searched < MAX_LIST_SHIFT;) {
      const positions = await this.read(at, (searched === 0 ? older : LIST_PAGE) + anchor.distance, newer);
      const { start, lines } = positions.window;
      const top = Math.min(at - start, lines.ends.length - 1);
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
    const positions = await this.read(Number.MAX_SAFE_INTEGER, USUAL_SHIFT + anchor.distance, 0);
    const { start, lines } = positions.window;
    return lines.ends.some(
      (_, index) => start + index > anchor.index && positions.compare(index, anchor) === 'same',
    );
  }
}
