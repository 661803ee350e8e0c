import { crc32 } from 'node:zlib';
import { decompress } from './brotli.js';
import { decodeCodes, decodeTimes, decodeValues } from './column-encoding.js';
import { isByEntry } from './column-names.js';
import type { Part, StoredColumn, StoredSummary, Stream } from './segment-encoding.js';
import { Derived, type Meter } from './derived.js';
import { indexRows, type RowIndex } from './row-index.js';
import { Segment, type SegmentData } from './segment.js';
import { mayHoldToken } from './token-filter.js';
import { TOKENS_VERSION } from './tokens.js';
import type { Column, Values } from './values.js';

/** The data is stored in chunks, so that a column is fetched without the rest. One fills an allocation of 8 KB. */
export const CHUNK_BYTES = 8176;

/** Null for a chunk that is gone. */
export type ChunkReader = (chunks: readonly number[]) => Promise<(Uint8Array | null)[]>;

/** What a question needs of a segment. */
export interface Needs {
  columns?: Iterable<string>;
  times?: boolean;
  words?: boolean;
}

/** What the heap spends on a column's summary, and on an open column beside its bytes. */
const COLUMN_BYTES = 350;
const ARRIVAL_BYTES = 100;

/** A segment in storage. Each part is fetched when it is needed, and decoded when it is first read. */
export class StoredSegment implements SegmentData {
  readonly segment: Segment;

  private readonly stored: Map<string, StoredColumn>;
  private readonly packed: (Uint8Array | undefined)[] = [];
  private readonly columns = new Map<string, Column>();
  private readonly meter: Meter;
  private fetching: Promise<boolean> | undefined;
  private smallParts: Uint8Array | undefined;
  private decodedTimes: Float64Array | undefined;
  private wordFilter: Uint8Array | undefined;

  constructor(
    readonly summary: StoredSummary,
    private readonly readChunks: ChunkReader,
  ) {
    this.stored = new Map(summary.columns.map((column) => [column.name, column]));
    this.meter = { bytes: (this.stored.size + 3) * COLUMN_BYTES + summary.arrivals.length * ARRIVAL_BYTES };
    this.segment = new Segment(summary, this, new Derived(this.meter));
  }

  get everything(): Needs {
    return { columns: this.stored.keys(), times: true };
  }

  /** False when some of the data is gone or damaged. */
  async load({ columns = [], times, words }: Needs): Promise<boolean> {
    const streams = new Set<number>();
    const need = (part: Part | undefined) => part && !this.packed[part[0]] && streams.add(part[0]);
    if (times) need(this.summary.times);
    if (words) need(this.summary.words);
    for (const name of columns) {
      const column = this.stored.get(name);
      need(column?.codes);
      need(column?.values);
    }
    if (streams.size === 0) return true;
    // Another question may be fetching the same streams.
    while (this.fetching) await this.fetching;
    const missing = [...streams].filter((stream) => !this.packed[stream]);
    if (missing.length === 0) return true;
    return (this.fetching = this.fetch(missing).finally(() => (this.fetching = undefined)));
  }

  /** Also keeps the other streams in those chunks, so a small block is fetched only once. */
  private async fetch(needed: number[]): Promise<boolean> {
    const wanted = [...new Set(needed.flatMap((stream) => chunksOf(this.streamAt(stream))))];
    const fetched = await this.readChunks(wanted);
    const chunks = new Map(wanted.map((chunk, at) => [chunk, fetched[at]]));
    this.summary.streams.forEach((stream, number) => {
      const [offset, length, , checksum] = stream;
      if (this.packed[number] || !chunks.has(Math.floor(offset / CHUNK_BYTES))) return;
      const parts = chunksOf(stream).map((chunk) => {
        const start = offset - chunk * CHUNK_BYTES;
        return chunks.get(chunk)?.subarray(Math.max(start, 0), start + length) ?? new Uint8Array();
      });
      // A small `Buffer` lies in a shared pool, all of which the cache would keep alive.
      const packed = new Uint8Array(Buffer.concat(parts));
      if (packed.length !== length || crc32(packed) !== checksum) return;
      this.packed[number] = packed;
      this.meter.bytes += length;
    });
    return needed.every((stream) => this.packed[stream]);
  }

  column(name: string): Column | undefined {
    const open = this.columns.get(name);
    const stored = open ? undefined : this.stored.get(name);
    if (!stored) return open;
    const { count, entries } = this.summary;
    const column = new LazyColumn(
      (array) => this.counted(array),
      () => this.counted(decodeCodes(this.part(stored.codes), isByEntry(name) ? entries : count)),
      () => decodeValues(this.part(stored.values), this.meter),
    );
    this.columns.set(name, column);
    this.meter.bytes += COLUMN_BYTES;
    return column;
  }

  times(): Float64Array {
    return (this.decodedTimes ??= this.counted(
      decodeTimes(this.part(this.summary.times), this.summary.count),
    ));
  }

  mayHold(token: number): boolean {
    if (this.summary.tokensVersion !== TOKENS_VERSION) return true;
    return mayHoldToken((this.wordFilter ??= this.counted(this.part(this.summary.words))), token);
  }

  private part([stream, start, end]: Part): Uint8Array {
    const packed = this.packed[stream];
    if (!packed) throw new Error('A part of a segment was read before it was loaded.');
    const unpack = () => decompress(packed, this.streamAt(stream)[2]);
    return stream === 0 ? (this.smallParts ??= this.counted(unpack())).subarray(start, end) : unpack();
  }

  private streamAt(number: number): Stream {
    return this.summary.streams[number] as Stream;
  }

  private counted<T extends ArrayBufferView>(array: T): T {
    this.meter.bytes += array.byteLength;
    return array;
  }
}

/** A search that finds nothing among the values never needs the codes, and a count never needs the values. */
class LazyColumn implements Column {
  private decodedCodes: Uint16Array | undefined;
  private decodedValues: Values | undefined;
  private rowIndex: RowIndex | undefined;
  private searches = 0;

  constructor(
    private readonly counted: (array: Uint16Array) => unknown,
    private readonly readCodes: () => Uint16Array,
    private readonly readValues: () => Values,
  ) {}

  get codes(): Uint16Array {
    return (this.decodedCodes ??= this.readCodes());
  }

  get values(): Values {
    return (this.decodedValues ??= this.readValues());
  }

  /** Building it costs two searches, so a column that is searched only once gets none. */
  index(): RowIndex | undefined {
    if (++this.searches === 2) {
      this.rowIndex = indexRows(this.codes, this.values.count);
      Object.values(this.rowIndex).forEach(this.counted);
    }
    return this.rowIndex;
  }
}

function chunksOf([offset, length]: Stream): number[] {
  const [first, last] = [Math.floor(offset / CHUNK_BYTES), Math.floor((offset + length - 1) / CHUNK_BYTES)];
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}
