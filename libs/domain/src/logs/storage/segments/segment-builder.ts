import { LOG_LEVELS } from '@bls/protocol';
import { errorGroupOf } from '../../line/errors/error-group.js';
import { instanceOf, versionOf } from '../../line/field-names.js';
import type { MappedLine } from '../../line/mapped-line.js';
import { isPurged } from '../../line/purged-line.js';
import { ANY_ALPHABET } from './alphabet.js';
import { arrivalAt, type Arrivals } from './arrivals.js';
import { ColumnSet } from './column-builder.js';
import { fieldOf, isByEntry, MESSAGE, OWN, PRINTED } from './column-names.js';
import { FieldColumns, MAX_FIELD_COLUMNS } from './field-columns.js';
import { LineCutter, MAX_ENTRIES } from './line-shapes.js';
import { holeColumns, TextCutter } from './text-templates.js';
import { Segment, type ColumnSummary, type SegmentSummary } from './segment.js';
import type { Column } from './values.js';

export interface SegmentInput {
  mapped: readonly MappedLine[];
  arrivals: Arrivals;
  /** The bytes of the same lines. Without them, no line is known as purged. */
  lines?: readonly Uint8Array[];
  /** A segment that is stored must give its bytes back, and be small. One that is only searched need not. */
  toStore?: boolean;
}

/** The one way from lines to columns: for intake, a page of a list, a tail's batch and a block of an older format. */
export function buildSegment({ mapped, arrivals, lines, toStore }: SegmentInput): Segment {
  const columns = new ColumnSet(mapped.length);
  const fields = new FieldColumns(columns);
  const cutters = toStore &&
    lines && {
      line: new LineCutter(columns, fields),
      message: new TextCutter(columns, MESSAGE),
      printed: new TextCutter(columns, PRINTED),
    };
  const ids = columns.named(OWN.id, 'id');
  const levels = columns.named(OWN.level);
  const instances = columns.named(OWN.instance);
  const times = new Float64Array(mapped.length);
  const purged: number[] = [];

  for (let row = 0; row < mapped.length; row++) {
    const [line, bytes] = [mapped[row] as MappedLine, lines?.[row] as Uint8Array];
    times[row] = Math.floor(line.time ?? arrivalAt(arrivals, row));
    if (lines && isPurged(bytes)) {
      purged.push(row);
      if (cutters) cutters.line.addWhole(row, bytes);
      continue;
    }
    const [message, instance] = [line.message.toWellFormed(), instanceOf(line.metadata)];
    fields.add(row, line);
    levels.set(row, line.level);
    if (instance !== null) instances.set(row, instance);
    if (line.id !== null) {
      ids.set(row, line.id);
      fields.cells.push(ids);
    }
    if (line.level === 'error') addError(columns, row, line);
    const { printed } = fields;
    if (!cutters) {
      columns.named(MESSAGE.template).set(row, message);
      if (printed !== null) columns.named(PRINTED.template).set(row, printed);
      continue;
    }
    const signature = (LOG_LEVELS.length * fields.signature + LOG_LEVELS.indexOf(line.level)) | 0;
    const inText = cutters.line.add(row, bytes, message, signature);
    cutters.message.add(row, message, printed === null ? inText : []);
    if (printed !== null) cutters.printed.add(row, printed, inText);
  }
  return finish(columns, times, { arrivals, purged, entries: cutters ? cutters.line.entries : 0 });
}

function addError(columns: ColumnSet, row: number, line: MappedLine): void {
  const [group, version] = [errorGroupOf(line), versionOf(line.metadata)];
  if (group) columns.named(OWN.errorGroup).set(row, group.id);
  if (version !== null) columns.named(OWN.version).set(row, version);
}

/** Puts segments end to end without parsing a line. Null when together they have too many columns or entries. */
export function joinSegments(segments: readonly Segment[]): Segment | null {
  const summaries = segments.map(({ summary }) => summary);
  const total = (figure: 'count' | 'entries') => summaries.reduce((sum, summary) => sum + summary[figure], 0);
  const names = new Set(
    summaries.flatMap(({ columns }) => columns.flatMap(({ name, field }) => (field ? name : []))),
  );
  if (names.size > 2 * MAX_FIELD_COLUMNS || total('entries') > MAX_ENTRIES) return null;

  const columns = new ColumnSet(total('count'));
  const times = new Float64Array(total('count'));
  const [arrivals, purged]: [Arrivals[number][], number[]] = [[], []];
  let [row, entry] = [0, 0];
  for (const segment of segments) {
    const { summary } = segment;
    for (const { name } of summary.columns)
      columns.named(name).append(isByEntry(name) ? entry : row, segment.column(name));
    times.set(segment.data.times(), row);
    for (const [first, time] of summary.arrivals)
      if (time !== arrivals.at(-1)?.[1]) arrivals.push([row + first, time]);
    for (const index of summary.purged) purged.push(row + index);
    row += summary.count;
    entry += summary.entries;
  }
  return finish(columns, times, { arrivals, purged, entries: entry });
}

function finish(
  builders: ColumnSet,
  times: Float64Array,
  facts: Pick<SegmentSummary, 'arrivals' | 'purged' | 'entries'>,
): Segment {
  const columns = new Map<string, Column>();
  for (const [name, builder] of builders.all) {
    const column = builder.finish(isByEntry(name) ? facts.entries : times.length);
    if (column) columns.set(name, column);
  }
  const inText = new Set(
    [MESSAGE, PRINTED].flatMap(({ template, holes }) => [
      template,
      holes,
      ...holeColumns(columns.get(holes)),
    ]),
  );
  const summary = {
    ...facts,
    count: times.length,
    earliest: times.reduce((least, time) => Math.min(least, time), Infinity),
    latest: times.reduce((most, time) => Math.max(most, time), -Infinity),
    columns: [...columns.keys()].map((name) => unmeasured(name, inText.has(name))),
  };
  return new Segment(summary, { column: (name) => columns.get(name), times: () => times });
}

/** A summary that rules nothing out. A column is measured only when it is stored. */
export function unmeasured(name: string, isInText = false): ColumnSummary {
  const any = {
    alphabet: ANY_ALPHABET,
    shortest: 0,
    longest: Infinity,
    min: -Infinity,
    max: Infinity,
    isNested: true,
  };
  return { name, field: fieldOf(name), ...any, isInText };
}
