import { SECOND, type MatchedValue, type PurgePreview } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import { wireLine } from '../line/wire-line.js';
import { COUNT } from '../query/aggregate/partial-aggregate.js';
import { eachRow } from '../query/project-log.js';
import { SearchBudget } from '../query/search-budget.js';
import { storeArrivedLines } from './arrived-lines.js';
import type { PurgeParts } from './ports.js';
import { projectsOf, ruleOf, type PurgeJob } from './purge-scope.js';

const SAMPLE_LINES = 5;
const DRY_RUN_TIME: Millis = 25 * SECOND;
const LINES_AT_ONCE = 1000;
const SHOWN_VALUES = 20;
const COUNTED_VALUES = 10_000;
const VALUE_LENGTH = 200;

/** Counts what a purge would take, in every tier, by the values that matched. */
export async function previewPurge(parts: PurgeParts, job: PurgeJob): Promise<PurgePreview> {
  const projects = await projectsOf(parts, job);
  const budget = new SearchBudget(parts.clock, DRY_RUN_TIME);
  const preview: PurgePreview = { matched: 0, values: [], otherValues: 0, sample: [], unfinished: false };
  const values = new Map<string, MatchedValue>();
  const count = (key: string) => {
    const [project, field, value] = JSON.parse(key) as [string, string, string];
    const counted = values.get(key) ?? { project, field, value, lines: 0 };
    counted.lines++;
    if (values.size < COUNTED_VALUES) values.set(key, counted);
  };

  for (const project of projects) {
    await storeArrivedLines(parts, project);
    const [rule, log] = [await ruleOf(parts, project, job), await parts.projectLogs.open(project)];
    const filter = rule.candidates;
    for await (const { found, rest, failure } of log.newestFirst(filter, 'newest', LINES_AT_ONCE, budget)) {
      if (failure) throw failure;
      for (const candidate of found.filter((each) => rule.takes(each))) {
        if (preview.sample.length < SAMPLE_LINES) preview.sample.push(wireLine(candidate.line));
        preview.matched++;
        const keys = rule
          .valuesOf(candidate)
          .map(({ name, value }) => JSON.stringify([project, name, value.slice(0, VALUE_LENGTH)]));
        new Set(keys).forEach(count);
      }
      preview.unfinished ||= rest !== null && budget.spent;
      if (budget.spent || (filter.terms.length === 0 && found.length > 0)) break;
    }
    // Without terms there are no values, and the lines need not be read to be counted.
    if (filter.terms.length === 0) {
      preview.matched = 0;
      const merge = eachRow(({ count: lines }) => (preview.matched += lines));
      preview.unfinished = !(await parts.projectLogs.aggregate([log], {
        filter,
        question: COUNT,
        budget,
        merge,
      }));
    }
    preview.unfinished ||= log.lacks.missingLines > 0 || log.lacks.failure !== undefined;
    if (preview.unfinished && budget.spent) break;
  }
  preview.values = [...values.values()].sort((a, b) => b.lines - a.lines).slice(0, SHOWN_VALUES);
  return { ...preview, otherValues: values.size - preview.values.length };
}
