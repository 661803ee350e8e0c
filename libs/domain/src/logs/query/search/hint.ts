import { usesQuerySyntax } from '@bls/protocol';
import type { LogFilterRequest } from '../filter/log-filter.js';
import type { ProjectLog } from '../project-log.js';

/** Says why an answer may lack lines that the caller expects. */
export function hintFor(
  { q }: LogFilterRequest,
  logs: readonly ProjectLog[],
  isEmpty: boolean,
): string | undefined {
  const failure = logs.find(({ lacks }) => lacks.failure)?.lacks.failure;
  if (failure) return failure.message;
  if (isEmpty && q && usesQuerySyntax(q))
    return 'q takes plain terms, so OR, NOT, brackets, comparisons, * and /patterns/ were searched for as text. Send the same text as query (on the command line, --where) to use them.';
  const undated = logs.reduce((total, { lacks }) => total + lacks.undatedLines, 0);
  if (undated === 0) return undefined;
  return `${undated} lines name no time, so time ranges and counts over time leave them out. A search without a time range lists them, and indexed storage gives them a time.`;
}

/** Without the lines that wait, stopped intake would look like a time in which nothing happened. */
export function hintOrBacklog(
  request: LogFilterRequest,
  logs: readonly ProjectLog[],
  isEmpty: boolean,
): string | undefined {
  const waiting = isEmpty ? logs.reduce((total, { backlog }) => total + backlog, 0) : 0;
  return (
    hintFor(request, logs, isEmpty) ??
    (waiting > 0 ? `${waiting} lines wait for intake and are not counted.` : undefined)
  );
}
