import { memoize } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { SHIPPED_KEY } from '../../line/envelopes/json-envelope.js';
import type { LineMapper } from '../../line/line-mapper.js';
import type { LineMetadata } from '../../line/mapped-line.js';
import { fieldColumn, fieldOf, OWN } from '../../storage/segments/column-names.js';
import { entryReader, type EntryPart } from '../../storage/segments/line-shapes.js';
import type { Segment } from '../../storage/segments/segment.js';
import { quoted } from '../../storage/segments/shape.js';
import { valueAt, type Column } from '../../storage/segments/values.js';
import type { Labels } from './pipeline.js';
import { printedLine, sourceLabels, streamOf, type PrintedLine, type Stream } from './printed-line.js';

/** Estimates of what the heap spends. */
const [ROW_BYTES, LABEL_BYTES] = [80, 120];

/** What it takes to know a row's stream, where its pod decides that. */
export const COLUMNS_OF_STREAMS = [fieldColumn('shared', []), OWN.shape, OWN.level, OWN.entries];

/** The pods and shapes whose lines have their pod's labels. Finding that out takes every column of a segment. */
const labelledByPod = new LRUCache<string, true>({
  maxSize: 8 * 1024 * 1024,
  sizeCalculation: (_, key) => key.length,
});

/** The labels of one pod or one pushed stream, and the ids of its streams by the code of their level. */
interface Source {
  labels: Labels;
  streamIds: number[];
}

/** A segment's lines as Loki's API shows them. Each is worked out once, when it is first needed. */
export class PrintedLines {
  bytes = 0;
  /** Absent until a line must be read, because that takes every column. */
  bytesAt?: ((row: number) => Uint8Array) | null;
  /** By id, from 1 on. */
  readonly streams: Stream[] = [];
  /** For each row, the id of its stream; 0 while that is not known. */
  private readonly streamIds: Uint16Array;
  private lines: PrintedLine[] | undefined;
  private readonly sources = new Map<string, Source>();
  private readonly sourcesByObject = new WeakMap<object, Source>();
  /** For the rows of one pod that have one shape. Null where the pod's fields do not decide the labels. */
  private readonly sourcesByShape = new Map<number, Source | null>();
  private readonly pushedLabels = memoize((parts: readonly EntryPart[]) => ({
    values: pushedLabelValues(parts),
    sources: new Map<string, Source>(),
  }));
  private readonly metadataByShape = new Map<object, Labels>();
  private readonly columns: Record<'shared' | 'shapes' | 'levels', Column>;
  private readonly entries: ReturnType<typeof entryReader>;

  constructor(
    segment: Segment,
    readonly mapper: LineMapper,
    private readonly project: string,
  ) {
    const [shared, shapes, levels] = COLUMNS_OF_STREAMS.map((name) => segment.column(name));
    this.columns = { shared, shapes, levels } as typeof this.columns;
    this.entries = entryReader(segment);
    this.streamIds = new Uint16Array(segment.summary.count);
    this.bytes = this.entries.firstEntries.byteLength + this.streamIds.byteLength;
  }

  lineAt(row: number): PrintedLine {
    const known = (this.lines ??= new Array<PrintedLine>(this.streamIds.length))[row];
    if (known) return known;
    if (!this.bytesAt) throw new Error('A line was read before its columns were loaded.');
    const line = printedLine(this.bytesAt(row), this.mapper);
    this.bytes += ROW_BYTES + 1.5 * line.text.length + line.metadata.length * LABEL_BYTES;
    return (this.lines[row] = line);
  }

  /** Null for a row that has several entries, or no shape. */
  partsAt(row: number): readonly EntryPart[] | null {
    const entry = this.entries.firstEntries[row] as number;
    const isOne = this.entries.firstEntries[row + 1] === entry + 1;
    return isOne && this.columns.shapes.codes[entry] ? this.entries.partsAt(entry) : null;
  }

  /** Lines of one shape have the same names in their metadata, but a name with a digit can be a value of the shape. */
  mayHaveMetadata(row: number, name: string): boolean {
    const parts = /\d/.test(name) ? null : this.partsAt(row);
    if (parts && !this.metadataByShape.has(parts)) this.metadataByShape.set(parts, this.lineAt(row).metadata);
    return !parts || (this.metadataByShape.get(parts) as Labels).some(([own]) => own === name);
  }

  /** A message or a printed line gives no text. */
  textOf(part: EntryPart, row: number): string {
    if (typeof part === 'string') return part;
    if (typeof part === 'number') return this.entries.pieceAt(part, this.entries.firstEntries[row] as number);
    return part.name[0] === '#' ? '' : quoted(valueAt(part.column, row) ?? '', part.quoting);
  }

  /** 0 when only the line itself can tell, and it cannot be read yet. */
  streamIdAt(row: number): number {
    const source = this.streamIds[row] === 0 && this.sourceAt(row);
    if (source) {
      const { codes, values } = this.columns.levels;
      const level = codes[row] as number;
      this.streamIds[row] = source.streamIds[level] ??= this.addStream(source, values.at(level));
    }
    return this.streamIds[row] as number;
  }

  /** Whether `streams` has those of all the rows. A purged row has no level, and no stream. */
  findStreams(): boolean {
    for (let row = 0; (row = this.streamIds.indexOf(0, row)) >= 0; row++)
      if (this.columns.levels.codes[row] !== 0 && this.streamIdAt(row) === 0) return false;
    return true;
  }

  private sourceAt(row: number): Source | null {
    const { shared, shapes } = this.columns;
    const shape = shapes.codes[this.entries.firstEntries[row] as number] as number;
    const key = (shared.codes[row] as number) * 2 ** 16 + shape;
    const known = shape === 0 ? null : this.sourcesByShape.get(key);
    if (known !== undefined) return known ?? this.sourceOfLine(row);
    const pod = valueAt(shared, row) ?? '{}';
    const [ofPod, kind] = [this.sourceOf(JSON.parse(pod) as LineMetadata), pod + shapes.values.at(shape)];
    const own = labelledByPod.has(kind) ? ofPod : this.sourceOfLine(row);
    if (own === ofPod) labelledByPod.set(kind, true);
    if (own) this.sourcesByShape.set(key, own === ofPod ? own : null);
    return own;
  }

  /** Of the pushed lines that have the same values among their labels, it reads only one. */
  private sourceOfLine(row: number): Source | null {
    if (!this.bytesAt) return null;
    const parts = this.partsAt(row);
    const pushed = parts && this.pushedLabels(parts);
    const key = pushed?.values?.map((part) => this.textOf(part, row)).join('\n');
    if (!pushed || key === undefined) return this.sourceOf(this.lineAt(row).described);
    if (!pushed.sources.has(key)) pushed.sources.set(key, this.sourceOf(this.lineAt(row).described));
    return pushed.sources.get(key) as Source;
  }

  private sourceOf(described: LineMetadata): Source {
    let source = this.sourcesByObject.get(described);
    if (source) return source;
    const labels = sourceLabels(described);
    const key = JSON.stringify(labels);
    this.sources.set(key, (source = this.sources.get(key) ?? { labels, streamIds: [] }));
    if (Object.isFrozen(described)) this.sourcesByObject.set(described, source);
    return source;
  }

  private addStream({ labels }: Source, level: string): number {
    const id = this.streams.length || 1;
    this.streams[id] = streamOf(labels, level, this.project);
    this.bytes += 2 * (labels.length + 4) * LABEL_BYTES;
    return id;
  }
}

/** The values that stand among the labels of an OTLP or Loki entry. Null for any other entry. */
function pushedLabelValues(parts: readonly EntryPart[]): EntryPart[] | null {
  const holding = (text: string) => (part: EntryPart) => typeof part === 'string' && part.includes(text);
  const [first, last] = [
    parts.findIndex(holding(',"resource":{')),
    parts.findLastIndex(holding('},"log":"')),
  ];
  if (parts.findIndex(holding(`{"${SHIPPED_KEY}"`)) !== 0 || first < 0 || last < first) return null;
  const values = parts.slice(first, last).filter((part) => typeof part !== 'string');
  return values.every((part) => typeof part === 'number' || fieldOf(part.name)) ? values : null;
}
