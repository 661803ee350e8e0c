/* eslint-disable no-control-regex */
import { crc32 } from 'node:zlib';
import { foldedText, isSearchable, searchableText } from '@bls/domain';

// How a line lies in a row. The writer and the queries both follow this, and a change needs a new READING_VERSION.
//
// text      The message, and then the line's own values, as a search compares them.
// keys      The line's keys.
// envelope  The fields that all lines of a pod share. A query tests each different envelope once.
// f0, f1 …  Every other path, with its values and their numbers, in the column that its last key picks.
// pairs     The words of `text` that look like `name:value`, which such a term also finds.
// shape     With `holes`, `pieces` and `text`, it gives the bytes as pushed. See `row-shape.ts`.
// raw       The bytes as pushed, where there is no shape.

export const FIELD_COLUMNS = Array.from({ length: 32 }, (_, at) => `f${at}` as const);

/** Stands between two texts. No text that is searched holds it. */
export const SEPARATOR = '\x1f';
/** In `envelope`, one stands before each name and the other before each value. A key is a value with no name. */
export const [NAME_MARK, VALUE_MARK] = ['\x1e', '\x1d'];
export const MARKS = /[\x1d-\x1f]/g;

/**
 * Random ids take most of a row's bytes, so a line's first one is stored once: in `text`, straight after the message.
 * Its field holds `ID_MARK`. Only a query about such a key must read `text` for it.
 */
export const hasIds = (path: string) => /(?:TRACE|REQ|REQUEST|CORRELATION|UU)[_-]?ID$/.test(lastKeyOf(path));
export const [ID_MARK, LONGEST_ID] = [NAME_MARK, 64];

/** The first character of a stored name. */
export const KIND = { shown: 'v', unshown: 'u', null: 'n', object: 'o' } as const;

/** A colon between two words. Times, addresses and JSON have so many colons that theirs are left out. */
export const PAIR = /[^\t\n\r \d"]:(?!\/\/)[^\t\n\r ]/;
export const BETWEEN_WORDS = /[\t\n\r ]/;

export function pairsIn(text: string): string {
  if (!text.includes(':') || !PAIR.test(text)) return '';
  return ['', ...text.split(BETWEEN_WORDS).filter((word) => PAIR.test(word))].join(SEPARATOR);
}

/** Paths have a dot before each key, so a field's name is any end of the folded path that starts with a dot. */
export const storedName = (kind: string, path: string) => kind + path + SEPARATOR + folded(path);

export const lastKeyOf = (path: string) => folded(path).replace(/^[^]*\./, '');

export const columnOf = (path: string) => crc32(lastKeyOf(path)) % FIELD_COLUMNS.length;

const pictureOf = (mark: string) => String.fromCharCode(0x2400 + mark.charCodeAt(0));

/** The separator and the marks become the characters that Unicode has to picture them. */
export const searchedText = (text: string) =>
  isSearchable(text) && text.search(MARKS) < 0 ? text : searchableText(text).replace(MARKS, pictureOf);

export const folded = (text: string) => foldedText(searchedText(text));

/** A shown value that a search sees otherwise is marked, and stored a second time as an unshown one. */
export const storedValue = (text: string) => (searchedText(text) === text ? text : SEPARATOR + text);
export const shownValue = (stored: string) => (stored[0] === SEPARATOR ? stored.slice(1) : stored);
