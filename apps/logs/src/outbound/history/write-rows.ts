import {
  addressesIn,
  arrivalAt,
  errorGroupOf,
  fieldColumn,
  LineMapper,
  lineReader,
  mappingOf,
  MESSAGE,
  messageField,
  OWN,
  PRINTED,
  textReader,
  valueAt,
  type Column,
  type CopiedLines,
  type CopyBatch,
  type Leaf,
} from '@bls/domain';
import { mapValues } from 'es-toolkit';
import type { Streams } from './native-block.js';
import { cellOf, Pod, textCells, writeFields, type Cell, type Field } from './row-fields.js';
import {
  FIELD_COLUMNS,
  hasIds,
  ID_MARK,
  LONGEST_ID,
  pairsIn,
  searchedText,
  SEPARATOR,
} from './row-layout.js';
import { FILLER, ShapeWriter, type Slot } from './row-shape.js';
import type { RowStreams } from './schema.js';

const MAX_KEEP_DAYS = 36_500;
const SHARED = fieldColumn('shared', []);
const NO_POD = new Pod({ texts: [], keys: '', fields: [] });

/** The segments of a pod share the leaves of its fields. */
const pods = new WeakMap<readonly Leaf[], Pod>();

/** A stored column is decoded behind getters, which are slow to call for each row. */
const decoded = ({ codes, values }: Column): Column => ({ codes, values });

/** Gives a function that works once for each different value of a column. */
function byCode<T>(make: (code: number, row: number) => T): (code: number, row: number) => T {
  const known: T[] = [];
  return (code, row) => (known[code] ??= make(code, row));
}

/** A column of the segment whose values a row's `text` holds. */
interface Source extends Slot {
  codes: Uint16Array;
  cellAt(code: number, row: number): Cell;
  isJson: boolean;
  /** See `hasIds`. Such columns come first. */
  isId: boolean;
}

const emptySlot = (filler = FILLER.piece): Slot => ({ filler, text: '', size: 0 });

/** Writes rows from a segment's columns. It parses one line of each error group, and no other. */
export class RowWriter {
  private readonly own: Record<keyof typeof OWN | 'shared', Column>;
  private readonly id = emptySlot(FILLER.id);
  private readonly message = emptySlot(FILLER.message);
  private readonly sources: Source[] = [];
  private readonly fieldColumns: Streams[];
  private readonly shapes: ShapeWriter;
  private readonly reading: string;
  private readonly messageAt: (row: number) => string;
  private readonly templateOf;
  private readonly errorTemplateOf;
  private readonly podOf: (code: number, row: number) => Pod = () => NO_POD;

  constructor(
    private readonly lines: CopiedLines,
    private readonly batch: CopyBatch,
    private readonly streams: RowStreams,
  ) {
    const { segment, settings } = lines;
    this.own = mapValues({ ...OWN, shared: SHARED }, (name) => decoded(segment.column(name)));
    const slots = new Map<string, Slot>().set(OWN.id, this.id).set(OWN.message, this.message);
    const addSource = (name: string, cellAt: Source['cellAt'], isJson = false, isId = false) => {
      const source = { ...emptySlot(), codes: segment.column(name).codes, cellAt, isJson, isId };
      slots.set(name, source);
      this.sources[isId ? 'unshift' : 'push'](source);
    };
    const printedAt = textReader(segment, PRINTED);
    addSource(PRINTED.template, (_, row) => {
      const exact = printedAt(row);
      const text = searchedText(exact);
      return { exact, texts: [text], pairs: pairsIn(text), keys: '', fields: [] };
    });
    for (const summary of segment.summary.columns) {
      const { name, field } = summary;
      if (!field) continue;
      const [column, leavesAt] = [segment.column(name), segment.leafReader(summary)];
      const jsonCell = (code: number) => cellOf(field, column.values.at(code), leavesAt(code));
      if (!field.isJson) addSource(name, textCells(field, column), false, hasIds(field.path));
      else if (name !== SHARED) addSource(name, byCode(jsonCell), true);
      else
        this.podOf = byCode((code) => {
          if (!pods.has(leavesAt(code))) pods.set(leavesAt(code), new Pod(jsonCell(code)));
          return pods.get(leavesAt(code)) as Pod;
        });
    }
    this.fieldColumns = FIELD_COLUMNS.map((name) => streams[name] as Streams);
    this.shapes = new ShapeWriter(segment, slots, streams);
    this.reading = mappingOf(settings);
    this.messageAt = textReader(segment, MESSAGE);
    const templates = messageField('template')?.read(segment, new Uint16Array());
    this.templateOf = byCode((code) => templates?.textsAt(code)[0] ?? '');
    const [mapper, lineAt] = [new LineMapper(settings), lineReader(segment)];
    this.errorTemplateOf = byCode((_, row) => errorGroupOf(mapper.mapPlain(lineAt(row), 0))?.template ?? '');
  }

  write(row: number): void {
    const { lines, batch, own, streams: to } = this;
    const { summary, data } = lines.segment;
    const [id, group, raw] = [valueAt(own.id, row), valueAt(own.errorGroup, row), valueAt(own.whole, row)];
    to.project[0].string(lines.project);
    to.line[0].int64(lines.numberOf(row));
    to.arrived[0].int64(arrivalAt(summary.arrivals, row));
    to.time[0].int64(data.times()[row] as number);
    to.level[0].string(valueAt(own.level, row) ?? '');
    to.id[0].uint8(Number(id === undefined));
    this.id.size = to.id[1].string((this.id.text = id ?? ''));
    to.error_group[0].string(group ?? '');
    to.error_template[0].string(group ? this.errorTemplateOf(own.errorGroup.codes[row] as number, row) : '');
    to.error_instance[0].string((group && valueAt(own.instance, row)) ?? '');
    to.error_version[0].string((group && valueAt(own.version, row)) ?? '');
    to.raw[0].string(raw ?? '', 'latin1');
    to.reading[0].string(this.reading);
    to.day[0].uint16(batch.day);
    to.keep_days[0].uint16(Math.min(batch.keepDays, MAX_KEEP_DAYS));
    to.generation[0].int64(batch.generation ?? 0);
    to.template[0].string(this.templateOf(own.message.codes[row] as number, row));
    const fields = this.writeTexts(row);
    const shared = own.shared.codes[row];
    const pod = (shared ? this.podOf(shared, row) : NO_POD).beside(fields);
    for (const field of pod.fields) fields.push(field);
    writeFields(this.fieldColumns, to.envelope[0].count, fields);
    to.envelope[0].string(pod.envelope);
    this.shapes.write(row, raw !== undefined);
  }

  /** Gives the row's fields, and tells each slot where its value lies. */
  private writeTexts(row: number): Field[] {
    const fields: Field[] = [];
    const to = this.streams;
    const out = to.text[0];
    const start = out.open();
    const exact = this.messageAt(row);
    const message = searchedText(exact);
    let size = out.write(message);
    let pairs = pairsIn(message);
    let keys = '';
    let filler = FILLER.message + 1;
    this.message.text = exact;
    this.message.size = message === exact ? size : 0;
    for (const source of this.sources) {
      const code = source.codes[row];
      if (!code) continue;
      const cell = source.cellAt(code, row);
      const isHeld = !source.isJson && cell.texts[0] === cell.exact;
      for (const text of cell.texts) size += out.write(SEPARATOR) + (source.size = out.write(text));
      source.text = cell.exact;
      source.filler = isHeld ? filler : FILLER.piece;
      if (!isHeld) source.size = 0;
      else if (source.isId && filler === FILLER.message + 1 && source.size <= LONGEST_ID)
        (cell.fields.at(-1) as Field).text = ID_MARK;
      filler += cell.texts.length;
      pairs += cell.pairs;
      keys += cell.keys;
      for (const field of cell.fields) fields.push(field);
    }
    out.varint(start, size);
    to.exact_message[0].string(message === exact ? '' : exact);
    to.pairs[0].string(pairs);
    to.keys[0].string(keys);
    for (const host of addressesIn(message)) to.address[1].string(host);
    to.address[0].int64(to.address[1].count);
    return fields;
  }
}
