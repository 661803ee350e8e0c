import { passesEverything } from '../../query/filter/log-filter.js';
import type { Place } from '../../query/project-log.js';
import type { ScanRun } from '../../query/scan/ports.js';
import type { BlockScan } from '../redis/block-scan.js';
import { ListPage, mayJoin } from './list-page.js';
import { listAnchor } from './list-position.js';
import { LIST_PAGE, USUAL_SHIFT, type FoundEntry, type ListReader } from './list-reader.js';

/** The lines of a page that one step of reading takes: from `start`, up to but not including `end`. */
export interface Run {
  page: ListPage;
  start: number;
  end: number;
}

/** The oldest part of each read is context only: it gives times to undated lines and completes stack traces. */
const LEFT_FOR_TIMES = 1 / 64;
const LEFT_FOR_JOINING = 1 / 4;
/** The context is never more than this share of a read, even if that cuts a very long trace in two. */
const LEFT_AT_MOST = 15 / 16;

/** Reads more on both sides when entries may have to be joined, and again when a trim has moved the entry. */
export async function findLine(
  list: ListReader,
  position: string,
  older: number,
  newer: number,
  newerToJoin = LIST_PAGE,
): Promise<FoundEntry | null> {
  const anchor = listAnchor(position);
  const found = anchor && (await list.find(anchor, older, newer));
  if (!found) return null;
  const { window } = found.positions;
  const moved = { ...anchor, index: window.start + found.index };
  if (mayJoin(list, window.lines)) return list.find(moved, LIST_PAGE, newerToJoin);
  return found.index * 2 < older && moved.index !== anchor.index ? list.find(moved, older, newer) : found;
}

/**
 * The lines that start at or before a position, but for the oldest of the read, which the next run will see whole.
 * `isSplit` says that none of them has entries after the position.
 */
export async function runDownFrom(
  list: ListReader,
  position: string,
  size: number,
  isSplit: boolean,
): Promise<Run | null> {
  const found = await findLine(list, position, size + USUAL_SHIFT, 0, isSplit ? 0 : LIST_PAGE);
  if (!found) return null;
  const { positions, index } = found;
  const page = new ListPage(list, positions);
  const end = page.linesBefore(index + 1);
  if (positions.window.start === 0 || index === 0) return { page, start: 0, end };
  const left = page.lines === positions.window.lines ? LEFT_FOR_TIMES : LEFT_FOR_JOINING;
  let start = page.linesBefore(Math.ceil(index * left));
  while (start < end && !page.canSplitBefore(start)) start++;
  if (page.firstEntryOf(start) <= index * LEFT_AT_MOST) return { page, start, end };
  const cut = new ListPage(list, positions, 1);
  return { page: cut, start: 1, end: cut.linesBefore(index + 1) };
}

/** The lines after a position. When more follow, the last is left for the next run, which will see it whole. */
export async function runAfter(list: ListReader, position: string) {
  const anchor = listAnchor(position);
  const found = anchor
    ? await list.find(anchor, USUAL_SHIFT, LIST_PAGE)
    : { positions: await list.read(0, 0, LIST_PAGE), index: -1 };
  if (!found) return null;
  const { positions, index, isGuess = false } = found;
  const { window, last } = positions;
  const [page, start] = [new ListPage(list, positions, index + 1), index + 1];
  const more = window.start + last + 1 < window.length;
  let end = more ? page.count - 1 : page.count;
  while (end > start && !page.canSplitBefore(end)) end--;
  const wasTrimmed = anchor !== null && window.start + index < anchor.index;
  const endsInCopies = !more && last > 0 && positions.olderSingle(last) === null;
  // Earlier lines may have been missed, or later ones will be, because they cannot be told from their copies.
  const isUnsure = isGuess || (wasTrimmed && endsInCopies);
  return { page, start, end: end > start ? end : page.count, more, isUnsure };
}

/** Where reading towards older lines goes on. Null at the oldest end of the list. */
export function lineBefore(page: ListPage, line: number): Place | null {
  if (line === 0) return null;
  const position = page.positions.position(page.firstEntryOf(line) - 1);
  return { position, sortTime: page.found(line - 1).sortTime };
}

/** Scans a run, newest first. `end` is then where the lines that are left end. */
export async function scanRun(
  list: ListReader,
  { page, start, end }: Run,
  { budget, limit = Infinity, ...task }: Omit<BlockScan, 'order'>,
) {
  if (!task.question && passesEverything(task.filter)) {
    const first = Math.max(start, end - limit);
    return { found: page.foundBetween(first, end).reverse(), end: first, partials: [], latest: undefined };
  }
  const { project, settings, now, parts, lacks } = list;
  const sources = [{ project, settings, now, start, end, lines: page.lines }];
  const limits = { limit, maxBytes: Infinity, timeLimit: budget.left };
  const { runs, partials } = await parts.scanner.scan(
    { ...task, ...limits, sources, order: 'newest-first' },
    budget,
  );
  const run = runs[0] as ScanRun;
  lacks.undatedLines += run.undated ?? 0;
  return { ...run, partials, found: run.found.map(({ row, piped }) => page.found(row, piped)) };
}
