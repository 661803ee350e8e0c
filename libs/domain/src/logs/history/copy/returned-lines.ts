import { Buffer } from 'node:buffer';
import { takeWhile } from 'es-toolkit';
import { LineMapper } from '../../line/line-mapper.js';
import { EVERY_LINE } from '../../query/filter/log-filter.js';
import type { BlockDirectory } from '../../storage/blocks/block-reader.js';
import { endOf, type LineNumber, type LineRange } from '../../storage/blocks/block.js';
import { hull } from '../line-ranges.js';
import { LogHistory } from '../log-history.js';
import type { HistoryParts } from '../parts.js';
import type { CopyProgress, HistoryLine, ReturnedRange } from '../ports.js';

/** This many equal lines in a row are taken for the same lines. */
const COMPARED = 100;
const PAGE_LINES = 5000;

/** Notes the numbers of the lines before they move, if history has any of the project's. */
export async function noteReturnedLines(progress: CopyProgress, project: string, moved: LineRange) {
  const known = (await progress.all()).get(project);
  if (known) await progress.setReturned(project, hull([moved, known.returned ?? moved]));
}

/** Another Redis server skips numbers. If it started from a backup, history has lines under those. */
export async function noteSkippedNumbers(progress: CopyProgress, directory: BlockDirectory): Promise<void> {
  const { project, blocks, first, runFrom } = directory;
  const before = blocks.findLast((block) => block.first < runFrom);
  const start = before ? endOf(before) : first;
  if (start < runFrom && !(await progress.all()).get(project)?.returned)
    await progress.setReturned(project, { start, end: runFrom, again: runFrom });
}

/** One project's lines in history. */
interface Copies {
  /** Gives the first page of a range, under today's masks. */
  read: (start: LineNumber, end: LineNumber) => Promise<HistoryLine[]>;
  remove: (start: LineNumber, end: LineNumber) => Promise<void>;
  mapper: LineMapper;
}

/** Lines get new numbers when they are stored again. This removes their first copies. */
export async function removeReturnedLines(parts: HistoryParts): Promise<void> {
  const [{ store, progress, policies }, history] = [parts, new LogHistory(parts)];
  for (const [project, { returned, copiedTo }] of await progress.all()) {
    if (!returned || copiedTo <= (returned.again ?? returned.end)) continue;
    const mapper = new LineMapper(policies(project));
    const select = (start: LineNumber, end: LineNumber) => ({
      project,
      ranges: [{ start, end }],
      filter: EVERY_LINE,
    });
    const read: Copies['read'] = async (start, end) =>
      (await store.lines(select(start, end), 'oldest-first', PAGE_LINES)).lines.map((line) => ({
        ...line,
        bytes: mapper.masked(line.bytes),
      }));
    const copies: Copies = { read, remove: (start, end) => history.remove(select(start, end)), mapper };
    const { again } = returned;
    await progress.setReturned(
      project,
      await (again === undefined ? removeMoved(copies, returned) : removeRestored(copies, returned, again)),
    );
  }
}

const isSame = (a: HistoryLine, b?: HistoryLine) => b !== undefined && Buffer.compare(a.bytes, b.bytes) === 0;

/**
 * The lines that waited in a backup were the first to be stored after it, and are the first again after its restore.
 * Gives what is left to compare when more lines are copied.
 */
async function removeRestored(
  { read, remove, mapper }: Copies,
  skipped: LineRange,
  again: LineNumber,
): Promise<ReturnedRange | null> {
  for (let { start } = skipped; ;) {
    const [old, fresh] = [await read(start, skipped.end), await read(again, Infinity)];
    const same = takeWhile(old, (line, at) => isSame(line, fresh[at]));
    // Equal lines that name no time can as well be new ones.
    if (!same.some(({ bytes, arrivedAt }) => mapper.map(bytes, arrivedAt).time !== null)) {
      await remove(skipped.start, start);
      return old.length > 0 && fresh.length === 0 ? { start, end: skipped.end, again } : null;
    }
    start = (same.at(-1) as HistoryLine).number + 1;
    again = (fresh[same.length - 1] as HistoryLine).number + 1;
  }
}

/** The list that `restore-lists` filled may have been trimmed, so this looks for where the new lines start among the old. */
async function removeMoved({ read, remove }: Copies, { start, end }: LineRange): Promise<null> {
  const fresh = (await read(end, Infinity)).slice(0, COMPARED);
  // Each is the start of a run of old lines that equal the first new ones.
  let runs: { start: LineNumber; length: number }[] = [];
  const isFound = () => runs[0]?.length === fresh.length;
  for (let old; !isFound() && (old = await read(start, end)).length > 0;)
    for (const line of old) {
      if (isFound()) break;
      runs = [...runs, { start: line.number, length: 0 }].filter((run) => isSame(line, fresh[run.length++]));
      start = line.number + 1;
    }
  if (runs[0]) await remove(runs[0].start, end);
  return null;
}
