import type { LogBaseline, LogDifference } from '@bls/protocol';
import type { Millis } from '../../../time/index.js';
import { BEYOND_CHANCE, surprise } from './surprise.js';

/** Lines by project. */
export type Counts = Map<string, number>;

export interface Sides {
  matched: Counts;
  baseline: Counts;
}

export interface Candidate extends Sides {
  field: string;
  value: string;
  firstAt?: Millis;
}

const LEAST_ODDS_RATIO = 3;
/** These fields say how a line failed, which its reader knows. The others say where, and for whom. */
const SYMPTOM =
  /^template$|(?:^|\.)(?:err|error|exception)\.|(?:level|severity|status|code|err|error|exception|stack|reason|outcome|result|success|stream|logger|logger_?name|caller|duration|latency|elapsed|took|ms)$/i;
const SYMPTOM_WEIGHT = 0.3;
/** A value that whole projects share, and that their good lines have too, says less. */
const PROJECT_WEIGHT = 0.5;
/** Among fields that say the same, the first of these is shown. */
const PREFERRED = [
  /^address$/,
  /version$/i,
  /image$/i,
  /(?:node(?:.?name)?|kubernetes\.host)$/i,
  /pod(?:.?name)?$/i,
];
const MOST_VALUES_OF_FIELD = 10;

export function total(counts: Counts): number {
  return [...counts.values()].reduce((sum, count) => sum + count, 0);
}

/** The values that the matching lines have far more often than the baseline, most telling first. */
export function rankDifferences(
  candidates: Candidate[],
  lines: Sides,
  against: LogBaseline,
): LogDifference[] {
  const [matched, baseline] = [total(lines.matched), total(lines.baseline)];
  const scored = candidates
    .map((candidate) => ({ ...candidate, excess: excessOf(candidate, lines, against) }))
    .filter(({ excess }) => excess > 0)
    .map((each) => ({ ...each, score: each.excess * (SYMPTOM.test(each.field) ? SYMPTOM_WEIGHT : 1) }))
    .sort((a, b) => b.score - a.score || preference(a) - preference(b) || (a.value < b.value ? -1 : 1));

  const differences: LogDifference[] = [];
  const byCounts = new Map<string, LogDifference>();
  for (const { field, value, firstAt, ...own } of scored) {
    const projects = [...own.matched.keys()].sort();
    const [count, others] = [total(own.matched), total(own.baseline)];
    const counts = JSON.stringify([
      field === 'template',
      others,
      projects.map((name) => [name, own.matched.get(name)]),
    ]);
    const first = byCounts.get(counts);
    if (first && first.field !== field) first.alike.push({ field, value });
    else if (differences.filter((each) => each.field === field).length < MOST_VALUES_OF_FIELD) {
      const shares = { share: count / matched, baselineShare: others / baseline };
      const difference = {
        field,
        value,
        count,
        ...shares,
        projects,
        alike: [],
        ...(others === 0 && { firstAt }),
      };
      differences.push(difference);
      byCounts.set(counts, difference);
    }
  }
  return differences;
}

/** By how much a value's share exceeds what is expected. 0 when that is little, or may be chance. */
function excessOf(own: Candidate, lines: Sides, against: LogBaseline): number {
  const [count, matched, others] = [total(own.matched), total(lines.matched), total(own.baseline)];
  const share = count / matched;
  const excessOver = (expected: number, baseline: number) => {
    const pooled = (count + expected * baseline) / (matched + baseline);
    const isLarge = share * (1 - expected) >= LEAST_ODDS_RATIO * expected * (1 - share);
    const evidence = surprise(count, matched, pooled) + surprise(expected * baseline, baseline, pooled);
    return isLarge && evidence >= BEYOND_CHANCE ? share - expected : 0;
  };
  const overallShare = others / total(lines.baseline);
  const overall = excessOver(overallShare, total(lines.baseline));
  // A share also rises when other lines stop.
  if (against === 'before') return count >= 2 * others ? overall : 0;
  if (!(share > overallShare)) return 0;

  // Each project is compared with itself. Otherwise every label of the project that fails most would stand out.
  let [expected, baseline] = [0, 0];
  for (const [project, weight] of lines.matched) {
    const rest = lines.baseline.get(project) ?? 0;
    expected += weight * (rest > 0 ? (own.baseline.get(project) ?? 0) / rest : overallShare);
    baseline += rest;
  }
  const within = excessOver(Math.min(expected / matched, 1), baseline || total(lines.baseline));
  return Math.max(within, own.matched.size > 1 ? PROJECT_WEIGHT * overall : 0);
}

function preference({ field }: Candidate): number {
  const rank = PREFERRED.findIndex((name) => name.test(field));
  return rank >= 0 ? rank : PREFERRED.length + field.length;
}
