import { decimalNumber } from '@bls/protocol';
import { isFields } from '../line/field-names.js';
import type { MappedLine } from '../line/mapped-line.js';
import { searchableText } from '../line/searchable-text.js';
import { characterTable } from '../storage/segments/characters.js';

/** Stands between the texts of a line. No folded text holds it. */
export const TEXT_SEPARATOR = '\x1f';
const SEPARATOR_SYMBOL = 0x241f;

/** `unshown` is added to the kind of a field that a search finds though the line does not show it. */
export const FIELD_KIND = { text: 0, number: 1, null: 2, object: 3, unshown: 4 } as const;

/** Paths repeat for every value, so only this much of the end of one is kept. */
export const MAX_PATH_LENGTH = 256;
/** A line's paths and objects may take this many times its size. Later values are kept as text alone. */
export const MAX_FIELD_GROWTH = 32;
const FREE_FIELD_LENGTH = 2048;
const MOST_FLAT_FIELDS = 64;

/** `toUpperCase` folds a text without any of these as the table does, and several times as fast. */
const NEEDS_TABLE = /[^\t\n\r -~\u2e80-\u9fff\uff01-\uff0f\uff1a-\uff20]/;

const MAY_BE_NUMBER = /^\s*[\d+.-]/;

/** Texts that a search takes for equal, letter case included, have the same folded text. */
export function foldedText(text: string): string {
  if (!NEEDS_TABLE.test(text)) return text.toUpperCase();
  const [plain, table] = [searchableText(text), characterTable()];
  let folded = '';
  for (let at = 0; at < plain.length; at++)
    folded += String.fromCharCode(
      plain[at] === TEXT_SEPARATOR ? SEPARATOR_SYMBOL : (table[plain.charCodeAt(at)] ?? 0) & 0xffff,
    );
  return folded;
}

/** As `numberIn`, for a text that is folded already. NaN when it writes no number. */
export function foldedNumber(folded: string): number {
  return (MAY_BE_NUMBER.test(folded) ? decimalNumber(folded.trim()) : null) ?? NaN;
}

/** One object for each path, so that work on a path can be remembered. */
export interface FieldPath {
  /** Dotted, as written. */
  readonly path: string;
  /** Folded, after a dot, so that a field's name is any end of it that starts with a dot. */
  readonly name: string;
}

interface PathNode extends FieldPath {
  readonly foldedKey: string;
  readonly children: Map<string, PathNode>;
}

export interface SearchableField {
  path: FieldPath;
  /** As a group's key shows it. */
  value: string;
  kind: number;
  /** NaN when the value is no number. */
  number: number;
}

/** All that the term matcher compares in a line, worked out ahead, so that a database only has to compare. */
export interface SearchableLine {
  /** Each item of a list is a field of its own. */
  fields: SearchableField[];
  /** Folded and joined: one text for each field, then the message, then the keys. */
  text: string;
  messageNumber: number;
  /** The shown fields are scalars with different names and no dots, so a name fits at most one. */
  isFlat: boolean;
}

/** Remembers the paths that it has met, so use one for a bounded number of lines. */
export class LineFlattener {
  private readonly root: PathNode = { path: '', name: '', foldedKey: '', children: new Map() };
  private line: SearchableLine = { fields: [], text: '', messageNumber: NaN, isFlat: true };
  private message = '';
  private otherTexts = '';
  private room = 0;

  flatten({ message, metadata, unshown }: MappedLine, size: number): SearchableLine {
    this.message = foldedText(message);
    this.line = { fields: [], text: '', messageNumber: foldedNumber(this.message), isFlat: true };
    this.otherTexts = '';
    this.room = size * MAX_FIELD_GROWTH + FREE_FIELD_LENGTH;
    this.addKeys(metadata, this.root, 0);
    for (const fields of unshown ?? []) this.addKeys(fields, this.root, FIELD_KIND.unshown);
    this.line.text += this.message + this.otherTexts;
    return this.line;
  }

  private addKeys(fields: Record<string, unknown>, parent: PathNode, addedKind: number): void {
    for (const key in fields) {
      const node = parent.children.get(key) ?? this.addNode(parent, key);
      if (key !== '') this.otherTexts += TEXT_SEPARATOR + node.foldedKey;
      this.addValue(fields[key], node, addedKind);
    }
  }

  private addValue(value: unknown, node: PathNode, addedKind: number): void {
    if (Array.isArray(value)) return value.forEach((item) => this.addValue(item, node, addedKind));
    if (!isFields(value)) {
      const kind = value === null ? 'null' : typeof value === 'number' ? 'number' : 'text';
      const text = String(value);
      const folded = foldedText(text);
      const number = typeof value === 'number' ? value : foldedNumber(folded);
      return this.addField(node, text, folded, FIELD_KIND[kind] + addedKind, number);
    }
    if (this.room > 0) {
      const json = JSON.stringify(value);
      this.room -= json.length;
      // An object has no text of its own, so its place among the texts repeats one that the line has.
      this.addField(node, json, node.foldedKey || this.message, FIELD_KIND.object + addedKind, NaN);
    }
    this.addKeys(value, node, addedKind);
  }

  private addField(path: PathNode, value: string, folded: string, kind: number, number: number): void {
    const { line } = this;
    this.room -= 2 * path.name.length;
    if (this.room < 0) return void (this.otherTexts += TEXT_SEPARATOR + folded);
    if (line.isFlat && kind < FIELD_KIND.unshown)
      line.isFlat =
        kind !== FIELD_KIND.object &&
        line.fields.length < MOST_FLAT_FIELDS &&
        !path.path.includes('.') &&
        !line.fields.some((field) => field.path.name === path.name);
    line.fields.push({ path, value, kind, number });
    line.text += folded + TEXT_SEPARATOR;
  }

  private addNode(parent: PathNode, key: string): PathNode {
    const foldedKey = foldedText(key);
    const node = {
      path: (parent === this.root ? key : `${parent.path}.${key}`).slice(-MAX_PATH_LENGTH),
      name: `${parent.name}.${foldedKey}`.slice(-MAX_PATH_LENGTH),
      foldedKey,
      children: new Map<string, PathNode>(),
    };
    parent.children.set(key, node);
    return node;
  }
}
