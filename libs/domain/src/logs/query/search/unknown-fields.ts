import { phraseTerm } from '@bls/protocol';
import { inParallel } from '../../../concurrency/index.js';
import { Refusal } from '../../../refusal/index.js';
import { isFields } from '../../line/field-names.js';
import { messageField } from '../columns/message-fields.js';
import { logFilter, type LogFilter, type LogFilterRequest } from '../filter/log-filter.js';
import type { FoundLine, ProjectLog } from '../project-log.js';
import type { SearchBudget } from '../search-budget.js';

/** The nearest name is looked for in the newest lines of some projects. */
const SAMPLE = { projects: 20, lines: 200, names: 2000, nameLength: 100, depth: 8 };

export interface UnknownField {
  field: string;
  nearest?: string;
}

/** The fields that no line in the request's projects and range has. One that could not be checked is left out. */
export async function unknownFields(
  fields: readonly { field: string; alias?: string | null }[],
  { from, to, extract }: LogFilterRequest,
  allLogs: readonly ProjectLog[],
  budget: SearchBudget,
): Promise<UnknownField[]> {
  const logs = allLogs.filter(({ hasLines }) => hasLines);
  const isUnknown = async (field: string) => {
    const filter = logFilter({ query: `${phraseTerm(field)}:*`, from, to, extract });
    let mayExist = field.toLowerCase() === 'project' || messageField(field) !== undefined;
    await inParallel(logs, async (log) => {
      if (!mayExist && (await newest(log, filter, 1, budget))?.length !== 0) mayExist = true;
    });
    return !mayExist;
  };
  const unknown = [];
  for (const [field, alias] of new Map(fields.map((each) => [each.field, each.alias])))
    if ((!alias || (await isUnknown(alias))) && (await isUnknown(field))) unknown.push(field);
  if (unknown.length === 0) return [];

  const sampled = logs.slice(0, SAMPLE.projects);
  const share = Math.ceil(SAMPLE.lines / sampled.length);
  const sampleOf = async (log: ProjectLog) =>
    (await newest(log, logFilter({ from, to }), share, budget)) ?? [];
  const sample = (await inParallel(sampled, sampleOf)).flat();
  // A range without lines says nothing about a field.
  if (sample.length === 0) return [];
  const names = [...new Set(['level', 'message', ...sample.flatMap(({ line }) => pathsIn(line.metadata))])];
  return unknown.map((field) => ({ field, nearest: nearestName(field, names.slice(0, SAMPLE.names)) }));
}

/** Null when it is not known whether there are any. */
async function newest(
  log: ProjectLog,
  filter: LogFilter,
  count: number,
  budget: SearchBudget,
): Promise<FoundLine[] | null> {
  try {
    for await (const { found, failure } of log.newestFirst(filter, 'newest', count, budget)) {
      if (found.length > 0) return found;
      if (failure || budget.spent) return null;
    }
  } catch (error) {
    // A hint is not worth the answer that is already there.
    if (error instanceof Refusal) return null;
    throw error;
  }
  return log.lacks.missingLines > 0 ? null : [];
}

function pathsIn(value: unknown, path: string[] = []): string[] {
  if (!isFields(value) || path.length >= SAMPLE.depth) return [path.join('.')];
  return Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]));
}

/** A path or its last key that is a few edits away, or else one that holds the typed name or is held by it. */
function nearestName(field: string, paths: string[]): string | undefined {
  const fold = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const typed = fold(field);
  const mostEdits = Math.max(1, Math.floor(typed.length / 3));
  const distanceTo = (name: string) => {
    const edits = Math.abs(name.length - typed.length) <= mostEdits ? editDistance(typed, name) : Infinity;
    if (edits <= mostEdits) return edits;
    const isPart = Math.min(name.length, typed.length) >= 3 && (name.includes(typed) || typed.includes(name));
    return isPart ? mostEdits + Math.abs(name.length - typed.length) : Infinity;
  };
  return paths
    .filter(({ length }) => length <= SAMPLE.nameLength)
    .map((path) => ({
      path,
      distance: Math.min(distanceTo(fold(path)), distanceTo(fold(path.replace(/^.*\./, '')))),
    }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance || a.path.length - b.path.length)[0]?.path;
}

/** Letters that are added, removed, changed, or swapped with their neighbour. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, at) => at)];
  const at = (i: number, j: number) => rows[i]?.[j] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity;
      row[j] = Math.min(
        at(i - 1, j) + 1,
        at(i, j - 1) + 1,
        at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]),
        swapped,
      );
    }
  }
  return at(a.length, b.length);
}
