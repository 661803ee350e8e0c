import { MAX_TAIL_PROJECTS, type LogLine, type LogsPage } from '@bls/protocol';
import { inParallel } from '../../../concurrency/index.js';
import { Refusal } from '../../../refusal/index.js';
import { wireLine } from '../../line/wire-line.js';
import { projectTag } from '../../storage/project-tag.js';
import type { LogFilter } from '../filter/log-filter.js';
import type { SearchBudget } from '../search-budget.js';
import { BEFORE_ANY_LINE, missingIn, type ProjectLog, type ReadStart } from '../project-log.js';
import { readBookmarks, writeBookmarks, type Bookmark } from './bookmarks.js';
import { MergeInput } from './merge-input.js';
import { isByArrival, PageMerge } from './page-merge.js';

/** A list has no order that it shares with others, so each one needs its own bookmark in the cursor. */
export const MAX_LISTS_IN_PAGE = 200;
export const MAX_PAGE_BYTES = 8 * 1024 * 1024;

export interface PageRequest {
  filter: LogFilter;
  limit: number;
  cursor: string | undefined;
}

export async function readPage(
  logs: readonly ProjectLog[],
  request: PageRequest,
  budget: SearchBudget,
): Promise<LogsPage> {
  const inputs = await openInputs(logs, request, budget);
  const merge = new PageMerge(inputs);
  const page: LogLine[] = [];
  let [bytes, keptReads, unfinished] = [0, 0, false];

  while (page.length < request.limit && bytes < MAX_PAGE_BYTES && merge.first) {
    const candidates = merge.candidates();
    const unread = candidates.filter(({ next }) => !next);
    if (unread.length === 0) {
      const found = merge.takeLatest(candidates);
      page.push(wireLine(found.line));
      bytes += found.bytes.length;
      continue;
    }
    const failure = unread.find((input) => input.failure)?.failure;
    // An empty page with the same cursor would keep a client asking for ever.
    if (failure && page.length === 0) throw failure;
    // A cursor keeps the lines taken, and how far the first input and each list have read. Some of that is
    // always done, so that following the cursor comes to an end.
    unfinished = failure !== undefined || ((page.length > 0 || keptReads > inputs.length) && budget.spent);
    if (!merge.first.next || !unread.every(isByArrival)) keptReads++;
    if (unfinished) break;
    await merge.read(unread);
  }

  const missing = missingIn(logs);
  const offersTail = request.cursor === undefined && logs.length <= MAX_TAIL_PROJECTS;
  return {
    logs: page,
    nextCursor: merge.first ? writeBookmarks('cursor', merge.bookmarks()) : null,
    unfinished,
    gap: missing !== undefined || inputs.some(({ gap }) => gap),
    missing,
    tailFrom: offersTail ? writeBookmarks('tail', logs.map(tailBookmark)) : null,
  };
}

export function tailBookmark({ project, tailPosition }: ProjectLog): Bookmark {
  return { tag: projectTag(project), position: tailPosition };
}

async function openInputs(
  logs: readonly ProjectLog[],
  { filter, limit, cursor }: PageRequest,
  budget: SearchBudget,
): Promise<MergeInput[]> {
  const lists = logs.filter((log) => log.hasLines && !log.isByArrival).length;
  if (lists > MAX_LISTS_IN_PAGE) {
    const message = `${lists} projects in list mode cannot be read at once; ${MAX_LISTS_IN_PAGE} can. Name the projects, or set LOG_STORAGE=indexed.`;
    throw new Refusal('unprocessable', 'needs-indexed-storage', message, { field: 'project' });
  }
  const bookmarks = cursor === undefined ? null : readBookmarks('cursor', cursor);
  const shared = bookmarks?.find(({ sortTime }) => sortTime !== undefined);
  const inputs = logs.flatMap((log) => {
    const tag = projectTag(log.project);
    const from = (start: ReadStart) => log.newestFirst(filter, start, limit, budget);
    if (!bookmarks) return new MergeInput(log, tag, from('newest'), Infinity);
    const own = bookmarks.find((bookmark) => bookmark.tag === tag);
    if (own) {
      const steps = own.position === BEFORE_ANY_LINE ? null : from({ position: own.position });
      return new MergeInput(log, tag, steps, own.sortTime ?? Infinity, own.sortTime);
    }
    if (shared?.sortTime === undefined || !log.isByArrival) return [];
    const time = tag > shared.tag ? shared.sortTime : shared.sortTime - 1;
    return new MergeInput(log, tag, from({ arrivedBefore: time + 1 }), time);
  });
  await inParallel(inputs, (input) => input.read());
  return inputs;
}
