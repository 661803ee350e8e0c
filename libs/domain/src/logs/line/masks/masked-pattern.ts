import { MASK } from '@bls/protocol';
import { compilePattern } from '../pattern.js';

/** Stands for one character of a masked value. A mask becomes enough of them for `\w{64}`. */
const HIDDEN = '\uE000';
const STAND_IN = HIDDEN.repeat(64);
const STAND_INS = new RegExp(`${HIDDEN}+`, 'g');

/** The start of a named group; other syntax that matches no character; a class of characters; a literal. */
const PIECE =
  /(\(\?P?<\w+>)|(\(\?[a-zA-Z-]*[:)]|\{\d+,?\d*\}|\\Q.*?(?:\\E|$)|\\[bBAzs]|[()|*+?^$ ])|(\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]|\\[pP](?:\{.*?\}|.)|\\[dDwWS]|\.)|\\x\{.*?\}|\\x..|\\\d{1,3}|\\?./gsu;

/**
 * The groups of a pattern in a line that holds masks. A mask fits whatever the pattern expects in its place, so the
 * line keeps the level, time and fields that it had as pushed.
 */
export function groupsWithMasks(source: string): (text: string) => Record<string, string> | null {
  const inNamedGroup: boolean[] = [];
  const lenient = source.replace(PIECE, (piece: string, named?: string, syntax?: string, set?: string) => {
    if (named || /^\((?:\?.*:)?$/.test(syntax ?? ''))
      inNamedGroup.push(Boolean(named ?? inNamedGroup.at(-1)));
    else if (syntax === ')') inNamedGroup.pop();
    return named || syntax || !(set ?? inNamedGroup.at(-1)) ? piece : `(?:${piece}|${HIDDEN}+)`;
  });
  const pattern = compilePattern(`(?P<whole__>${lenient})`, { mayBeLarge: true });
  return (text) => {
    const { whole__: whole = '', ...groups } = pattern.groups(text.replaceAll(MASK, STAND_IN)) ?? {};
    // A match inside a mask says nothing about the line.
    if (whole.replace(STAND_INS, '') === '') return null;
    return Object.fromEntries(
      Object.entries(groups).map(([name, value]) => [name, value.replace(STAND_INS, MASK)]),
    );
  };
}
