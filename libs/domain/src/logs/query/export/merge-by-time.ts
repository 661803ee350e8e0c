import { Refusal } from '../../../refusal/index.js';
import type { FoundLine } from '../project-log.js';
import { MAX_MERGED_PROJECTS, MERGE_WINDOW, ownTime } from '../search/merge-window.js';

const CHUNK_BYTES = 256 * 1024;

/** Runs of one project's lines, oldest first. A run may be empty. */
export type LineRuns = AsyncGenerator<FoundLine[]>;

/** For each project, the lines that were read and not yet given. They are newest first, so that the next is popped. */
type Waiting = Map<LineRuns, FoundLine[]>;

/** Merges projects as a page does, oldest first. It finds each one's first line before it yields, so it can refuse. */
export async function* mergeByTime(projects: readonly LineRuns[]): LineRuns {
  const waiting: Waiting = new Map();
  for (const runs of projects) {
    do await readRun(waiting, runs);
    while (waiting.get(runs)?.length === 0);
    if (waiting.size <= MAX_MERGED_PROJECTS) continue;
    const message = `order=time merges at most ${MAX_MERGED_PROJECTS} projects that have matching lines. Name the projects, or narrow the search.`;
    throw new Refusal('unprocessable', 'too-many-projects', message, { field: 'project' });
  }
  while (waiting.size > 0) {
    yield takeEarliest([...waiting.values()]);
    for (const [runs, { length }] of waiting) if (length === 0) await readRun(waiting, runs);
  }
}

/** Takes lines until the chunk is full, or a project must be read further. */
function takeEarliest(projects: FoundLine[][]): FoundLine[] {
  const nextOf = (lines: FoundLine[]) => lines.at(-1) as FoundLine;
  const chunk: FoundLine[] = [];
  for (let bytes = 0; bytes < CHUNK_BYTES && projects.every(({ length }) => length > 0);) {
    const until = Math.min(...projects.map((lines) => nextOf(lines).sortTime)) + MERGE_WINDOW;
    const lines = projects
      .filter((each) => nextOf(each).sortTime <= until)
      .reduce((earliest, other) => (isEarlier(nextOf(other), nextOf(earliest)) ? other : earliest));
    bytes += nextOf(lines).bytes.length;
    chunk.push(lines.pop() as FoundLine);
  }
  return chunk;
}

function isEarlier(a: FoundLine, b: FoundLine): boolean {
  return (ownTime(a) - ownTime(b) || a.sortTime - b.sortTime) < 0;
}

async function readRun(waiting: Waiting, runs: LineRuns): Promise<void> {
  const run = await runs.next();
  if (run.done) waiting.delete(runs);
  else waiting.set(runs, run.value.reverse());
}
