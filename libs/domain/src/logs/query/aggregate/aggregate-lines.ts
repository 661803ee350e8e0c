import type { LogLevel } from '@bls/protocol';
import type { Millis } from '../../../time/index.js';
import { LineMapper } from '../../line/line-mapper.js';
import { UTF_8, type LineSettings } from '../../line/line-settings.js';
import type { PackedLines } from '../../line/packed-lines.js';
import { isPurgedAt } from '../../line/purged-line.js';
import { arrivalAt, type Arrivals } from '../../storage/blocks/arrivals.js';
import { linesByField } from '../../storage/blocks/block-data.js';
import { forEachPoint, type BlockSummary } from '../../storage/blocks/block-summary.js';
import { ColumnarLines, linesIncluding } from '../../storage/blocks/columns/columnar-lines.js';
import { valuesReader } from '../filter/field-values.js';
import { filterMatcher, passesEverything, type LogFilter } from '../filter/log-filter.js';
import { ColumnFields, FieldLocator } from './column-fields.js';
import type { AggregateQuestion, PartialAggregate } from './partial-aggregate.js';
import { RowBuilder } from './row-builder.js';

interface Asked {
  filter: LogFilter;
  arrivals: Arrivals;
  summary?: BlockSummary;
}

function fieldsNamed({ by, numbers, distinct }: AggregateQuestion): string[] {
  return [...new Set([...by, ...numbers.map(({ field }) => field), ...distinct])];
}

/** Whether the answer depends on the lines' own times or levels. */
export function needsPoints(question: AggregateQuestion): boolean {
  const { step, stepsByArrival } = question;
  return (step !== null && !stepsByArrival) || fieldsNamed(question).some((field) => /^level$/i.test(field));
}

/** Answers one question for the matching lines of any number of blocks. */
export class LineAggregator {
  private readonly fields: string[];
  /** The current line's values of each field, and then its level and project. */
  private readonly values: unknown[][];
  private readonly level: LogLevel[] = [];
  private readonly rows: RowBuilder;
  private readonly mapper: LineMapper;
  private readonly locator: FieldLocator | null;

  constructor(
    private readonly question: AggregateQuestion,
    settings: LineSettings,
  ) {
    const fields = fieldsNamed(question).filter((field) => !/^(?:level|project)$/i.test(field));
    const placeOf = (field: string) =>
      fields.includes(field) ? fields.indexOf(field) : fields.length + Number(/^project$/i.test(field));
    this.fields = fields;
    this.values = [...fields.map(() => []), this.level, [question.project]];
    this.rows = new RowBuilder(question, this.values, placeOf);
    this.mapper = new LineMapper(settings);
    this.locator = settings.encoding === UTF_8 && !settings.masks ? new FieldLocator(fields) : null;
  }

  get partial(): PartialAggregate {
    return this.rows.partial;
  }

  /** Adds those of the candidates that match. Their indexes rise. */
  add(lines: PackedLines, candidates: readonly number[], asked: Asked): void {
    const maySkipParsing =
      passesEverything(asked.filter) && (asked.summary !== undefined || !needsPoints(this.question));
    // With no field to read, cutting rows into columns would gain nothing.
    const locator =
      maySkipParsing && (this.fields.length > 0 || lines instanceof ColumnarLines) && this.locator;
    const left = locator ? this.addFromColumns(lines, candidates, asked, locator) : candidates;
    if (left.length > 0) this.addWhole(linesIncluding(lines, left), left, asked, maySkipParsing);
  }

  /** Gives the candidates that it could not add. */
  private addFromColumns(
    lines: PackedLines,
    candidates: readonly number[],
    asked: Asked,
    locator: FieldLocator,
  ): number[] {
    const columns = new ColumnFields(locator, linesByField(lines));
    const left: number[] = [];
    forEachTimed(asked, candidates, (index, time, level) => {
      if (columns.read(index, this.values)) this.addLine(index, time, level, asked.arrivals);
      else left.push(index);
    });
    return left;
  }

  private addWhole(
    lines: PackedLines,
    candidates: readonly number[],
    asked: Asked,
    maySkipParsing: boolean,
  ): void {
    const { filter, arrivals } = asked;
    const kept = candidates.filter((index) => !isPurgedAt(lines, index));
    if (maySkipParsing && this.fields.length === 0)
      return forEachTimed(asked, kept, (index, time, level) => this.addLine(index, time, level, arrivals));
    const matches = filterMatcher(filter);
    const readers = this.fields.map(valuesReader);
    for (const index of kept) {
      const line = this.mapper.mapAt(lines, index);
      const time = line.time ?? arrivalAt(arrivals, index);
      if (!matches(line, time)) continue;
      readers.forEach((read, at) => (this.values[at] = read(line)));
      this.addLine(index, time, line.level, arrivals);
    }
  }

  private addLine(index: number, ownTime: Millis, level: LogLevel, arrivals: Arrivals): void {
    const { step, stepsByArrival } = this.question;
    const time = stepsByArrival ? arrivalAt(arrivals, index) : ownTime;
    this.level[0] = level;
    this.rows.add(step === null ? 0 : Math.floor(time / step) * step);
  }
}

/** Without a summary the question needs no time and no level, so any will do. */
function forEachTimed(
  { summary }: Asked,
  indexes: readonly number[],
  visit: (index: number, time: Millis, level: LogLevel) => void,
): void {
  let at = 0;
  if (!summary) while (at < indexes.length) visit(indexes[at++] as number, 0, 'info');
  else
    forEachPoint(summary, 0, (indexes.at(-1) ?? -1) + 1, (time, level, index) => {
      while ((indexes[at] as number) < index) at++;
      if (indexes[at] === index) visit(index, time, level);
    });
}
