import { numberIn, type Column, type FieldPlace, type Leaf } from '@bls/domain';
import { countBy, partition } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { Streams } from './native-block.js';
import {
  columnOf,
  KIND,
  lastKeyOf,
  MARKS,
  NAME_MARK,
  PAIR,
  pairsIn,
  searchedText,
  SEPARATOR,
  storedName,
  VALUE_MARK,
} from './row-layout.js';

/** A path as a row stores it. */
interface Name {
  stored: string;
  lastKey: string;
  column: number;
}

/** By the path, with its kind before it. */
const names = new LRUCache<string, Name>({
  max: 10_000,
  memoMethod(key) {
    const path = key.slice(1);
    return { stored: storedName(key.charAt(0), path), lastKey: lastKeyOf(path), column: columnOf(path) };
  },
});

export interface Field {
  name: Name;
  /** Null for an object. */
  text: string | null;
  number: number;
}

/** What one value of a segment's column adds to a row's `text`, `pairs`, `keys` and field columns. */
export interface Cell {
  /** The value as the column has it. */
  exact: string;
  texts: string[];
  pairs: string;
  keys: string;
  fields: Field[];
}

const keyOf = (key: string) => key && SEPARATOR + searchedText(key);

/** A value that is no JSON is one leaf. */
export function cellOf({ keys, paths, isUnshown }: FieldPlace, value: string, leaves: readonly Leaf[]): Cell {
  const cell: Cell = { exact: value, texts: [], pairs: '', keys: keys.map(keyOf).join(''), fields: [] };
  const add = (kind: keyof typeof KIND, path: string, text: string | null = null, number = NaN) =>
    cell.fields.push({ name: names.memo(KIND[kind] + path), text, number });
  for (const path of paths.slice(0, -1)) add('object', path);
  for (const { kind, path, text: exact } of leaves) {
    if (kind === 'key') cell.keys += keyOf(exact);
    else if (kind === 'object' && path !== '') add(kind, path);
    if (kind === 'key' || kind === 'object') continue;
    const [text, number] = [searchedText(exact), numberIn(exact) ?? NaN];
    cell.texts.push(text);
    cell.pairs += pairsIn(text);
    add(kind === 'null' ? kind : isUnshown || text !== exact ? 'unshown' : 'shown', path, text, number);
    if (!isUnshown && text !== exact) add('shown', path, SEPARATOR + exact, number);
  }
  return cell;
}

/** Gives a function that makes the cell of a code, in a column that is no JSON. The cell holds until the next call. */
export function textCells(field: FieldPlace, { values }: Column): (code: number) => Cell {
  const cellWith = (text: string) => cellOf(field, text, [{ kind: 'text', path: field.path, text }]);
  if (searchedText(values.text) !== values.text) return (code) => cellWith(values.at(code));
  const [cell, { numbers }, hasPairs] = [cellWith(''), values, PAIR.test(values.text)];
  const own = cell.fields.at(-1) as Field;
  return (code) => {
    cell.exact = cell.texts[0] = own.text = values.at(code);
    own.number = numbers[code] as number;
    if (hasPairs) cell.pairs = pairsIn(own.text);
    return cell;
  };
}

/** The fields that the lines of a pod share. Most go in `envelope`, and the others in the field columns. */
export class Pod {
  /** The last keys of the fields that `envelope` can hold. A name fits at most one of those. */
  private readonly single = new Set<string>();
  private readonly variants = new LRUCache({ max: 16, memoMethod: (rivals: string) => this.without(rivals) });

  constructor(private readonly cell: Pick<Cell, 'texts' | 'keys' | 'fields'>) {
    const uses = countBy(cell.fields, ({ name }) => `.${name.lastKey}`);
    for (const { name, text, number } of cell.fields) {
      const isPlain = name.stored.startsWith(KIND.shown) && text && Number.isNaN(number);
      const hasMarks = (name.stored.replace(SEPARATOR, '') + text).search(MARKS) >= 0;
      if (isPlain && !hasMarks && uses[`.${name.lastKey}`] === 1) this.single.add(name.lastKey);
    }
  }

  /** Where several paths fit one name, they must lie in one column for the shortest to be picked. */
  beside(fields: readonly Field[]): { envelope: string; fields: Field[] } {
    let rivals = '';
    for (const { name } of fields) if (this.single.has(name.lastKey)) rivals += `.${name.lastKey}`;
    return this.variants.memo(rivals);
  }

  private without(rivals: string) {
    const { cell, single } = this;
    const taken = new Set(rivals.split('.').slice(1));
    const [held, fields] = partition(
      cell.fields,
      ({ name }) => single.has(name.lastKey) && !taken.has(name.lastKey),
    );
    const others = new Set([...cell.texts, ...cell.keys.split(SEPARATOR).slice(1)]);
    for (const { text } of held) others.delete(text as string);
    const entries = [
      ...held.map(({ name, text }) => name.stored + VALUE_MARK + text),
      ...[...others].map((text) => VALUE_MARK + text),
    ];
    return { envelope: ['', ...entries].join(NAME_MARK), fields };
  }
}

/** A query takes the first path in a column that fits a name, and that must be the shortest. */
function inRowOrder({ name: a }: Field, { name: b }: Field): number {
  return (
    a.column - b.column ||
    a.stored.length - b.stored.length ||
    Number(a.stored > b.stored) - Number(a.stored < b.stored)
  );
}

/** Writes the fields of a block's row. A path is written once, however many values a list gives it. */
export function writeFields(columns: readonly Streams[], row: number, fields: Field[]): void {
  fields.sort(inRowOrder);
  for (let at = 0; at < fields.length; at++) {
    const { name, text, number } = fields[at] as Field;
    const next = at + 1 < fields.length ? fields[at + 1]?.name : undefined;
    const {
      0: ends,
      1: paths,
      2: textEnds,
      3: texts,
      4: numberEnds,
      5: numbers,
    } = columns[name.column] as Streams;
    if (ends.count < row) ends.emptyUpTo(row, paths.count);
    if (text !== null) {
      texts.string(text);
      numbers.float64(number);
    }
    if (next?.column === name.column && next.stored === name.stored) continue;
    paths.string(name.stored);
    textEnds.int64(texts.count);
    numberEnds.int64(texts.count);
    if (next?.column !== name.column) ends.int64(paths.count);
  }
}
