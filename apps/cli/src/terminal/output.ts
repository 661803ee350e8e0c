import { once } from 'node:events';
import { inertJson, inertLines } from '@bls/protocol';
import { table, type Rows } from './table.js';

const PROGRESS_EVERY = 500;
const ERASE_LINE = '\r\x1b[K';

/** Results go to standard output. Await this in a loop, so that output does not pile up for a slow reader. */
export async function print(...lines: string[]): Promise<void> {
  if (lines.length === 0) return;
  eraseProgress();
  if (!process.stdout.write(lines.join('\n') + '\n')) await once(process.stdout, 'drain');
}

export function printJson(value: unknown): Promise<void> {
  return print(inertJson(value, 2));
}

/** Prints an answer as JSON, or else its rows as a table. `none` is the remark for no rows. */
export async function printAnswer(json: true | undefined, answer: object, rows: Rows, none?: string | false) {
  if (json) await printJson(answer);
  else if (rows.length > 0) await print(table(rows));
  else if (none) remark(none);
}

/** Remarks go to standard error, where they do not reach a script's input. */
export function remark(text: string): void {
  eraseProgress();
  process.stderr.write(inertLines(text).join('\n') + '\n');
}

/** A reader such as `head` closes the pipe early. That is not a failure, so the exit code stays as it is. */
export function exitWhenPipeCloses(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
}

let progressShown = false;

/** On a terminal, shows what is being waited for once that takes a while. */
export async function withProgress<T>(describe: string | (() => string), work: Promise<T>): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return work;
  const startedAt = Date.now();
  const timer = setInterval(() => {
    const what = typeof describe === 'string' ? describe : describe();
    process.stderr.write(`${ERASE_LINE}${what}… ${Math.round((Date.now() - startedAt) / 1000)} s`);
    progressShown = true;
  }, PROGRESS_EVERY);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    eraseProgress();
  }
}

function eraseProgress(): void {
  if (progressShown) process.stderr.write(ERASE_LINE);
  progressShown = false;
}
