import { isFields, numberIn, type LineMetadata, type MappedLine } from '@bls/domain';
import {
  columnOf,
  foldedName,
  KIND,
  lastKeyOf,
  MARKS,
  NAME_MARK,
  searchedText,
  SEPARATOR,
  storedName,
  VALUE_MARK,
} from './row-layout.js';

/** A name is at most 200 characters, so only the end of a path can matter. */
const MAX_PATH_LENGTH = 256;
/** A list's path repeats for each item. The repeats may take this many times the line's size; later items are only text. */
const MAX_GROWTH = 32;
const FREE_LENGTH = 2048;
const MAY_BE_NUMBER = /^\s*[\d+.-]/;

type Kind = keyof typeof KIND;

interface Path {
  path: string;
  folded: string;
  key: string;
  lastKey: string;
  column: number;
  names: Partial<Record<Kind, Buffer>>;
  children: Map<string, Path>;
}

export interface Field {
  path: Path;
  kind: Kind;
  text: string;
  /** NaN when the text is no number. */
  number: number;
}

interface Flattened {
  fields: Field[];
  /** Each has a separator before it. */
  texts: string;
  keys: string;
}

interface Envelope extends Flattened {
  /** The fields that `envelope` can hold, by last key. A name fits at most one of them. */
  single: Map<string, Field>;
  /** By the last keys that the line has too. */
  variants: Map<string, { envelope: Buffer; fields: Field[] }>;
}

const NOT_SHARED: LineMetadata = {};

/** Lists a line's values by path. It remembers the paths and pods that it has met, so use one for each batch. */
export class RowFields {
  private readonly root = newPath('', '', '');
  private readonly envelopes = new WeakMap<LineMetadata, Envelope>();
  private room = 0;

  of({ metadata, unshown, shared = NOT_SHARED }: MappedLine, size: number): Flattened & { envelope: Buffer } {
    this.room = size * MAX_GROWTH + FREE_LENGTH;
    const pod = this.envelopes.get(shared) ?? this.addEnvelope(shared);
    const line: Flattened = { fields: [], texts: '', keys: '' };
    for (const key in metadata)
      if (!Object.hasOwn(shared, key)) this.addKey(line, this.root, key, metadata[key], 'shown');
    for (const fields of unshown ?? []) this.addKeys(line, this.root, fields, 'unshown');

    // Where several paths fit one name, they must lie in one column for the shortest to be picked.
    const rivals: string[] = [];
    for (const { path } of line.fields)
      if (pod.single.has(path.lastKey) && !rivals.includes(path.lastKey)) rivals.push(path.lastKey);
    const { envelope, fields } = pod.variants.get(rivals.join('.')) ?? addVariant(pod, rivals);
    return { fields: line.fields.concat(fields), texts: line.texts, keys: line.keys, envelope };
  }

  private addEnvelope(shared: LineMetadata): Envelope {
    const pod: Envelope = { fields: [], texts: '', keys: '', single: new Map(), variants: new Map() };
    this.addKeys(pod, this.root, shared, 'shown');
    const uses = new Map<string, number>();
    for (const { path } of pod.fields) uses.set(path.lastKey, (uses.get(path.lastKey) ?? 0) + 1);
    for (const field of pod.fields) {
      const { path, kind, text, number } = field;
      const isPlain =
        kind === 'shown' && text !== '' && Number.isNaN(number) && !MARKS.test(path.path + text);
      if (isPlain && uses.get(path.lastKey) === 1) pod.single.set(path.lastKey, field);
    }
    this.envelopes.set(shared, pod);
    return pod;
  }

  private addKeys(to: Flattened, parent: Path, fields: LineMetadata, kind: Kind): void {
    for (const key in fields) this.addKey(to, parent, key, fields[key], kind);
  }

  private addKey(to: Flattened, parent: Path, key: string, value: unknown, kind: Kind): void {
    let path = parent.children.get(key);
    if (!path)
      parent.children.set(
        key,
        (path = newPath(`${parent.path}.${key}`, parent.folded + foldedName(key), key)),
      );
    to.keys += path.key;
    this.addValue(to, path, value, kind);
  }

  private addValue(to: Flattened, path: Path, value: unknown, kind: Kind, isRepeat = false): void {
    if (Array.isArray(value))
      return value.forEach((item, at) => this.addValue(to, path, item, kind, isRepeat || at > 0));
    const hasRoom = !isRepeat || (this.room -= path.path.length) >= 0;
    if (isFields(value)) {
      if (hasRoom) to.fields.push({ path, kind: 'object', text: '', number: NaN });
      return this.addKeys(to, path, value, kind);
    }
    const exact = `${value as string | number | boolean | null}`;
    const text = searchedText(exact);
    to.texts += SEPARATOR + text;
    if (!hasRoom) return;
    const number =
      typeof value === 'number' ? value : ((MAY_BE_NUMBER.test(text) ? numberIn(text) : null) ?? NaN);
    to.fields.push({ path, kind: value === null ? 'null' : text === exact ? kind : 'unshown', text, number });
    if (text !== exact && kind === 'shown') to.fields.push({ path, kind, text: SEPARATOR + exact, number });
  }
}

export function nameOf({ path, kind }: Field): Buffer {
  return (path.names[kind] ??= Buffer.from(storedName(KIND[kind], path.path, path.folded)));
}

function newPath(path: string, folded: string, key: string): Path {
  return {
    path: path.slice(-MAX_PATH_LENGTH),
    folded: folded.slice(-MAX_PATH_LENGTH),
    key: key && SEPARATOR + searchedText(key),
    lastKey: lastKeyOf(folded),
    column: columnOf(folded),
    names: { shown: undefined, unshown: undefined, null: undefined, object: undefined },
    children: new Map(),
  };
}

function addVariant(pod: Envelope, rivals: string[]) {
  const held = new Set([...pod.single].flatMap(([key, field]) => (rivals.includes(key) ? [] : field)));
  const named = [...held].map((field) => NAME_MARK + nameOf(field).toString() + VALUE_MARK + field.text);
  const known = new Set([...held].map(({ text }) => text));
  const others = (pod.texts + pod.keys)
    .split(SEPARATOR)
    .slice(1)
    .filter((text) => !known.has(text));
  const envelope = [...named, ...others.map((text) => NAME_MARK + VALUE_MARK + text)].join('');
  const variant = { envelope: Buffer.from(envelope), fields: pod.fields.filter((field) => !held.has(field)) };
  pod.variants.set(rivals.join('.'), variant);
  return variant;
}
