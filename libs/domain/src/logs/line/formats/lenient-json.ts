import { isRespelt, jsonTokens } from '../../../text/index.js';
import { isFields } from '../field-names.js';

export const MAX_LINE_NESTING = 64;

type Fields = Record<string, unknown>;

/**
 * Reads a JSON object as loggers write it: `NaN` and `Infinity` are allowed, and they and integers too
 * large for a double become text. Null when the text is anything else, or nests too deep.
 */
export function parseFields(text: string): Fields | null {
  const strict = parseStrictly(text);
  const fault = strict ? faultIn(strict, MAX_LINE_NESTING) : 'number';
  if (fault !== 'number') return fault === null ? strict : null;

  let [quoted, done] = ['', 0];
  for (const { 0: token, index } of jsonTokens(text)) {
    if (!losesMeaning(token)) continue;
    quoted += `${text.slice(done, index)}"${token}"`;
    done = index + token.length;
  }
  const lenient = done === 0 ? null : parseStrictly(quoted + text.slice(done));
  return lenient && faultIn(lenient, MAX_LINE_NESTING) === null ? lenient : null;
}

/** Reads the start of an object whose end was cut off: the value under way is closed, or else left out. */
export function parseCutFields(text: string): Fields | null {
  const whole = text.replace(/\\(?:u[\da-f]{0,3})?$/i, '');
  let closers = '';
  let atLastComma = { end: 0, closers };
  for (const { 0: token, index } of jsonTokens(whole)) {
    if (token === '{' || token === '[') closers = (token === '{' ? '}' : ']') + closers;
    else if (token === '}' || token === ']') closers = closers.slice(1);
    else if (token === ',') atLastComma = { end: index, closers };
    if (closers.length > MAX_LINE_NESTING) return null;
  }
  return (
    parseFields(whole + closers) ??
    parseFields(`${whole}"${closers}`) ??
    parseFields(whole.slice(0, atLastComma.end) + atLastComma.closers)
  );
}

/** The end of a number that JavaScript writes another way: `19.90`, `1e3`. It looks back, because ends are rare. */
const RESPELT_END = /[\d ][,}\]](?<=(?:\.\d{0,20}0|[:[,] ?-?[\d.]{1,24}[eE][+-]?\d{1,3}) ?.)/;

/** The numbers of a JSON object that parsing respells, as they were written, by key. Null when there are none. */
export function numbersAsWritten(text: string): Fields | null {
  if (!RESPELT_END.test(text)) return null;
  const numbers = new Map<string, string[]>();
  let [key, previous] = ['', ''];
  for (const [token] of jsonTokens(text)) {
    if (token === ':') key = previous.slice(1, -1);
    previous = token;
    if (!isRespelt(token)) continue;
    if (!numbers.get(key)?.push(token)) numbers.set(key, [token]);
  }
  return numbers.size > 0 ? Object.fromEntries(numbers) : null;
}

function parseStrictly(text: string): Fields | null {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : null;
  } catch (error) {
    if ((error as Error).name === 'SyntaxError') return null;
    throw error;
  }
}

function losesMeaning(token: string): boolean {
  return token === 'NaN' || Math.abs(Number(token)) > Number.MAX_SAFE_INTEGER;
}

function faultIn(container: object, levels: number): 'number' | 'nesting' | null {
  if (levels === 0) return 'nesting';
  for (const key in container) {
    const value = (container as Fields)[key];
    if (typeof value === 'number') {
      if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return 'number';
    } else if (typeof value === 'object' && value !== null) {
      const fault = faultIn(value, levels - 1);
      if (fault) return fault;
    }
  }
  return null;
}
