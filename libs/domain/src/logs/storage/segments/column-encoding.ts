import { decodeText } from '../../line/bytes.js';
import type { Meter } from './derived.js';
import { Values } from './values.js';
import { unzigzag, VarintReader, VarintWriter, zigzag } from './varint.js';

/**
 * The low byte of each row's number, then its high byte if any has one. The number is 0 for no value, 1 for the first
 * use of the next value, and else the code plus 1. A column of ids is then all ones, which compress to nothing.
 */
export function encodeCodes(codes: Uint16Array): Uint8Array {
  const rows = codes.length;
  const bytes = new Uint8Array(2 * rows);
  let high = 0;
  for (let row = 0, next = 1; row < rows; row++) {
    const code = codes[row] as number;
    if (code === 0) continue;
    const number = code === next ? (next++, 1) : code + 1;
    bytes[row] = number;
    high |= bytes[rows + row] = number >>> 8;
  }
  return high === 0 ? bytes.subarray(0, rows) : bytes;
}

export function decodeCodes(bytes: Uint8Array, rows: number): Uint16Array {
  const codes = new Uint16Array(rows);
  const isWide = bytes.length > rows;
  for (let row = 0, next = 1; row < rows; row++) {
    const number = (bytes[row] as number) | (isWide ? (bytes[rows + row] as number) << 8 : 0);
    if (number !== 0) codes[row] = number === 1 ? next++ : number - 1;
  }
  return codes;
}

/** Varints for the number of texts and the length of each in UTF-16 units, then the texts as UTF-8. */
export function encodeValues({ text, ends, count }: Values): Uint8Array {
  const lengths = new VarintWriter().write(count);
  for (let code = 1; code <= count; code++)
    lengths.write((ends[code] as number) - (ends[code - 1] as number));
  return Buffer.concat([lengths.bytes(), Buffer.from(text)]);
}

export function decodeValues(bytes: Uint8Array, meter?: Meter): Values {
  const reader = new VarintReader(bytes);
  const ends = new Uint32Array(reader.read() + 1);
  for (let code = 1, end = 0; code < ends.length; code++) ends[code] = end += reader.read();
  return new Values(decodeText(reader.take()), ends, meter);
}

/** A signed varint for each step from the time before. */
export function encodeTimes(times: Float64Array): Uint8Array {
  const steps = new VarintWriter();
  for (let row = 0; row < times.length; row++)
    steps.write(zigzag((times[row] as number) - (row && (times[row - 1] as number))));
  return steps.bytes();
}

export function decodeTimes(bytes: Uint8Array, rows: number): Float64Array {
  const [reader, times] = [new VarintReader(bytes), new Float64Array(rows)];
  for (let row = 0, time = 0; row < rows; row++) times[row] = time += unzigzag(reader.read());
  return times;
}
