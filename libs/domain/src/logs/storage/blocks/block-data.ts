import type { PackedLines } from '../../line/packed-lines.js';
import { BY_FIELD, BY_ROW, readFormat, type BlockFormat } from './block-format.js';
import { compress, decompress } from './brotli.js';
import { ColumnarLines } from './columns/columnar-lines.js';
import { CompressedParts, compressParts } from './columns/compressed-parts.js';
import { splitLines } from './columns/split-lines.js';
import { decodeRows, encodeRows } from './rows.js';
import { joinBytes, VarintReader, VarintWriter } from './varint.js';

/** The next two save under a tenth of the memory, for twice the CPU. */
const BROTLI_QUALITY_OF_ROWS = 1;

/**
 * Starts with the format. By field, the compressed parts follow. By row, three varints do (the number of lines, their
 * size, the size of the rows), and then the rows under Brotli.
 */
export function encodeBlockData(lines: PackedLines, format: BlockFormat): Uint8Array {
  const header = new VarintWriter().write(format);
  if (format === BY_FIELD) return joinBytes([header.bytes(), ...compressParts(splitLines(lines))]);
  const rows = encodeRows(lines);
  header.write(lines.ends.length).write(lines.bytes.length).write(rows.length);
  return joinBytes([header.bytes(), compress(rows, BROTLI_QUALITY_OF_ROWS)]);
}

export function decodeBlockData(data: Uint8Array): PackedLines {
  const reader = new VarintReader(data);
  if (readFormat(reader, BY_FIELD) === BY_ROW) {
    const [count, linesSize, rowsSize] = [reader.read(), reader.read(), reader.read()];
    return decodeRows(decompress(reader.take(), rowsSize), count, linesSize);
  }
  const parts = new CompressedParts(reader);
  return new ColumnarLines((part) => parts.at(part));
}

/** Splits lines that are not yet by field. */
export function linesByField(lines: PackedLines): ColumnarLines {
  if (lines instanceof ColumnarLines) return lines;
  const parts = splitLines(lines);
  return new ColumnarLines((part) => parts[part] as Uint8Array);
}
