import { ENTRY_SEPARATOR, entryReader, OWN, withQuoting, type EntryPart, type Segment } from '@bls/domain';
import type { RowStreams } from './schema.js';
import { SEPARATOR } from './row-layout.js';

// The column `shape` lists the parts of a line as JSON, each with a comma before it. A part is a literal, or the quoting
// of a hole. The lines of one pod and kind have the same shape. The column `holes` says what fills each hole.

/** Larger numbers are the later texts of the column `text`. */
export const FILLER = { piece: 0, id: 1, messageLine: 2, message: 3 };
const LAST_FILLER = 0xffff;

/** What a segment's column has in the current row. */
export interface Slot {
  /** Where the row holds the value. Any other is added to `pieces`. */
  filler: number;
  text: string;
  /** The bytes of `text`, or 0 when they were not counted. */
  size: number;
}

interface Shape {
  json: string;
  size: number;
  holes: (number | { slot: Slot; quoting: number })[];
}

/** Writes the columns from which a row's bytes come back. */
export class ShapeWriter {
  private readonly entries: ReturnType<typeof entryReader>;
  private readonly known = new Map<readonly EntryPart[], Shape>();

  constructor(
    segment: Segment,
    private readonly slots: ReadonlyMap<string, Slot>,
    private readonly streams: RowStreams,
  ) {
    this.entries = entryReader(segment);
  }

  /** A row that has its bytes in `raw` has no parts. */
  write(row: number, isRaw: boolean): void {
    const { firstEntries, partsAt, pieceAt } = this.entries;
    const { holes, pieces, shape, shape_bytes } = this.streams;
    const first = firstEntries[row] as number;
    const end = isRaw ? first : (firstEntries[row + 1] as number);
    const lines = end - first > 1 ? this.slots.get(OWN.message)?.text.split('\n') : undefined;
    let json = '';
    let size = 0;
    for (let entry = first; entry < end; entry++) {
      const own = this.shapeOf(partsAt(entry));
      json += entry > first ? `,${JSON.stringify(ENTRY_SEPARATOR)}${own.json}` : own.json;
      size += own.size + (entry > first ? ENTRY_SEPARATOR.length : 0);
      for (const hole of own.holes) {
        if (typeof hole === 'number') {
          holes[1].uint16(FILLER.piece);
          size += pieces[1].string(pieceAt(hole, entry));
          continue;
        }
        const { slot, quoting } = hole;
        const line = slot.filler === FILLER.message ? lines && (lines[entry - first] ?? '') : undefined;
        const filler =
          line !== undefined ? FILLER.messageLine : slot.filler > LAST_FILLER ? FILLER.piece : slot.filler;
        const text = withQuoting(line ?? slot.text, quoting);
        holes[1].uint16(filler);
        if (filler === FILLER.piece) pieces[1].string(slot.text);
        size += text === slot.text && slot.size > 0 ? slot.size : Buffer.byteLength(text);
      }
    }
    shape[0].string(json);
    holes[0].int64(holes[1].count);
    pieces[0].int64(pieces[1].count);
    shape_bytes[0].int64(size);
  }

  private shapeOf(parts: readonly EntryPart[]): Shape {
    let shape = this.known.get(parts);
    if (shape) return shape;
    const json = parts.map((part) =>
      typeof part === 'object' ? part.quoting : typeof part === 'string' ? part : 0,
    );
    shape = {
      json: `,${JSON.stringify(json).slice(1, -1)}`,
      size: Buffer.byteLength(parts.filter((part) => typeof part === 'string').join('')),
      holes: parts
        .filter((part) => typeof part !== 'string')
        .map((part) =>
          typeof part === 'number'
            ? part
            : { slot: this.slots.get(part.name) as Slot, quoting: part.quoting },
        ),
    };
    this.known.set(parts, shape);
    return shape;
  }
}

export const SHAPE_COLUMNS = 'shape, holes, pieces, id, exact_message, text';
export type StoredShape = [string, number[], string[], string | null, string, string];

/** Gives a function that puts the bytes of rows together. */
export function shapeReader(): (row: StoredShape) => Buffer {
  const known = new Map<string, (string | number)[]>();
  return ([shape, holes, pieces, id, exactMessage, text]) => {
    const [searched, ...values] = text.split(SEPARATOR);
    const message = exactMessage || (searched as string);
    const [fillers, lines] = [['', id, '', message, ...values], message.split('\n')];
    let [parts, pushed, hole, piece, entry] = [known.get(shape), '', 0, 0, 0];
    if (!parts) known.set(shape, (parts = JSON.parse(`[""${shape}]`) as (string | number)[]));
    for (const part of parts) {
      if (part === ENTRY_SEPARATOR) entry++;
      if (typeof part === 'string') {
        pushed += part;
        continue;
      }
      const filler = holes[hole++] as number;
      const value =
        filler === FILLER.piece
          ? pieces[piece++]
          : filler === FILLER.messageLine
            ? lines[entry]
            : fillers[filler];
      pushed += withQuoting(value ?? '', part);
    }
    return Buffer.from(pushed);
  };
}
