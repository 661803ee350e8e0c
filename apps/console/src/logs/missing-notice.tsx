import type { MissingLines } from '@bls/protocol';
import { sum } from '../charts/buckets.js';
import { Notice } from '../controls/index.js';
import { words } from './words.js';

/** Says that an answer lacks stored lines that could not be read. */
export function MissingNotice({ missing = [] }: { missing: MissingLines[] | undefined }) {
  if (missing.length === 0) return null;
  const projects = [...new Set(missing.map(({ project }) => project))].join(', ');
  return <Notice tone="warn">{words.missing(sum(missing.map(({ count }) => count)), projects)}</Notice>;
}
