import { Refusal } from '../../../refusal/index.js';
import { MAX_MERGED_PROJECTS, MERGE_WINDOW, ownTime } from '../search/merge-window.js';
import type { FoundLine } from '../project-log.js';

const CHUNK_BYTES = 256 * 1024;

/** Runs of one project's lines, oldest first. A run may be empty. */
export type LineRuns = AsyncGenerator<FoundLine[]>;

interface Reader {
  runs: LineRuns;
  /** Newest first, so that the next is popped. */
  lines: FoundLine[];
}

const nextOf = ({ lines }: Reader) => lines.at(-1) as FoundLine;

/** Merges projects as a page does, oldest first. It finds each one's first line before it yields, so it can refuse. */
export async function* mergeByTime(projects: readonly LineRuns[]): LineRuns {
  const readers: Reader[] = [];
  for (const runs of projects) {
    const reader: Reader = { runs, lines: [] };
    while (reader.lines.length === 0 && (await readRun(reader)));
    if (reader.lines.length > 0 && readers.push(reader) > MAX_MERGED_PROJECTS) {
      const message = `order=time merges at most ${MAX_MERGED_PROJECTS} projects that have matching lines. Name the projects, or narrow the search.`;
      throw new Refusal('unprocessable', 'too-many-projects', message, { field: 'project' });
    }
  }

  let chunk: FoundLine[] = [];
  for (let bytes = 0; readers.length > 0;) {
    const until = Math.min(...readers.map((each) => nextOf(each).sortTime)) + MERGE_WINDOW;
    const reader = readers
      .filter((each) => nextOf(each).sortTime <= until)
      .reduce((earliest, other) => (isEarlier(nextOf(other), nextOf(earliest)) ? other : earliest));
    const line = reader.lines.pop() as FoundLine;
    chunk.push(line);
    bytes += line.bytes.length;
    while (bytes >= CHUNK_BYTES || reader.lines.length === 0) {
      yield chunk;
      [chunk, bytes] = [[], 0];
      if (reader.lines.length > 0 || (await readRun(reader))) continue;
      readers.splice(readers.indexOf(reader), 1);
      break;
    }
  }
}

function isEarlier(a: FoundLine, b: FoundLine): boolean {
  return (ownTime(a) - ownTime(b) || a.sortTime - b.sortTime) < 0;
}

/** False at the end. */
async function readRun(reader: Reader): Promise<boolean> {
  const run = await reader.runs.next();
  if (!run.done) reader.lines = run.value.reverse();
  return !run.done;
}
