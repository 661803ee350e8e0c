// `JSON.parse` rounds long numbers and refuses a text that was cut. These functions read JSON as it was written.

/** A string, as a part of a regular expression. The closing quote is optional, so an open string costs one pass. */
export const QUOTED = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"?`;

const TOKEN = new RegExp(String.raw`${QUOTED}|[{}[\],:]|[^\s"{}[\],:]+`, 'g');

/** Each string, bracket, comma, colon and bare word from this offset on. The text need not be valid JSON. */
export function jsonTokens(text: string, from = 0): Iterable<RegExpExecArray> {
  TOKEN.lastIndex = from;
  return text.matchAll(TOKEN);
}

/** Just past the bracket that closes the one at `start`; the end of the text when none does. */
export function endOfBrackets(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of jsonTokens(text, start)) {
    if (token === '{' || token === '[') depth++;
    else if ((token === '}' || token === ']') && --depth === 0) return index + 1;
  }
  return text.length;
}

/** Whether a token is a number that JavaScript writes another way, such as `19.90` or `1e3`. */
export function isRespelt(token: string): boolean {
  return /^-?\d/.test(token) && JSON.stringify(Number(token)) !== token;
}
