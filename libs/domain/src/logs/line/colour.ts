export const ESCAPE = '\u001b';

export const COLOUR_CODE = new RegExp(String.raw`${ESCAPE}\[[0-9;:?]*[A-Za-z]`, 'g');
const DECORATION = new RegExp(String.raw`[${ESCAPE}\u00a0\u202f]`);

/** Text as formats read it: without colour codes, and with a blank for each no-break space. */
export function plainText(text: string): string {
  return DECORATION.test(text) ? withoutColour(text).replace(/[\u00a0\u202f]/g, ' ') : text;
}

export function withoutColour(text: string): string {
  return text.includes(ESCAPE) ? text.replace(COLOUR_CODE, '') : text;
}
