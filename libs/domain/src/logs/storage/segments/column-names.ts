import { LRUCache } from 'lru-cache';

/** The columns that hold no field. Their names are stored. */
export const OWN = {
  id: '#id',
  level: '#level',
  message: '#message',
  errorGroup: '#errorGroup',
  instance: '#instance',
  version: '#version',
  /** See `line-shapes.ts`. */
  whole: '#whole',
  entries: '#entries',
  shape: '@shape',
  envelope: '@envelope',
} as const;

/** The columns of a text that is stored as templates. See `text-templates.ts`. */
export interface TextColumns {
  template: string;
  holes: string;
  /** A piece's number follows it. */
  pieces: string;
}

export const MESSAGE: TextColumns = { template: OWN.message, holes: '#holes', pieces: '#' };
/** The line as it was printed, where the message is only a part of it, as in logfmt. A search looks at it too. */
export const PRINTED: TextColumns = { template: '#printed', holes: '#printedHoles', pieces: '#p' };

export const entryPiece = (nth: number) => `@${nth}`;

/** Such a column has a code for each entry as it was pushed. A row, such as a stack trace, can be many entries. */
export const isByEntry = (name: string) => name[0] === '@';

/** A field's column holds plain text, or else JSON: lists and nulls, a pod's shared fields, or the rare keys. */
const KINDS = { text: 't', json: 'j', shared: 's', overflow: 'o', extracted: 'x' } as const;
export type FieldKind = keyof typeof KINDS;

export interface FieldName {
  keys: readonly string[];
  /** For each key, the path that ends in it. */
  paths: readonly string[];
  /** Empty where the values are whole objects of fields. */
  path: string;
  isJson: boolean;
  isExtracted: boolean;
  /** A search finds it, though the line does not show it. */
  isUnshown: boolean;
}

/** A name in a query has at most 200 characters, and is compared with the end of a path. */
const MAX_PATH_LENGTH = 256;

/** A path has a dot before each key. */
export function pathTo(parent: string, key: string): string {
  return `${parent}.${key}`.slice(-MAX_PATH_LENGTH);
}

export function fieldColumn(kind: FieldKind, keys: readonly string[], isUnshown = false): string {
  return (isUnshown ? KINDS[kind].toUpperCase() : KINDS[kind]) + JSON.stringify(keys);
}

const parsed = new LRUCache<string, FieldName>({ max: 20_000, memoMethod: parse });

/** Null for a column that holds no field. */
export function fieldOf(column: string): FieldName | null {
  return column[1] === '[' ? parsed.memo(column) : null;
}

function parse(column: string): FieldName {
  const keys = JSON.parse(column.slice(1)) as string[];
  const kind = column.charAt(0).toLowerCase();
  let path = '';
  const paths = keys.map((key) => (path = pathTo(path, key)));
  const isExtracted = kind === KINDS.extracted;
  return {
    keys,
    paths,
    path,
    isJson: kind !== KINDS.text && !isExtracted,
    isExtracted,
    isUnshown: kind !== column[0],
  };
}
