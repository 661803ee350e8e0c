// ClickHouse's Native format: by column, with no escaping, and with a dictionary for a column of few values.

/** Each of these in a column's type is one stream. They follow each other in this order. */
const STREAM = /LowCardinality\(String\)|Array|Nullable|String|UInt\d+|Float64|Date/g;
/** A dictionary has a version, and flags that say that its texts follow and that an index has 32 bits. */
const [DICTIONARY_VERSION, DICTIONARY_FLAGS] = [1, 0x602];
/** Below this length a loop is faster than a call into Node's encoder. */
const SHORT_TEXT = 48;
const WORD = 2 ** 32;

/** The values of a column, or of one part of a column's type. An array is the `count` of its items after each row. */
export class Stream {
  count = 0;

  private bytes = Buffer.allocUnsafe(256);
  private view = new DataView(this.bytes.buffer, this.bytes.byteOffset);
  private length = 0;
  private capacity = this.bytes.length;

  constructor(readonly dictionary?: Map<string, number>) {}

  uint8(value: number): void {
    const at = this.add(1);
    this.bytes[at] = value;
  }

  uint16(value: number): void {
    const at = this.add(2);
    this.view.setUint16(at, value, true);
  }

  int64(value: number): void {
    const at = this.add(8);
    this.view.setUint32(at, value >>> 0, true);
    this.view.setInt32(at + 4, Math.floor(value / WORD), true);
  }

  /** For an array's stream: the rows that have no value yet, up to this many, are empty. */
  emptyUpTo(rows: number, items: number): void {
    this.reserve(8 * (rows - this.count));
    for (const { view } = this; this.count < rows; this.count++, this.length += 8) {
      view.setUint32(this.length, items, true);
      view.setUint32(this.length + 4, 0);
    }
  }

  float64(value: number): void {
    const at = this.add(8);
    this.view.setFloat64(at, value, true);
  }

  /** Gives the number of bytes that the text took. */
  string(text: string, encoding?: 'latin1'): number {
    const { dictionary } = this;
    const at = this.open();
    if (!dictionary) return this.varint(at, this.write(text, encoding));
    let index = dictionary.get(text);
    if (index === undefined) dictionary.set(text, (index = dictionary.size));
    this.view.setUint32(at, index, true);
    return 0;
  }

  /** Starts a string that `write` fills. Gives the place of its length, for `varint`. */
  open(): number {
    return this.add(4);
  }

  /** Gives the number of bytes. */
  write(text: string, encoding?: 'latin1'): number {
    this.reserve(3 * text.length);
    const { bytes, length } = this;
    let size = 0;
    if (text.length < SHORT_TEXT)
      for (let unit; size < text.length && (unit = text.charCodeAt(size)) < 0x80;)
        bytes[length + size++] = unit;
    if (size < text.length) size = bytes.write(text, length, encoding);
    this.length += size;
    return size;
  }

  /** A length is known only after its string, so it takes four bytes whatever it is. */
  varint(at: number, value: number): number {
    const spread =
      (value & 0x7f) | ((value << 1) & 0x7f00) | ((value << 2) & 0x7f0000) | ((value << 3) & 0x7f000000);
    this.view.setUint32(at, spread | 0x808080, true);
    return value;
  }

  chunks(): Buffer[] {
    const own = this.bytes.subarray(0, this.length);
    if (!this.dictionary || this.count === 0) return [own];
    const head = new Stream();
    head.int64(DICTIONARY_FLAGS);
    head.int64(this.dictionary.size);
    for (const text of this.dictionary.keys()) head.string(text);
    head.int64(this.count);
    return [...head.chunks(), own];
  }

  clear(): void {
    this.count = this.length = 0;
    this.dictionary?.clear();
  }

  private add(size: number): number {
    this.reserve(size);
    this.count++;
    return (this.length += size) - size;
  }

  private reserve(size: number): void {
    if (this.length + size > this.capacity) this.grow(size);
  }

  private grow(size: number): void {
    const bytes = Buffer.allocUnsafe(2 * this.length + size);
    this.bytes.copy(bytes, 0, 0, this.length);
    [this.bytes, this.view, this.capacity] = [
      bytes,
      new DataView(bytes.buffer, bytes.byteOffset),
      bytes.length,
    ];
  }
}

/** As many as a column's type has. */
export type Streams = [Stream, Stream, Stream, Stream, Stream, Stream];

export class NativeBlock<Name extends string> {
  readonly streams = {} as Record<Name, Streams>;

  constructor(private readonly columns: readonly (readonly [name: Name, type: string, codec?: string])[]) {
    for (const [name, type] of columns)
      this.streams[name] = type
        .match(STREAM)
        ?.map((part) => new Stream(part.startsWith('Low') ? new Map() : undefined)) as Streams;
  }

  clear(): this {
    for (const streams of Object.values<Streams>(this.streams)) for (const stream of streams) stream.clear();
    return this;
  }

  bytes(rows: number): Buffer[] {
    const start = new Stream();
    for (const count of [this.columns.length, rows]) start.varint(start.open(), count);
    const columns = this.columns.flatMap(([name, type]) => {
      const [head, [ends, items]] = [new Stream(), this.streams[name]];
      if (type.startsWith('Array')) ends.emptyUpTo(rows, items.count);
      for (const text of [name, type]) head.string(text);
      for (const { dictionary } of this.streams[name]) if (dictionary) head.int64(DICTIONARY_VERSION);
      return [head, ...this.streams[name]];
    });
    return [start, ...columns].flatMap((stream) => stream.chunks());
  }
}
