import { crc32 } from 'node:zlib';
import { NEWLINE, splitBytes } from '../../line/bytes.js';
import { decompress } from '../segments/brotli.js';
import { VarintReader } from '../segments/varint.js';

const BY_ROW = 1;
/** In format 2, it stands in a shape for each value. */
const HOLE = 1;

/**
 * The lines of a block of format 1 or 2. Throws when they are damaged. Format 1 has varints for the number of lines,
 * their size and the size of the rows, and then the rows under Brotli.
 */
export function olderLines(data: Uint8Array): readonly Uint8Array[] {
  const reader = new VarintReader(data);
  if (reader.read() !== BY_ROW) return linesByField(partsOf(reader));
  const [count, size, rowsSize] = [reader.read(), reader.read(), reader.read()];
  return rowsOf(decompress(reader.take(), rowsSize), count, size);
}

/** Whole lines, and then for each a varint for the number of newlines inside it. */
function rowsOf(rows: Uint8Array, count: number, size: number): readonly Uint8Array[] {
  const innerBreaks = new VarintReader(rows, size);
  let end = -1;
  return Array.from({ length: count }, () => {
    const start = end + 1;
    for (let breaks = innerBreaks.read(); breaks >= 0; breaks--) end = rows.indexOf(NEWLINE, end + 1);
    return rows.subarray(start, end);
  });
}

/** A CRC-32, a list of sizes, a list of compressed sizes, those streams, and one stream of the parts that have none. */
function partsOf(stored: VarintReader): Uint8Array[] {
  const [checksum, checked] = [stored.read(), stored.take()];
  if (checked.length === 0 || crc32(checked) !== checksum)
    throw new RangeError('The block does not match its checksum.');
  const reader = new VarintReader(checked);
  const sizes = reader.readList();
  const streams = reader.readList().map((length) => reader.take(length));
  const smallSize = sizes.reduce((total, size, part) => total + (streams[part]?.length ? 0 : size), 0);
  const small = new VarintReader(decompress(reader.take(), smallSize));
  return streams.map((stream, part) =>
    stream.length ? decompress(stream, sizes[part] ?? 0) : small.take(sizes[part]),
  );
}

/**
 * The index has varints for the number and size of the lines, the same for those that are kept whole, a list to skip,
 * and each shape's size and columns. Then come a byte for each line's shape, which is 0 for a whole one, and the shapes.
 */
function linesByField([
  indexPart = new Uint8Array(),
  wholePart = indexPart,
  ...columnParts
]: Uint8Array[]): readonly Uint8Array[] {
  const index = new VarintReader(indexPart);
  const [count] = [index.read(), index.read()];
  const whole = rowsOf(wholePart, index.read(), index.read()).values();
  index.readList();
  const layouts = Array.from({ length: index.read() }, () => ({
    size: index.read(),
    holes: index.readList(),
  }));
  const shapeNumbers = index.take(count);
  const shapes = layouts.map(({ size, holes }) => ({
    holes,
    literals: splitBytes(index.take(size + 1).subarray(0, size), HOLE),
  }));
  const columns = columnParts.map((part) => valuesOf(part).values());
  return Array.from(shapeNumbers, (number) => {
    const shape = shapes[number - 1];
    if (!shape) return whole.next().value as Uint8Array;
    const valueAfter = (at: number) => columns[shape.holes[at] ?? -1]?.next().value ?? [];
    return Buffer.concat(shape.literals.flatMap((literal, at) => [literal, valueAfter(at)].flat()));
  });
}

/** The number of values, the size of the entries, the entries on lines, and for each value how far back its entry is. */
function valuesOf(column: Uint8Array): Uint8Array[] {
  const reader = new VarintReader(column);
  const [length, entries] = [reader.read(), splitBytes(reader.take(reader.read()), NEWLINE)];
  let next = 0;
  return Array.from({ length }, () => {
    const back = reader.read();
    return entries[back === 0 ? next++ : next - back] as Uint8Array;
  });
}
