import type { Millis } from '../../../time/index.js';
import { arrivalAt } from '../../storage/segments/arrivals.js';
import type { SegmentSummary } from '../../storage/segments/segment.js';
import { FieldReader, type FieldValues } from '../columns/field-reader.js';
import { groupRows, ONE_GROUP, tally, type Coded } from '../columns/group-rows.js';
import type { Matches } from '../filter/filter-plan.js';
import { addDistinct, addNumbers } from './add-values.js';
import type { DistinctValues } from './distinct-values.js';
import { ValueCounter } from './value-counter.js';
import { FieldTable, shownColumns } from './field-table.js';
import { mergeMeasures } from './group-table.js';
import type { NumberSummary } from './number-summary.js';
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
import { arrivalTimes, isInOneStep, stepsOf, zonesOf, type RowSteps } from './row-steps.js';

/** The rows of a segment that have one code. They go to one row of the answer, unless a list puts them in several. */
interface Group {
  targets: PartialRow[];
  measures: Measures;
}
/** By code. */
type Groups = (Group | null)[];

/** Only one segment is grouped at a time, and a new array for each would keep the garbage collector busy. */
const groupCodes = new Uint16Array(2 ** 16);

/** Answers one question over any number of segments. Rows are grouped by their codes, and only a group becomes text. */
export class SegmentAggregator {
  private readonly result: PartialAggregate = { matched: 0, rows: [], truncated: false };
  private readonly rowsByStart = new Map<Millis, Map<string | null, PartialRow>>();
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

  add(matches: Matches, project: string, byArrival = false): void {
    const { segment, rows } = matches;
    this.result.matched += rows.length;
    this.fields?.add(segment, rows);
    this.values?.add(segment, rows, project);
    const read = (readers: FieldReader[]) => readers.map((reader) => reader.read(segment, rows, project));
    const [by, steps] = [read(this.readers.by), this.stepsOf(matches, byArrival)];
    const dimensions = [...by, steps].filter(({ count }) => count > 0);
    const groups = groupRows(rows, dimensions.length > 0 ? dimensions : [ONE_GROUP], groupCodes);
    const found = this.groupsOf(by, steps, tally(rows, groups));

    for (const [at, field] of read(this.readers.numbers).entries()) {
      const into = found.map((group) => group?.measures.numbers[at] as NumberSummary);
      addNumbers(rows, groups, field, into);
    }
    for (const [at, field] of read(this.readers.distinct).entries()) {
      const into = found.map((group) => group?.measures.distinct[at] as DistinctValues);
      addDistinct(rows, groups, field, into);
    }
    if (this.question.times) addTimes(matches, groups, found);
    addToTargets(found);
  }

  private groupsOf(
    by: readonly FieldValues[],
    steps: RowSteps,
    { sizes, lasts }: ReturnType<typeof tally>,
  ): Groups {
    const found = new Array<Group | null>(sizes.length).fill(null);
    for (let code = 0; code < sizes.length; code++) {
      if (sizes[code] === 0) continue;
      const last = lasts[code] as number;
      const targets = this.rowsOf(by, last, steps.starts[steps.codes[last] as number] ?? 0);
      const measures = targets.length === 1 ? (targets[0] as PartialRow) : noMeasures(this.question);
      measures.count += sizes[code] as number;
      found[code] = { targets, measures };
    }
    return found;
  }

  private stepsOf({ segment, rows, times }: Matches, byArrival: boolean): RowSteps {
    const { step, stepsByArrival } = this.question;
    if (step === null) return { ...ONE_GROUP, starts: [0] };
    if (stepsByArrival) return stepsOf(rows, arrivalTimes(segment), step);
    if (byArrival) return stepsOf(rows, times(), step);
    if (isInOneStep(segment.summary, step))
      return { ...ONE_GROUP, starts: [Math.floor(segment.summary.earliest / step) * step] };
    const zones = segment.derived.get('zones', () => zonesOf(times()));
    return stepsOf(rows, times(), step, zones);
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

function addToTargets(found: Groups): void {
  for (const group of found)
    if (group && group.targets.length > 1)
      for (const row of group.targets) mergeMeasures(row, group.measures);
}

function addTimes(
  { segment, rows, times: readTimes }: Matches,
  { codes, count }: Coded,
  found: Groups,
): void {
  const [times, firsts] = [readTimes(), new Uint16Array(count + 1)];
  const earliest = new Float64Array(count + 1).fill(Infinity);
  const latest = new Float64Array(count + 1).fill(-Infinity);
  for (let at = rows.length - 1; at >= 0; at--) {
    const row = rows[at] as number;
    const group = codes[row] as number;
    const time = times[row] as number;
    firsts[group] = row;
    if (time < (earliest[group] as number)) earliest[group] = time;
    if (time > (latest[group] as number)) latest[group] = time;
  }
  found.forEach((own, group) => {
    for (const row of own?.targets ?? []) {
      row.earliest = Math.min(row.earliest, earliest[group] as number);
      row.latest = Math.max(row.latest, latest[group] as number);
      const arrivedAt = arrivalAt(segment.summary.arrivals, firsts[group] as number);
      row.firstArrival = Math.min(row.firstArrival, arrivedAt);
    }
  });
}
