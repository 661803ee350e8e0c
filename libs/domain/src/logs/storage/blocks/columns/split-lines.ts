import { Buffer } from 'node:buffer';
import { MAX_LINE_BYTES } from '../../../line/line-limit.js';
import { bytesOfLine, packLines, type PackedLines } from '../../../line/packed-lines.js';
import { encodeRows } from '../rows.js';
import { joinBytes, VarintWriter } from '../varint.js';
import { encodeColumn } from './column.js';
import { ShapeTree } from './shape-tree.js';
import { UNSPLIT } from './shape.js';

const OPENING_BRACE = 0x7b;

/** Cuts lines into the parts that `ColumnarLines` reads: the index, the unsplit lines, and a column for each key. */
export function splitLines(lines: PackedLines): Uint8Array[] {
  const { bytes, ends } = lines;
  const tree = new ShapeTree(bytes);
  const shapeNumbers = new Uint8Array(ends.length);
  const spans: number[][] = [];
  const whole: Uint8Array[] = [];
  for (let index = 0, start = 0; index < ends.length; start = (ends[index++] as number) + 1) {
    const end = ends[index] as number;
    const maySplit = bytes[start] === OPENING_BRACE && end - start <= MAX_LINE_BYTES;
    const shape = (shapeNumbers[index] = maySplit ? tree.cut(start, end) : UNSPLIT);
    while (spans.length < tree.columnCount) spans.push([]);
    if (shape === UNSPLIT) whole.push(bytesOfLine(lines, index));
    else
      for (let at = 0, { values } = tree; at < 3 * tree.valueCount; at += 3)
        (spans[values[at] as number] as number[]).push(values[at + 1] as number, values[at + 2] as number);
  }

  const unsplit = whole.length === ends.length ? lines : packLines(whole);
  const columns = spans.map((each) => encodeColumn(tree.words, each));
  const shapes = tree.shapes.map(({ text }) => `${text}\n`).join('');
  const index = new VarintWriter().write(ends.length).write(bytes.length);
  index.write(whole.length).write(unsplit.bytes.length).write(columns.length);
  for (const { alphabet } of columns) index.write(alphabet);
  index.write(tree.shapes.length);
  for (const shape of tree.shapes) {
    index.write(shape.text.length).write(shape.columns.length);
    for (const column of shape.columns) index.write(column);
  }
  return [
    joinBytes([index.bytes(), shapeNumbers, Buffer.from(shapes, 'latin1')]),
    encodeRows(unsplit),
    ...columns.map(({ stored }) => stored),
  ];
}
