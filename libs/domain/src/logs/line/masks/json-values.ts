import { jsonTokens } from '../../../text/index.js';
import { MAX_LINE_NESTING } from '../formats/lenient-json.js';
import { unescaped } from './decoded-text.js';

const VALUE = /^(?:["{[]|(?:-?\d[\d.eE+-]*|true|false|null|NaN|-?Infinity)$)/;
/** Only the end of a path can be named, and a long one would be copied for each of its values. */
const MAX_PATH_LENGTH = 500;

/**
 * Visits the keys and values of the object at `from`, as they were written. A token is a string with its quotes, a
 * word, or the bracket that opens a value. A value's path starts with a dot, and a key's is empty. `visit` may give an
 * offset to go on from. Gives where the object ends, or stops being JSON.
 */
export function readJson(
  text: string,
  from: number,
  visit: (token: string, start: number, path: string) => number | undefined,
): number {
  const open: { path: string; isObject: boolean }[] = [];
  let [path, previous, skipTo, keyStart] = ['', '', 0, 0];
  for (const { 0: token, index } of jsonTokens(text, from)) {
    if (index < skipTo) continue;
    const outer = open.at(-1);
    if (token === '}' || token === ']') {
      path = open.pop()?.path ?? '';
      if (open.length === 0) return index + 1;
    } else if (token[0] === '"' && outer?.isObject && previous !== ':') {
      visit(token, (keyStart = index), '');
      path = `${outer.path}.${unescaped(token.slice(1, -1)).text}`.slice(-MAX_PATH_LENGTH);
    } else if (token !== ',' && token !== ':') {
      // What is no JSON after a key is left to be read as text, with that key.
      if (!VALUE.test(token) || open.length > MAX_LINE_NESTING * 2)
        return previous === ':' ? keyStart : index;
      skipTo = (outer && visit(token, index, path)) ?? 0;
      if (skipTo === 0 && (token === '{' || token === '[')) open.push({ path, isObject: token === '{' });
    }
    previous = token;
  }
  return text.length;
}
