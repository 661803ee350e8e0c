import { fieldNameOf, LOG_LEVELS, queryTerms, type LogBaseline, type LogDifferences } from '@bls/protocol';
import type { Caller } from '../../../access/index.js';
import { invalidField } from '../../../refusal/index.js';
import { FieldTable } from '../aggregate/field-table.js';
import { COUNT, type AggregateQuestion, type PartialAggregate } from '../aggregate/partial-aggregate.js';
import { pathPattern } from '../columns/field-name.js';
import { logFilter, type LogFilter, type LogSelection } from '../filter/log-filter.js';
import { missingIn } from '../project-log.js';
import { budgetOf, type QueryParts } from '../parts.js';
import type { SearchBudget } from '../search-budget.js';
import { rankDifferences, total, type Candidate, type Counts, type Sides } from './ranking.js';

/** A field's value is looked at when this share of the matching lines has it. A template always is. */
const LEAST_SHARE = 0.1;
const MAX_VALUES = 200;
const MAX_TEMPLATES = 20_000;
/** Several lines of one request share these. */
const REQUEST_ID = /(?:trace|span|req|request|correlation)[_.-]?id$/i;

export interface DifferencesRequest extends LogSelection {
  against: LogBaseline;
  field?: string[];
  limit: number;
}

type Ask = (
  filter: LogFilter,
  question: Partial<AggregateQuestion>,
  add: (partial: PartialAggregate) => void,
) => Promise<void>;

/** Finds what the matching lines share and other lines do not. */
export class DifferenceSearch {
  constructor(private readonly parts: QueryParts) {}

  async find(caller: Caller, request: DifferencesRequest): Promise<LogDifferences> {
    const { against, field: only, limit } = request;
    const filter = logFilter(request);
    if (against === 'before' && request.from === undefined)
      throw invalidField('from', 'against=before needs from, to know how long the span before is.');
    const logs = await this.parts.projectLogs.openFor(caller, request.project);
    const { from, to, byArrival, extract } = filter;
    const length = Math.min(to, Math.max(logs[0]?.now ?? from, from)) - from;
    const wider =
      against === 'rest'
        ? { terms: [], levels: LOG_LEVELS, from, to, byArrival, extract }
        : { ...filter, from: from - 1 - length, to: from - 1 };

    const budget = budgetOf(this.parts);
    let unfinished = false;
    const askWithin =
      (own: SearchBudget): Ask =>
      async (asked, question, add) => {
        const merge = (partials: readonly PartialAggregate[]) =>
          partials.forEach((partial) => ((unfinished ||= partial.truncated), add(partial)));
        const aggregation = { filter: asked, question: { ...COUNT, ...question }, budget: own, merge };
        if (!(await this.parts.projectLogs.aggregate(logs, aggregation))) unfinished = true;
      };
    const isWanted = ({ field, value }: Pick<Candidate, 'field' | 'value'>) =>
      (only?.some((name) => pathPattern(name).test(`.${field}`)) ?? true) &&
      !isAskedFor(filter, field, value);
    const onlyTemplates = only?.every((name) => name.toLowerCase() === 'template');
    const common = onlyTemplates ? [] : await commonValues(askWithin(budget.share(3)), filter);
    const values = common.filter(isWanted).slice(0, MAX_VALUES).map(candidate);

    const [lines, templates] = [sides(), new Map<string, Candidate>()];
    const count = (side: keyof Sides, asked: LogFilter) =>
      askWithin(budget)(
        asked,
        {
          by: ['project', 'template'],
          values: values.map(({ field, value }) => ({ field, text: value })),
          times: side === 'matched',
        },
        ({ rows, valueCounts }) => {
          for (const { key, count: own, earliest } of rows) {
            const [project, value] = [key[0] ?? '', key[1] ?? ''];
            addTo(lines[side], project, own);
            if (!templates.has(value) && templates.size < MAX_TEMPLATES)
              templates.set(value, candidate({ field: 'template', value }));
            const template = templates.get(value);
            unfinished ||= !template;
            if (template) addTo(template[side], project, own);
            if (template && side === 'matched')
              template.firstAt = Math.min(template.firstAt ?? earliest, earliest);
          }
          for (const [project, counts] of valueCounts ?? [])
            values.forEach((each, at) => addTo(each[side], project, counts[at] ?? 0));
        },
      );
    await Promise.all([count('matched', filter), count('baseline', wider)]);

    const candidates = [...values, ...[...templates.values()].filter(isWanted)];
    if (against === 'rest')
      for (const { matched, baseline } of [lines, ...candidates])
        for (const [project, own] of matched)
          baseline.set(project, Math.max((baseline.get(project) ?? 0) - own, 0));
    return {
      differences: rankDifferences(candidates, lines, against).slice(0, limit),
      matched: total(lines.matched),
      baseline: total(lines.baseline),
      unfinished,
      missing: missingIn(logs),
    };
  }
}

/** The values of fields, and the addresses, that many of the lines have. The commonest is first. */
async function commonValues(ask: Ask, filter: LogFilter): Promise<{ field: string; value: string }[]> {
  const table = new FieldTable();
  let lines = 0;
  await ask(filter, { by: ['address'], fields: true }, ({ matched, rows, fields }) => {
    lines += matched;
    const values = new Map<string, number>();
    for (const { key, count } of rows) if (key[0]) values.set(key[0], (values.get(key[0]) ?? 0) + count);
    // `by` has read a line's own `address` too, and every line's `template` is counted later.
    const others = [...(fields ?? [])].filter(([path]) => !/^(?:address|template)$/i.test(path));
    table.merge(new Map([...others, ['address', { count: matched, numeric: false, values }]]));
  });
  return [...table.fields]
    .filter(([path]) => !REQUEST_ID.test(path))
    .flatMap(([path, { values }]) =>
      Array.from(values ?? [], ([value, count]) => ({ field: fieldNameOf(path), value, count })),
    )
    .filter(({ count }) => count > 2 && count >= LEAST_SHARE * lines)
    .sort((a, b) => b.count - a.count);
}

function isAskedFor({ terms, levels, errorGroup }: LogFilter, field: string, value: string): boolean {
  if (field === 'level' && levels.length < LOG_LEVELS.length) return true;
  if (field === 'template' && errorGroup !== undefined) return true;
  return terms
    .flatMap((node) => queryTerms(node))
    .some(({ term }) =>
      'field' in term && term.field !== null
        ? pathPattern(term.field).test(`.${field}`)
        : 'text' in term && term.text.toLowerCase() === value.toLowerCase(),
    );
}

function sides(): Sides {
  return { matched: new Map(), baseline: new Map() };
}

function candidate({ field, value }: Pick<Candidate, 'field' | 'value'>): Candidate {
  return { field, value, ...sides() };
}

function addTo(counts: Counts, project: string, lines: number): void {
  if (lines > 0) counts.set(project, (counts.get(project) ?? 0) + lines);
}
