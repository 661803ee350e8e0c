import { latin1 } from '../../../line/bytes.js';
import { parseFields } from '../../../line/formats/lenient-json.js';
import { isSame } from './column.js';
import { endOfNumber, endOfString, startsNumber } from './json-values.js';
import { HOLE, MAX_SHAPES, sampleOf, UNSPLIT } from './shape.js';

/** Past these, lines are kept whole. They bound the work for lines whose keys are all different. */
const MAX_BRANCHES = 4096;
const MAX_VALUES_IN_LINE = 256;
const MAX_BYTES_BETWEEN_VALUES = 1024;

const BETWEEN = String.raw`(?:[ \t\r{}[\],:]|"(?:[^"\\\n]|\\.)*"(?=[ \t\r]*:)|true|false|null)*`;
const AFTER_STRING = new RegExp(String.raw`^"(?![ \t\r]*:)${BETWEEN}"?`);
const AFTER_OTHER = new RegExp(`^${BETWEEN}"?`);
const LAST_KEY = /"((?:[^"\\]|\\.)*)"[ \t\r]*:[^:]*$/;

/** The bytes between two values, and what follows them. */
interface Branch {
  /** Where the first line that had these bytes holds them. */
  offset: number;
  length: number;
  then: 'string' | 'number' | 'end';
  /** The column of the value that follows; at the end, the line's shape number. */
  number: number;
  key: string;
  parent: Branch | null;
  branches: Branch[];
}

export interface Shape {
  /** One character for each byte. */
  text: string;
  /** The column of each hole. */
  columns: number[];
}

/** Learns the shapes of a run of lines. A line of a known shape is cut by comparing bytes, with no parsing. */
export class ShapeTree {
  /** Shape number 1 comes first. */
  readonly shapes: Shape[] = [];
  /** For each value of the line that was cut last: its column, start and end. */
  readonly values = new Int32Array(3 * MAX_VALUES_IN_LINE);
  valueCount = 0;
  readonly words: DataView;

  private readonly root = branchOf(null, 0, 0, 'number');
  private readonly columnsByKey = new Map<string, number>();
  private branchCount = 0;

  constructor(private readonly bytes: Uint8Array) {
    this.words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get columnCount(): number {
    return this.columnsByKey.size;
  }

  /** Gives the line's shape number, and fills in `values`. */
  cut(start: number, end: number): number {
    const { bytes, values } = this;
    let parent = this.root;
    for (let at = start, count = 0; at >= 0 && count < MAX_VALUES_IN_LINE; count++) {
      const branch = this.known(parent, at, end) ?? this.learn(parent, at, end);
      if (!branch) break;
      this.valueCount = count;
      if (branch.then === 'end') return branch.number;
      values[3 * count] = branch.number;
      values[3 * count + 1] = at += branch.length;
      values[3 * count + 2] = at =
        branch.then === 'string' ? endOfString(bytes, this.words, at) : endOfNumber(bytes, at);
      parent = branch;
    }
    return UNSPLIT;
  }

  private known({ branches }: Branch, start: number, end: number): Branch | undefined {
    for (let at = 0; at < branches.length; at++) {
      const branch = branches[at] as Branch;
      const { then, length } = branch;
      const fits =
        then === 'end'
          ? start + length === end
          : start + length < end && (then === 'string' || startsNumber(this.bytes[start + length]));
      if (fits && isSame(this.words, branch.offset, start, length)) return branch;
    }
    return undefined;
  }

  private learn(parent: Branch, start: number, end: number): Branch | null {
    if (this.branchCount === MAX_BRANCHES || this.shapes.length === MAX_SHAPES) return null;
    const rest = this.textAt(start, Math.min(end - start, MAX_BYTES_BETWEEN_VALUES));
    const [text = ''] = (parent.then === 'string' ? AFTER_STRING : AFTER_OTHER).exec(rest) ?? [];
    const isEnd = start + text.length === end;
    const opensString = text.length > 1 && text.endsWith('"');
    if (text === '' || !(isEnd || opensString || startsNumber(this.bytes[start + text.length]))) return null;

    const branch = branchOf(parent, start, text.length, isEnd ? 'end' : opensString ? 'string' : 'number');
    branch.key = LAST_KEY.exec(parent.then === 'string' ? text.slice(1) : text)?.[1] ?? parent.key;
    branch.number = isEnd ? this.addShape(branch) : this.columnOf(branch.key);
    parent.branches.push(branch);
    this.branchCount++;
    return branch;
  }

  /** Each value is checked as it is cut, so a line is valid JSON when its shape is. */
  private addShape(last: Branch): number {
    const path: Branch[] = [];
    for (let branch = last; branch.parent; branch = branch.parent) path.unshift(branch);
    const text = path
      .map(({ offset, length }) => this.textAt(offset, length))
      .join(String.fromCharCode(HOLE));
    const isValid =
      path.length === text.split(String.fromCharCode(HOLE)).length && parseFields(sampleOf(text));
    return isValid
      ? this.shapes.push({ text, columns: path.slice(0, -1).map(({ number }) => number) })
      : UNSPLIT;
  }

  private columnOf(key: string): number {
    const column = this.columnsByKey.get(key) ?? this.columnsByKey.size;
    this.columnsByKey.set(key, column);
    return column;
  }

  private textAt(offset: number, length: number): string {
    return latin1(this.bytes.subarray(offset, offset + length));
  }
}

function branchOf(parent: Branch | null, offset: number, length: number, then: Branch['then']): Branch {
  return { offset, length, then, number: UNSPLIT, key: '', parent, branches: [] };
}
