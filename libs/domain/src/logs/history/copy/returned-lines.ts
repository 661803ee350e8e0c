import { Buffer } from 'node:buffer';
import { LineMapper } from '../../line/line-mapper.js';
import type { LogPolicies } from '../../policy.js';
import { EVERY_LINE } from '../../query/filter/log-filter.js';
import type { BlockDirectory } from '../../storage/blocks/block-reader.js';
import { endOf, type LineNumber, type LineRange } from '../../storage/blocks/block.js';
import type { LogReturns } from '../../storage/retention/ports.js';
import { hull } from '../line-ranges.js';
import type { LogHistory } from '../log-history.js';
import type { CopyProgress, HistoryLine, ReturnedRange } from '../ports.js';

/** This many equal lines in a row are taken for the same lines. */
const COMPARED = 100;
const PAGE_LINES = 5000;

export interface ReturnedLinesParts {
  history: LogHistory;
  progress: CopyProgress;
  policies: LogPolicies;
}

/** Notes the numbers of the lines before they move, if history has any of the project's. */
export function notingReturns(returns: LogReturns, progress: CopyProgress): LogReturns {
  return {
    returnStaged: (project, push) => returns.returnStaged(project, push),
    async returnBlock(project, push, step) {
      const known = (await progress.all()).get(project);
      const moved = { start: endOf(step.block) - step.stored.length, end: endOf(step.block) };
      if (known) await progress.setReturned(project, hull([moved, known.returned ?? moved]));
      return returns.returnBlock(project, push, step);
    },
  };
}

/** Another Redis server skips numbers. If it started from a backup, history has lines under those. */
export async function noteSkippedNumbers(progress: CopyProgress, directory: BlockDirectory): Promise<void> {
  const { project, blocks, first, runFrom } = directory;
  const before = blocks.findLast((block) => block.first < runFrom);
  const start = before ? endOf(before) : first;
  if (start < runFrom && !(await progress.all()).get(project)?.returned)
    await progress.setReturned(project, { start, end: runFrom, again: runFrom });
}

/**
 * Lines that `restore-lists` moved to a list get new numbers when they are stored again. This removes their first
 * copies. The list may have been trimmed meanwhile, so it looks for where the new lines start among the old ones.
 */
export async function removeReturnedLines(parts: ReturnedLinesParts): Promise<void> {
  const { history, progress } = parts;
  for (const [project, { returned, copiedTo }] of await progress.all()) {
    if (!returned || copiedTo <= (returned.again ?? returned.end)) continue;
    if (returned.again !== undefined) {
      await progress.setReturned(
        project,
        await removeRestoredLines(parts, project, returned, returned.again),
      );
      continue;
    }
    const start = await startOfRepeat(parts, project, returned);
    if (start !== undefined) await history.remove(linesIn(project, { start, end: returned.end }));
    await progress.setReturned(project, null);
  }
}

/**
 * The lines that waited in a backup were the first to be stored after it, and are the first again after its restore.
 * Gives what is left to compare when more lines are copied.
 */
async function removeRestoredLines(
  { history, policies }: ReturnedLinesParts,
  project: string,
  skipped: LineRange,
  again: LineNumber,
): Promise<ReturnedRange | null> {
  const mapper = new LineMapper(policies(project));
  const read = async (start: LineNumber, end: LineNumber) =>
    (await history.lines(linesIn(project, { start, end }), 'oldest-first', PAGE_LINES)).lines;
  const isSame = (a: HistoryLine, b?: HistoryLine) =>
    b !== undefined && Buffer.compare(mapper.masked(a.bytes), mapper.masked(b.bytes)) === 0;

  for (let { start } = skipped; ;) {
    const [old, fresh] = [await read(start, skipped.end), await read(again, Infinity)];
    const differs = old.findIndex((line, at) => !isSame(line, fresh[at]));
    const same = differs < 0 ? old : old.slice(0, differs);
    // Equal lines that name no time can as well be new ones.
    if (!same.some(({ bytes, arrivedAt }) => mapper.map(bytes, arrivedAt).time !== null)) {
      await history.remove(linesIn(project, { start: skipped.start, end: start }));
      return old.length > 0 && fresh.length === 0 ? { start, end: skipped.end, again } : null;
    }
    start = (same.at(-1) as HistoryLine).number + 1;
    again = (fresh[same.length - 1] as HistoryLine).number + 1;
  }
}

function linesIn(project: string, range: LineRange) {
  return { project, ranges: range.start < range.end ? [range] : [], filter: EVERY_LINE };
}

async function startOfRepeat(
  { history, policies }: ReturnedLinesParts,
  project: string,
  returned: LineRange,
) {
  const mapper = new LineMapper(policies(project));
  const { lines: again } = await history.lines(
    linesIn(project, { start: returned.end, end: Infinity }),
    'oldest-first',
    COMPARED,
  );
  const wanted = again.map(({ bytes }) => mapper.masked(bytes));
  // Each is the start of a run of old lines that equal the first new ones.
  let runs: { start: LineNumber; length: number }[] = [];
  for await (const { lines } of history.steps(linesIn(project, returned), 'oldest-first', PAGE_LINES))
    for (const { number, bytes } of lines) {
      if (runs[0]?.length === wanted.length) return runs[0].start;
      const old = mapper.masked(bytes);
      runs = [...runs, { start: number, length: 0 }].filter((run) => {
        const next = wanted[run.length++];
        return next !== undefined && Buffer.compare(next, old) === 0;
      });
    }
  return runs[0]?.start;
}
