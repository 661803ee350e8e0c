import { parseQuery, parseStat, phraseTerm, queryTerms, type LogAlertRule } from '@bls/protocol';
import { MINUTE, SECOND, type Millis } from '../../time/index.js';
import type { FieldCheck } from '../stored-values.js';
import { orObstacle } from './judgement.js';
import type { LogAlertSources } from './ports.js';

const SHORTEST_PAUSE = SECOND;
const LONGEST_PAUSE = 10 * MINUTE;

/**
 * Looks for the fields that a rule uses. One that has been seen is not looked for again, and one that is absent
 * less and less often. Gives `before` when it is not time yet, or when the logs service cannot say.
 */
export async function checkFields(
  sources: LogAlertSources,
  { project, rule }: { project: string; rule: LogAlertRule },
  before: FieldCheck | undefined,
  now: Millis,
): Promise<FieldCheck | undefined> {
  if (before && (before.absent.length === 0 || now - before.checkedAt < before.pause)) return before;
  const absent = [];
  for (const [field, query] of probesOf(rule)) {
    if (before && !before.absent.includes(field)) continue;
    const found = await orObstacle(sources.hasLine(project, query));
    if (typeof found !== 'boolean') return before && { ...before, checkedAt: now };
    if (!found) absent.push(field);
  }
  return {
    absent,
    checkedAt: now,
    pause: before ? Math.min(2 * before.pause, LONGEST_PAUSE) : SHORTEST_PAUSE,
  };
}

const hasField = (field: string) => `${phraseTerm(field)}:*`;

/** By field, a query that finds a line if the field is in use. */
function probesOf({ query, stat }: LogAlertRule): Map<string, string> {
  const { tree } = parseQuery(query);
  // The terms that one written term stands for, such as `msg` and `message`, start at the same place.
  const byStart = new Map<number, { field: string; probes: string[] }>();
  for (const { term } of tree ? queryTerms(tree) : []) {
    if (!('field' in term) || term.field === null) continue;
    const written = byStart.get(term.start) ?? { field: term.field, probes: [] };
    written.probes.push(hasField(term.field));
    // `localhost:8080` looks like a field, and finds those words in a message too.
    if (term.kind === 'field') written.probes.push(phraseTerm(`${term.field}:${term.text}`));
    byStart.set(term.start, written);
  }
  const probes = new Map([...byStart.values()].map((each) => [each.field, each.probes.join(' OR ')]));
  const parsed = parseStat(stat);
  return parsed && parsed.kind !== 'count' ? probes.set(parsed.field, hasField(parsed.field)) : probes;
}
