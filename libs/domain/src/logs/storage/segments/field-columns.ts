import { isFields } from '../../line/field-names.js';
import type { LineMetadata, MappedLine } from '../../line/mapped-line.js';
import type { ColumnBuilder, ColumnSet } from './column-builder.js';
import { fieldColumn } from './column-names.js';

/** Keys past this many, or longer than this, share one column, so that they cost no more than their bytes. */
export const MAX_FIELD_COLUMNS = 160;
const MAX_KEY_LENGTH = 200;
const NO_KEY = { '': true };

interface Node {
  id: number;
  keys: readonly string[];
  children: Map<string, Node>;
  text?: ColumnBuilder;
  json?: ColumnBuilder;
}

/** The shown fields or the unshown ones. */
interface Tree {
  root: Node;
  isUnshown: boolean;
  /** The current line's fields that have no column, each as JSON. */
  overflow: string[];
}

/** Puts each field of a line in the column of its path. */
export class FieldColumns {
  /** The columns that got one of the current line's shown texts, in the line's order. */
  readonly cells: ColumnBuilder[] = [];
  /** The fields that the current line shares with its pod, as JSON. */
  shared = '';
  /** The current line's unshown text that has no key. */
  printed: string | null = null;
  /** Equal for lines of one pod that have the same keys in the same order. */
  signature = 0;

  private readonly shown = this.tree(false);
  private readonly unshown = this.tree(true);
  private readonly sharedColumn: ColumnBuilder;
  private readonly sharedCodes = new Map<LineMetadata, number>();
  private nodes = 0;

  constructor(private readonly columns: ColumnSet) {
    this.sharedColumn = columns.named(fieldColumn('shared', []));
  }

  add(row: number, { metadata, unshown, shared }: MappedLine): void {
    const { shown } = this;
    this.cells.length = 0;
    this.printed = null;
    this.signature = shared ? this.sharedColumn.setCode(row, this.sharedCode(shared)) : 0;
    this.shared = shared ? this.sharedColumn.last : '';
    this.addFields(row, shown, shown.root, metadata, shared);
    this.addOverflow(row, shown);
    if (!unshown) return;
    for (const fields of unshown) {
      const isPrinted = this.printed === null && typeof fields[''] === 'string';
      if (isPrinted) this.printed = (fields[''] as string).toWellFormed();
      this.addFields(row, this.unshown, this.unshown.root, fields, isPrinted ? NO_KEY : undefined);
    }
    this.addOverflow(row, this.unshown);
  }

  private sharedCode(shared: LineMetadata): number {
    let code = this.sharedCodes.get(shared);
    if (!code) this.sharedCodes.set(shared, (code = this.sharedColumn.codeOf(JSON.stringify(shared))));
    return code;
  }

  /** Leaves out the keys that `except` has. The path is written once for all the keys under it that have no column. */
  private addFields(
    row: number,
    tree: Tree,
    parent: Node,
    fields: LineMetadata,
    except?: LineMetadata,
  ): void {
    let rare = '';
    for (const key in fields) {
      if (except && Object.hasOwn(except, key)) continue;
      if (!this.addField(row, tree, parent, key, fields[key]))
        rare += `,${JSON.stringify(key)}:${JSON.stringify(fields[key])}`;
    }
    if (rare === '') return;
    const wrap = (json: string, outer: string) => `{${JSON.stringify(outer)}:${json}}`;
    tree.overflow.push(parent.keys.reduceRight(wrap, `{${rare.slice(1)}}`));
  }

  /** False when the field has no column, or the row has a value in it already. */
  private addField(row: number, tree: Tree, parent: Node, key: string, value: unknown): boolean {
    const node = parent.children.get(key) ?? this.addNode(parent, key);
    if (!node) return false;
    if (isFields(value) && hasKeys(value)) {
      this.addFields(row, tree, node, value);
      return true;
    }
    const isText = typeof value !== 'object';
    const column = isText
      ? (node.text ??= this.columns.named(fieldColumn('text', node.keys, tree.isUnshown), key))
      : (node.json ??= this.columns.named(fieldColumn('json', node.keys, tree.isUnshown), key));
    if (column.lastRow === row) return false;
    column.set(row, isText ? `${value as string | number | boolean}` : JSON.stringify(value));
    if (tree.isUnshown) return true;
    this.cells.push(column);
    this.signature = (Math.imul(this.signature, 167) + node.id) | 0;
    return true;
  }

  private addOverflow(row: number, { overflow, isUnshown }: Tree): void {
    if (overflow.length > 0)
      this.columns.named(fieldColumn('overflow', [], isUnshown)).set(row, `[${overflow.splice(0).join()}]`);
  }

  private addNode(parent: Node, key: string): Node | null {
    if (this.nodes === MAX_FIELD_COLUMNS || key.length > MAX_KEY_LENGTH) return null;
    const node = { id: ++this.nodes, keys: [...parent.keys, key], children: new Map<string, Node>() };
    parent.children.set(key, node);
    return node;
  }

  private tree(isUnshown: boolean): Tree {
    return { root: { id: 0, keys: [], children: new Map() }, isUnshown, overflow: [] };
  }
}

function hasKeys(fields: LineMetadata): boolean {
  for (const _key in fields) return true;
  return false;
}
