import { ListPage, type ListOrigin } from './list-page.js';
import type { ListAnchor } from './list-position.js';
import type { FoundEntry } from './list-reader.js';
import type { Place } from '../../query/project-log.js';

/** The lines of a page that one step of reading takes: from `start`, up to but not including `end`. */
export interface Run {
  page: ListPage;
  start: number;
  end: number;
}

export interface ForwardRun extends Run {
  more: boolean;
  /** Lines before it may have been missed, or later ones will be, because they cannot be told from their copies. */
  isUnsure: boolean;
}

/** The oldest part of each read is context only: it gives times to undated lines and completes stack traces. */
const LEFT_FOR_TIMES = 1 / 64;
const LEFT_FOR_JOINING = 1 / 4;
/** The context is never more than this share of a read, even if that cuts a very long trace in two. */
const LEFT_AT_MOST = 15 / 16;

/** The lines that start at or before an entry, but for the window's oldest, which the next run will see whole. */
export function runDownFrom(origin: ListOrigin, { positions, index }: FoundEntry): Run {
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
export function runAfter(origin: ListOrigin, found: FoundEntry, anchor: ListAnchor | null): ForwardRun {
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
