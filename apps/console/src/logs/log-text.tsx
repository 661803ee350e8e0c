import { createContext, use } from 'react';
import { colouredRuns } from './colour-codes.js';

/** A one-letter search in a very long line must not make a hundred thousand elements. */
const MOST_MARKS = 200;

export const Highlighter = createContext<RegExp | null>(null);

/** A producer's text, with its colour codes shown and the searched text marked, also across two colours. */
export function LogText({ text }: { text: string }) {
  const highlighter = use(Highlighter);
  const runs = colouredRuns(text);
  const found = highlighter
    ? runs
        .map((run) => run.text)
        .join('')
        .matchAll(highlighter)
    : [];
  const edges = [0];
  for (const { index, 0: match } of found)
    if (edges.push(index, index + match.length) > 2 * MOST_MARKS) break;

  let next = 0;
  return runs.map((run, key) => {
    const offset = next;
    next += run.text.length;
    // The edges cut the whole text into pieces, of which every second one is a match.
    const within = edges.map((edge) => Math.max(edge - offset, 0));
    const pieces = within.map((start, index) => run.text.slice(start, within[index + 1]));
    return (
      <span key={key} className={run.className || undefined}>
        {pieces.map((piece, index) => (piece && index % 2 ? <mark key={index}>{piece}</mark> : piece))}
      </span>
    );
  });
}
