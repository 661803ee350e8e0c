import { mayJoin, type ListOrigin } from './list-page.js';
import { listAnchor } from './list-position.js';
import { LIST_PAGE, ListReader, USUAL_SHIFT, type FoundEntry } from './list-reader.js';
import { runAfter, runDownFrom, type ForwardRun, type Run } from './list-runs.js';

/** Reads a list in runs of whole lines, in either direction from a position. */
export class ListRunReader {
  constructor(
    private readonly reader: ListReader,
    private readonly origin: ListOrigin,
  ) {}

  /** The lines that start at or before a position. `isSplit` says that none of them has entries after it. */
  async downFrom(position: string, size: number, isSplit: boolean): Promise<Run | null> {
    const found = await this.find(position, size + USUAL_SHIFT, 0, isSplit ? 0 : LIST_PAGE);
    return found && runDownFrom(this.origin, found);
  }

  /** The lines after a position. */
  async after(position: string): Promise<ForwardRun | null> {
    const anchor = listAnchor(position);
    const found = anchor
      ? await this.reader.find(anchor, USUAL_SHIFT, LIST_PAGE)
      : { positions: await this.reader.read(0, 0, LIST_PAGE), index: -1 };
    return found && runAfter(this.origin, found, anchor);
  }

  /** Reads more on both sides when entries may have to be joined, and again when a trim has moved the entry. */
  async find(
    position: string,
    older: number,
    newer: number,
    newerToJoin = LIST_PAGE,
  ): Promise<FoundEntry | null> {
    const anchor = listAnchor(position);
    const found = anchor && (await this.reader.find(anchor, older, newer));
    if (!found) return null;
    const { window } = found.positions;
    const moved = { ...anchor, index: window.start + found.index };
    if (mayJoin(this.origin, window.lines)) return this.reader.find(moved, LIST_PAGE, newerToJoin);
    return found.index * 2 < older && moved.index !== anchor.index
      ? this.reader.find(moved, older, newer)
      : found;
  }
}
