// eslint-disable-next-line no-control-regex
const COLOUR_CODES = /\x1b\[[\d;:]*m/g;

/** Controls move the cursor or start an escape sequence; the others reorder or break what is shown. */
const ACTIVE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Someone else's text on one line, with nothing left in it that a terminal or a page acts on. */
export function inert(text: string): string {
  return text
    .replace(COLOUR_CODES, '')
    .replace(/\r?\n/g, '\\n')
    .replaceAll('\t', '  ')
    .replace(ACTIVE, escaped);
}

export function inertLines(text: string): string[] {
  return text.trimEnd().split(/\r?\n/).map(inert);
}

/** The same value to a JSON reader. `JSON.stringify` alone leaves some controls as they are. */
export function inertJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(ACTIVE, (found) =>
    found === '\n' ? found : escaped(found),
  );
}
