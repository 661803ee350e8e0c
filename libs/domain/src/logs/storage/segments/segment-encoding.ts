import { crc32 } from 'node:zlib';
import { decodeText } from '../../line/bytes.js';
import { alphabetOf } from './alphabet.js';
import { compress, decompress } from './brotli.js';
import { encodeCodes, encodeTimes, encodeValues } from './column-encoding.js';
import { fieldOf, isByEntry, MESSAGE, OWN, PRINTED } from './column-names.js';
import type { ColumnSummary, Segment, SegmentSummary } from './segment.js';
import { buildTokenFilter } from './token-filter.js';
import { TOKENS_VERSION, TokenSet } from './tokens.js';
import { VarintReader, VarintWriter } from './varint.js';

/** The first byte of a stored segment's data, and of its summary. */
export const SEGMENT_FORMAT = 3;

/** A run of the data that is compressed, checked and fetched by itself. */
export type Stream = [offset: number, length: number, size: number, checksum: number];
/** Where some bytes are, in a stream that has been decompressed. */
export type Part = [stream: number, start: number, end: number];

export interface StoredColumn extends ColumnSummary {
  codes: Part;
  values: Part;
}

export interface StoredSummary extends SegmentSummary {
  columns: readonly StoredColumn[];
  streams: readonly Stream[];
  times: Part;
  /** A Bloom filter of the words. */
  words: Part;
  tokensVersion?: number;
}

type ColumnRow = [
  string,
  Part,
  Part,
  alphabet: number,
  shortest: number,
  longest: number,
  min: number | null,
  max: number | null,
  flags: number,
];
type SummaryJson = Omit<StoredSummary, 'columns'> & { columns: ColumnRow[] };
const [IN_TEXT, NESTED] = [1, 2];

/** Smaller parts share the first stream, because each stream has a cost of its own. */
const SMALL_PART_BYTES = 1024;
/** Quality 2 takes a tenth less memory than quality 1, and 0.3 µs more a line. */
const BROTLI_QUALITY = 2;

/**
 * The data is the format's byte and then the streams. The summary is the format's byte, varints for the CRC-32 and
 * the size of its JSON, and that JSON under Brotli.
 */
export function encodeSegment(segment: Segment): { data: Uint8Array; summary: Uint8Array } {
  const { summary } = segment;
  const parts = new PartWriter();
  const tokens = new TokenSet(summary.count);
  const columns = summary.columns.map((column): ColumnRow => {
    const { codes, values } = segment.column(column.name);
    const { alphabet, shortest, longest, min, max, isNested } = measure(segment, column, tokens);
    const flags = (column.isInText ? IN_TEXT : 0) | (isNested ? NESTED : 0);
    const [codePart, valuePart] = [parts.add(encodeCodes(codes)), parts.add(encodeValues(values))];
    return [column.name, codePart, valuePart, alphabet, shortest, longest, min, max, flags];
  });
  const times = parts.add(encodeTimes(segment.data.times()));
  const words = parts.add(buildTokenFilter(tokens.tokens()));
  const { data, streams } = parts.finish();

  const stored: SummaryJson = { ...summary, columns, streams, times, words, tokensVersion: TOKENS_VERSION };
  const json = Buffer.from(JSON.stringify(stored));
  const packed = compress(json, BROTLI_QUALITY);
  const header = new VarintWriter()
    .write(SEGMENT_FORMAT)
    .write(crc32(packed, json.length))
    .write(json.length);
  return { data, summary: Buffer.concat([header.bytes(), packed]) };
}

/** Throws when the bytes are damaged. */
export function decodeSummary(stored: Uint8Array): StoredSummary {
  const reader = new VarintReader(stored, 1);
  const [checksum, size, packed] = [reader.read(), reader.read(), reader.take()];
  if (crc32(packed, size) !== checksum) throw new RangeError('The summary does not match its checksum.');
  const json = JSON.parse(decodeText(decompress(packed, size))) as SummaryJson;
  const columns = json.columns.map(([name, codes, values, alphabet, shortest, longest, min, max, flags]) => ({
    name,
    field: fieldOf(name),
    alphabet,
    shortest,
    longest,
    // JSON writes the range of a column with no numbers as nulls.
    min: min ?? Infinity,
    max: max ?? -Infinity,
    isInText: (flags & IN_TEXT) !== 0,
    isNested: (flags & NESTED) !== 0,
    codes,
    values,
  }));
  return { ...json, columns };
}

/** Also adds the words of a column that a search looks at. */
function measure(segment: Segment, column: ColumnSummary, tokens: TokenSet) {
  const { name, field, isInText } = column;
  const measured = { alphabet: 0, shortest: 0, longest: 0, min: Infinity, max: -Infinity, isNested: false };
  if (isByEntry(name) || [OWN.whole, MESSAGE.holes, PRINTED.holes].includes(name)) return measured;
  const values = segment.column(name).values.searchable;
  const { text, ends, count } = values;
  const isField = field !== null || name === OWN.id;
  const leavesAt = field?.isJson ? segment.leafReader(column) : null;
  const numbers = isField ? values.numbers : null;
  for (const key of field?.keys ?? []) tokens.addText(key);

  measured.alphabet = alphabetOf(text);
  measured.isNested = leavesAt !== null && text.includes('{');
  measured.shortest = text.length;
  for (let code = 1; code <= count; code++) {
    const length = (ends[code] as number) - (ends[code - 1] as number);
    if (length < measured.shortest) measured.shortest = length;
    if (length > measured.longest) measured.longest = length;
    if (leavesAt) for (const leaf of leavesAt(code)) tokens.addText(leaf.text);
    // A message that writes out JSON has other words than the leaves: `\nsecond` holds `nsecond`.
    if (isInText || (isField && !leavesAt))
      tokens.addSearchable(text, ends[code - 1] as number, ends[code] as number);
    const number = numbers?.[code] ?? NaN;
    if (number < measured.min) measured.min = number;
    if (number > measured.max) measured.max = number;
  }
  return measured;
}

class PartWriter {
  private readonly small: Uint8Array[] = [];
  private readonly large: Uint8Array[] = [];
  private smallSize = 0;

  add(bytes: Uint8Array): Part {
    if (bytes.length < SMALL_PART_BYTES) {
      this.small.push(bytes);
      return [0, this.smallSize, (this.smallSize += bytes.length)];
    }
    // Columns that change together, such as a pod's name and its labels, have the same codes.
    const same = this.large.findIndex(
      (other) => other.length === bytes.length && Buffer.compare(other, bytes) === 0,
    );
    return [same >= 0 ? same + 1 : this.large.push(bytes), 0, bytes.length];
  }

  finish(): { data: Uint8Array; streams: Stream[] } {
    const plain = [Buffer.concat(this.small), ...this.large];
    const packed = plain.map((bytes) => compress(bytes, BROTLI_QUALITY));
    let end = 1;
    const streams = packed.map((bytes, at): Stream => [
      (end += bytes.length) - bytes.length,
      bytes.length,
      plain[at]?.length ?? 0,
      crc32(bytes),
    ]);
    return { data: Buffer.concat([Uint8Array.of(SEGMENT_FORMAT), ...packed]), streams };
  }
}
