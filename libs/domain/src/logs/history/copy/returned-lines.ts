import { Buffer } from 'node:buffer';
import { LineMapper } from '../../line/line-mapper.js';
import type { LogPolicies } from '../../policy.js';
import { EVERY_LINE } from '../../query/filter/log-filter.js';
import { endOf, type LineNumber, type LineRange } from '../../storage/blocks/block.js';
import type { LogReturns } from '../../storage/retention/ports.js';
import { hull } from '../line-ranges.js';
import type { LogHistory } from '../log-history.js';
import type { CopyProgress } from '../ports.js';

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

/**
 * Lines that `restore-lists` moved to a list get new numbers when they are stored again. This removes their first
 * copies. The list may have been trimmed meanwhile, so it looks for where the new lines start among the old ones.
 */
export async function removeReturnedLines(parts: ReturnedLinesParts): Promise<void> {
  const { history, progress } = parts;
  for (const [project, { returned, copiedTo }] of await progress.all()) {
    if (!returned || copiedTo <= returned.end) continue;
    const start = await startOfRepeat(parts, project, returned);
    if (start !== undefined)
      await history.remove({ project, ranges: [{ start, end: returned.end }], filter: EVERY_LINE });
    await progress.setReturned(project, null);
  }
}

async function startOfRepeat(
  { history, policies }: ReturnedLinesParts,
  project: string,
  returned: LineRange,
) {
  const mapper = new LineMapper(policies(project));
  const linesIn = (range: LineRange) => ({ project, ranges: [range], filter: EVERY_LINE });
  const { lines: again } = await history.lines(
    linesIn({ start: returned.end, end: Infinity }),
    'oldest-first',
    COMPARED,
  );
  const wanted = again.map(({ bytes }) => mapper.masked(bytes));
  // Each is the start of a run of old lines that equal the first new ones.
  let runs: { start: LineNumber; length: number }[] = [];
  for await (const { lines } of history.steps(linesIn(returned), 'oldest-first', PAGE_LINES))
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
