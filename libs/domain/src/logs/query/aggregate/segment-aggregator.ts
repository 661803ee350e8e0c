import type { Millis } from '../../../time/index.js';
import { arrivalAt } from '../../storage/segments/arrivals.js';
import type { Segment, SegmentSummary } from '../../storage/segments/segment.js';
import { numberIn } from '../../storage/segments/values.js';
import { FieldReader, type FieldValues } from '../columns/field-reader.js';
import { groupRows, ONE_GROUP, tally, type Coded } from '../columns/group-rows.js';
import type { Rows } from '../columns/rows.js';
import type { Matches } from '../filter/filter-plan.js';
import { addHash, hashOfValue, type DistinctValues } from './distinct-values.js';
import { ValueCounter } from './value-counter.js';
import { FieldTable, shownColumns } from './field-table.js';
import { mergeMeasures } from './group-table.js';
import { addNumber, bucketOf, type NumberSummary } from './number-summary.js';
import {
  groupKeys,
  idOfKey,
  noMeasures,
  type AggregateQuestion,
  type GroupKey,
  type Measures,
  type PartialAggregate,
  type PartialRow,
} from './partial-aggregate.js';

type Steps = Coded & { starts: Millis[] };

/** Only one segment is grouped at a time, and a new array for each would keep the garbage collector busy. */
const [stepCodes, groupCodes] = [new Uint16Array(2 ** 16), new Uint16Array(2 ** 16)];

/** Answers one question over any number of segments. Rows are grouped by their codes, and only a group becomes text. */
export class SegmentAggregator {
  private readonly result: PartialAggregate = { matched: 0, rows: [], truncated: false };
  private readonly rowsByStart = new Map<Millis, Map<string | null, PartialRow>>();
  private readonly sampled = new Set<string>();
  private readonly fields: FieldTable | null;
  private readonly values: ValueCounter | undefined;
  private readonly readers: Record<'by' | 'numbers' | 'distinct', FieldReader[]>;

  constructor(private readonly question: AggregateQuestion) {
    const readers = (names: readonly string[]) => names.map((name) => new FieldReader(name));
    const numbers = readers(question.numbers.map(({ field }) => field));
    this.readers = { by: readers(question.by), numbers, distinct: readers(question.distinct) };
    this.fields = question.fields ? new FieldTable() : null;
    this.values = question.values && new ValueCounter(question.values);
    this.result.valueCounts = this.values?.counts;
  }

  get partial(): PartialAggregate {
    const { result, fields } = this;
    return fields
      ? { ...result, fields: fields.fields, truncated: result.truncated || fields.truncated }
      : result;
  }

  needs(summary: SegmentSummary): { columns: string[]; times: boolean } {
    const { step, stepsByArrival, times = false } = this.question;
    const named = [...Object.values(this.readers), this.values?.readers ?? []].flatMap((readers) =>
      readers.flatMap((reader) => reader.columns(summary)),
    );
    const columns = [...named, ...(this.fields ? shownColumns(summary) : [])].map(({ name }) => name);
    return { columns, times: times || (step !== null && !stepsByArrival && !isInOneStep(summary, step)) };
  }

  /** Takes each project's lines newest first. Gives the rows that are wanted as samples. */
  add(matches: Matches, project: string, byArrival = false): number[] {
    const { segment, rows } = matches;
    this.result.matched += rows.length;
    this.fields?.add(segment, rows);
    this.values?.add(segment, rows, project);
    const read = (readers: FieldReader[]) => readers.map((reader) => reader.read(segment, rows, project));
    const [by, steps] = [read(this.readers.by), this.stepsOf(matches, byArrival)];
    const dimensions = [...by, steps].filter(({ count }) => count > 0);
    const groups = groupRows(rows, dimensions.length > 0 ? dimensions : [ONE_GROUP], groupCodes);
    const { sizes, lasts } = tally(rows, groups);

    // A group of codes is one row of the answer, unless a list puts it in several.
    const targets: PartialRow[][] = [];
    const measures: Measures[] = [];
    const newest = new Map<string, number>();
    for (let group = 0; group < sizes.length; group++) {
      const size = sizes[group] as number;
      if (size === 0) continue;
      const last = lasts[group] as number;
      const start = steps.starts[steps.codes[last] as number] ?? 0;
      const own = (targets[group] = this.rowsOf(by, last, start));
      (measures[group] = own.length === 1 ? (own[0] as PartialRow) : noMeasures(this.question)).count += size;
      const id = this.question.samples && JSON.stringify([project, own[0]?.key[0]]);
      if (id && !this.sampled.has(id)) newest.set(id, Math.max(newest.get(id) ?? 0, last));
    }

    read(this.readers.numbers).forEach((field, at) =>
      addNumbers(
        rows,
        groups,
        field,
        measures.map(({ numbers }) => numbers[at] as NumberSummary),
      ),
    );
    read(this.readers.distinct).forEach((field, at) =>
      addDistinct(
        rows,
        groups,
        field,
        measures.map(({ distinct }) => distinct[at] as DistinctValues),
      ),
    );
    if (this.question.times) addTimes(matches, groups, targets);
    targets.forEach((own, group) => {
      if (own.length > 1) for (const row of own) mergeMeasures(row, measures[group] as Measures);
    });
    for (const id of newest.keys()) this.sampled.add(id);
    return [...newest.values()].sort((a, b) => b - a);
  }

  private stepsOf({ segment, rows, times }: Matches, byArrival: boolean): Steps {
    const { step, stepsByArrival } = this.question;
    if (step === null) return { ...ONE_GROUP, starts: [0] };
    if (stepsByArrival) return stepsOf(rows, arrivalTimes(segment), step);
    if (byArrival || !isInOneStep(segment.summary, step)) return stepsOf(rows, times(), step);
    return { ...ONE_GROUP, starts: [Math.floor(segment.summary.earliest / step) * step] };
  }

  private rowsOf(by: readonly FieldValues[], row: number, start: Millis): PartialRow[] {
    const lists = [];
    for (const field of by) lists.push(field.textsAt(field.codes[row] as number));
    const { keys, truncated } = groupKeys(lists);
    this.result.truncated ||= truncated;
    const rows = [];
    for (const key of keys) rows.push(this.rowOf(key, start));
    return rows;
  }

  private rowOf(key: GroupKey, start: Millis): PartialRow {
    let rows = this.rowsByStart.get(start);
    if (!rows) this.rowsByStart.set(start, (rows = new Map<string | null, PartialRow>()));
    const id = idOfKey(key);
    let row = rows.get(id);
    if (!row) {
      const { count, numbers, distinct } = noMeasures(this.question);
      row = {
        key,
        start,
        earliest: Infinity,
        latest: -Infinity,
        firstArrival: Infinity,
        count,
        numbers,
        distinct,
      };
      rows.set(id, row);
      this.result.rows.push(row);
    }
    return row;
  }
}

function isInOneStep({ earliest, latest }: SegmentSummary, step: Millis): boolean {
  return Math.floor(earliest / step) === Math.floor(latest / step);
}

function arrivalTimes({ summary: { arrivals, count } }: Segment): Float64Array {
  const times = new Float64Array(count);
  arrivals.forEach(([first, time], run) => times.fill(time, first, arrivals[run + 1]?.[0]));
  return times;
}

function stepsOf(rows: Rows, times: Float64Array, step: Millis): Steps {
  const known = new Map<Millis, number>();
  for (let at = 0, { length } = rows; at < length;) {
    const start = Math.floor((times[rows[at] as number] as number) / step) * step;
    const code = known.get(start) ?? known.set(start, known.size).size - 1;
    at = fillStep(rows, at, times, start, start + step, code);
  }
  return { codes: stepCodes, count: known.size - 1, starts: [...known.keys()] };
}

/** Gives the code to the rows from `at` on, for as long as they are in the step. Returns where they end. */
function fillStep(
  rows: Rows,
  at: number,
  times: Float64Array,
  start: Millis,
  end: Millis,
  code: number,
): number {
  const { length } = rows;
  let time;
  do stepCodes[rows[at++] as number] = code;
  while (at < length && (time = times[rows[at] as number] as number) >= start && time < end);
  return at;
}

function addNumbers(rows: Rows, groups: Coded, field: FieldValues, into: NumberSummary[]): void {
  const [{ codes }, plain, lists] = [field, field.column?.values.numbers, [] as number[][]];
  // A logarithm costs more than all the rest, so it is worked out once for each value.
  const buckets = plain && into.some(({ buckets }) => buckets) ? new Int32Array(plain.length) : null;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    const code = codes[row] as number;
    const summary = into[groups.codes[row] as number] as NumberSummary;
    const number = plain ? (plain[code] as number) : NaN;
    if (!Number.isNaN(number)) addNumber(summary, number, buckets ? (buckets[code] ||= bucketOf(number)) : 0);
    else if (!plain)
      for (const each of (lists[code] ??= field.textsAt(code).flatMap((text) => numberIn(text) ?? [])))
        addNumber(summary, each);
  }
}

function addDistinct(rows: Rows, groups: Coded, field: FieldValues, into: DistinctValues[]): void {
  const hashes = new Array<number[] | undefined>(field.count + 1);
  const { sizes, lasts } = tally(rows, groupRows(rows, groups.count > 0 ? [groups, field] : [field]));
  for (let pair = 0; pair < sizes.length; pair++) {
    if (sizes[pair] === 0) continue;
    const row = lasts[pair] as number;
    const code = field.codes[row] as number;
    for (const hash of (hashes[code] ??= field.textsAt(code).map(hashOfValue)))
      addHash(into[groups.codes[row] as number] as DistinctValues, hash);
  }
}

function addTimes(
  { segment, rows, times: readTimes }: Matches,
  { codes, count }: Coded,
  targets: PartialRow[][],
): void {
  const [times, firsts] = [readTimes(), new Uint16Array(count + 1)];
  const [earliest, latest] = [
    new Float64Array(count + 1).fill(Infinity),
    new Float64Array(count + 1).fill(-Infinity),
  ];
  for (let at = rows.length - 1; at >= 0; at--) {
    const row = rows[at] as number;
    const group = codes[row] as number;
    const time = times[row] as number;
    firsts[group] = row;
    if (time < (earliest[group] as number)) earliest[group] = time;
    if (time > (latest[group] as number)) latest[group] = time;
  }
  targets.forEach((own, group) => {
    for (const row of own) {
      row.earliest = Math.min(row.earliest, earliest[group] as number);
      row.latest = Math.max(row.latest, latest[group] as number);
      row.firstArrival = Math.min(
        row.firstArrival,
        arrivalAt(segment.summary.arrivals, firsts[group] as number),
      );
    }
  });
}
