import type { Explained, Hinted } from '@bls/protocol';
import { Notice } from '../controls/index.js';
import { words } from './words.js';

/** The empty list and the chip of the plain text say these themselves. */
const SAID_ELSEWHERE = ['hint-plain-terms', 'hint-backlog', 'hint-no-lines'];

/** Whether the hint is about lines that the answer lacks, and not about how the search was written. */
export function leavesLinesOut({ why }: Explained): boolean {
  return why === undefined || why[0] === 'hint-undated';
}

export function Hints({ hints = [] }: Hinted) {
  const titleOf = (hint: Explained) => (leavesLinesOut(hint) ? words.someLeftOut : undefined);
  return hints
    .filter(({ why }) => !SAID_ELSEWHERE.includes(String(why?.[0])))
    .map((hint) => <Notice key={hint.reason} title={titleOf(hint)} quote={hint.reason} why={hint.why} />);
}
