import { Buffer } from 'node:buffer';
import { decodeText } from '../../line/bytes.js';
import { mayBeShipped } from '../../line/envelopes/json-envelope.js';
import { usesOfKey } from '../../line/field-names.js';
import { parseFields } from '../../line/formats/lenient-json.js';
import { LineMapper } from '../../line/line-mapper.js';
import { PLAIN_LINES } from '../../line/line-settings.js';
import { BoundedCache } from '../../storage/blocks/bounded-cache.js';
import type { ColumnarLines } from '../../storage/blocks/columns/columnar-lines.js';
import { sampleOf, UNSPLIT } from '../../storage/blocks/columns/shape.js';
import { ownPartNamed, pathTest, valuesReader } from '../filter/field-values.js';

/** For each field: its value in a line whose values are the numbers of their holes, or null when it is absent. */
type Samples = (number | string | null)[];

/** Where one field's value is in the lines of one shape. */
interface Hole {
  column: ColumnValues;
  /** It is the column's nth value in that line. */
  nth: number;
  isString: boolean;
}

const NO_VALUES: unknown[] = [];
const KEPT_BYTES = 1024 * 1024;
/** By fields and shape. Every block of a project has much the same shapes. */
const knownSamples = new BoundedCache<{ samples: Samples | null }>(KEPT_BYTES);

/**
 * Finds which hole of a shape has a field's value, by mapping a line of that shape whose values are the numbers of
 * their holes. The mapper's rules are therefore not repeated here.
 */
export class FieldLocator {
  private readonly name: string;

  constructor(private readonly fields: readonly string[]) {
    this.name = JSON.stringify(fields);
  }

  /** Null when the lines of this shape must be parsed. */
  samplesIn(shape: string): Samples | null {
    const key = this.name + shape;
    let known = knownSamples.get(key);
    if (!known)
      knownSamples.set(key, (known = { samples: this.read(sampleOf(shape)) }), 2 * key.length + 200);
    return known.samples;
  }

  private read(text: string): Samples | null {
    const { fields } = this;
    if (fields.length === 0) return [];
    const parsed = parseFields(text);
    if (!parsed || mayBeShipped(parsed) || fields.some(ownPartNamed)) return null;
    // Whether such a key stays a field, or becomes the line's time or level, depends on its value.
    const mayBeTaken = (key: string) => usesOfKey(key) && fields.some((field) => pathTest(field)(`.${key}`));
    if (Object.keys(parsed).some(mayBeTaken)) return null;
    const line = new LineMapper(PLAIN_LINES).mapPlain(Buffer.from(text));
    const samples = fields.map((field) => valuesReader(field)(line));
    const isHole = (value: unknown) => typeof value === 'string' || typeof value === 'number';
    if (!samples.every((values) => values.length <= 1 && values.every(isHole))) return null;
    return samples.map(([value]) => value ?? null) as Samples;
  }
}

/** Reads fields of one block's lines from their columns, with no line put together or parsed. */
export class ColumnFields {
  /** By shape number, and then by field. */
  private readonly holes: ((Hole | null)[] | null)[];

  constructor(
    locator: FieldLocator,
    private readonly lines: ColumnarLines,
  ) {
    const opened: (ColumnValues | undefined)[] = [];
    const shapes = decodeText(lines.shapes.bytes).split('\n');
    this.holes = lines.columnsOfShape.map((columns, shape) => {
      const holeOf = (sample: number | string): Hole => {
        const number = columns[Number(sample)] as number;
        const nth = columns.slice(0, Number(sample)).filter((each) => each === number).length;
        const column = (opened[number] ??= new ColumnValues(lines, number));
        return { column, nth, isString: typeof sample === 'string' };
      };
      const samples = shape === UNSPLIT ? null : locator.samplesIn(shapes[shape - 1] as string);
      return samples && samples.map((sample) => (sample === null ? null : holeOf(sample)));
    });
  }

  /** Fills in each field's values. False when the line must be parsed. */
  read(index: number, values: unknown[][]): boolean {
    const holes = this.holes[this.lines.shapeNumbers[index] as number];
    if (!holes) return false;
    for (let at = 0; at < holes.length; at++) {
      const hole = holes[at];
      values[at] = hole ? hole.column.at(index, hole) : NO_VALUES;
    }
    return true;
  }
}

/** Each entry of a column is decoded once. */
class ColumnValues {
  private readonly entryNumbers: readonly number[];
  private readonly firstValues: readonly number[];
  private readonly entries: string[];
  private readonly decoded: (unknown[] | undefined)[];

  constructor(lines: ColumnarLines, number: number) {
    const { entries, values } = lines.column(number);
    this.entryNumbers = values;
    this.firstValues = lines.firstValuesIn(number);
    this.entries = decodeText(entries.bytes).split('\n');
    this.decoded = new Array<unknown[] | undefined>(2 * this.entries.length).fill(undefined);
  }

  at(index: number, { nth, isString }: Hole): unknown[] {
    const entry = this.entryNumbers[(this.firstValues[index] as number) + nth] as number;
    return (this.decoded[2 * entry + Number(isString)] ??= [
      valueOf(this.entries[entry] as string, isString),
    ]);
  }
}

/** As `parseFields` reads it. */
function valueOf(json: string, isString: boolean): unknown {
  if (isString) return json.includes('\\') ? JSON.parse(`"${json}"`) : json;
  const number = Number(json);
  return Math.abs(number) > Number.MAX_SAFE_INTEGER ? json : number;
}
