import { LRUCache } from 'lru-cache';
import { isFields } from '../../line/field-names.js';
import { pathTo } from './column-names.js';

/** A key or a value inside a JSON column's value. Each item of a list is a value under the list's own path. */
export interface Leaf {
  kind: 'key' | 'text' | 'null' | 'object';
  path: string;
  text: string;
}

const LEAF_BYTES = 150;

/** Every segment of a pod holds the same shared fields, so they are parsed once. */
const known = new LRUCache<string, readonly Leaf[]>({
  maxSize: 8 * 1024 * 1024,
  sizeCalculation: (leaves, key) => 2 * key.length + leafBytes(leaves),
});

export function leafBytes(leaves: readonly Leaf[]): number {
  return (leaves.length + 1) * LEAF_BYTES;
}

export function leavesOf(path: string, json: string): readonly Leaf[] {
  const key = `${path.length} ${path}${json}`;
  let leaves = known.get(key);
  if (!leaves) known.set(key, (leaves = addLeaves(JSON.parse(json), path, [])));
  return leaves;
}

function addLeaves(value: unknown, path: string, leaves: Leaf[]): Leaf[] {
  if (Array.isArray(value)) for (const item of value) addLeaves(item, path, leaves);
  else if (!isFields(value))
    leaves.push({ kind: value === null ? 'null' : 'text', path, text: String(value) });
  else {
    leaves.push({ kind: 'object', path, text: '' });
    for (const key in value) {
      if (key !== '') leaves.push({ kind: 'key', path, text: key });
      addLeaves(value[key], pathTo(path, key), leaves);
    }
  }
  return leaves;
}
