import { ListPage, mayJoin, type ListOrigin } from './list-page.js';
import { listAnchor, type ListAnchor } from './list-position.js';
import { LIST_PAGE, USUAL_SHIFT, type FoundEntry, type ListReader } from './list-reader.js';
import type { Place } from '../../query/project-log.js';

/** The lines of a page that one step of reading takes: from `start`, up to but not including `end`. */
export interface Run {
  page: ListPage;
  start: number;
  end: number;
}

interface ForwardRun extends Run {
  more: boolean;
  /** Lines before it may have been missed, or later ones will be, because they cannot be told from their copies. */
  isUnsure: boolean;
}

/** The oldest part of each read is context only: it gives times to undated lines and completes stack traces. */
const LEFT_FOR_TIMES = 1 / 64;
const LEFT_FOR_JOINING = 1 / 4;
/** The context is never more than this share of a read, even if that cuts a very long trace in two. */
const LEFT_AT_MOST = 15 / 16;

/** Reads a list in runs of whole lines, in either direction from a position. */
export class ListRunReader {
  constructor(
    readonly reader: ListReader,
    readonly origin: ListOrigin,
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

/** The lines that start at or before an entry, but for the window's oldest, which the next run will see whole. */
function runDownFrom(origin: ListOrigin, { positions, index }: FoundEntry): Run {
  const page = new ListPage(origin, positions);
  const end = page.linesBefore(index + 1);
  if (positions.window.start === 0 || index === 0) return { page, start: 0, end };

  const left = page.lines === positions.window.lines ? LEFT_FOR_TIMES : LEFT_FOR_JOINING;
  let start = page.linesBefore(Math.ceil(index * left));
  while (start < end && !page.canSplitBefore(start)) start++;
  if (page.firstEntryOf(start) <= index * LEFT_AT_MOST) return { page, start, end };
  const cut = new ListPage(origin, positions, 1);
  return { page: cut, start: 1, end: cut.linesBefore(index + 1) };
}

/** The lines after an entry. When more follow, the last is left for the next run, which will see it whole. */
function runAfter(origin: ListOrigin, found: FoundEntry, anchor: ListAnchor | null): ForwardRun {
  const { positions, index, isGuess = false } = found;
  const { window } = positions;
  const [page, start, read] = [
    new ListPage(origin, positions, index + 1),
    index + 1,
    window.lines.ends.length,
  ];
  const more = window.start + read < window.length;
  let end = more ? page.count - 1 : page.count;
  while (end > start && !page.canSplitBefore(end)) end--;

  const wasTrimmed = anchor !== null && window.start + index < anchor.index;
  const endsInCopies = !more && read > 1 && positions.olderSingle(read - 1) === null;
  return {
    page,
    start,
    end: end > start ? end : page.count,
    more,
    isUnsure: isGuess || (wasTrimmed && endsInCopies),
  };
}

/** Where reading towards older lines goes on. Null at the oldest end of the list. */
export function lineBefore(page: ListPage, line: number): Place | null {
  if (line === 0) return null;
  const position = page.positions.position(page.firstEntryOf(line) - 1);
  return { position, sortTime: page.found(line - 1).sortTime };
}
