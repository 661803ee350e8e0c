export const ESCAPE = '\u001b';

export const COLOUR_CODE = new RegExp(String.raw`${ESCAPE}\[[0-9;:?]*[A-Za-z]`, 'g');
/** Text as formats read it: without colour codes, and with a blank for each no-break space. */
export function plainText(text: string): string {
  const plain = withoutColour(text);
  return plain.includes('\u00a0') || plain.includes('\u202f') ? plain.replace(/[\u00a0\u202f]/g, ' ') : plain;
}

export function withoutColour(text: string): string {
  return text.includes(ESCAPE) ? text.replace(COLOUR_CODE, '') : text;
}
