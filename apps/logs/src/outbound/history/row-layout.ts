/* eslint-disable no-control-regex */
import { crc32 } from 'node:zlib';
import { foldedText, isSearchable, searchableText } from '@bls/domain';

// How a line lies in a row. The writer and the queries both follow this, and a change needs a new READING_VERSION.
//
// text      The message, and then the line's own values, as a search compares them.
// keys      The line's keys.
// envelope  The fields that all lines of a pod share. A query tests each different envelope once.
// f0, f1 …  Every other value, with its name and its number, in the column that the last key of its path picks.
// pairs     The words of `text` that look like `name:value`, which such a term also finds.

export const FIELD_COLUMNS = Array.from({ length: 32 }, (_, at) => `f${at}`);

/** Stands between two texts. No text that is searched holds it. */
export const SEPARATOR = '\x1f';
/** In `envelope`, one stands before each name and the other before each value. A key is a value with no name. */
export const [NAME_MARK, VALUE_MARK] = ['\x1e', '\x1d'];

/** The first character of a stored name. */
export const KIND = { shown: 'v', unshown: 'u', null: 'n', object: 'o' } as const;

/** A colon between two words. Times, addresses and JSON have so many colons that theirs are left out. */
export const PAIR = /[^\s\d"\x1f]:(?!\/\/)[^\s\x1f]/;

/** Paths have a dot before each key, so a field's name is any end of the folded path that starts with a dot. */
export const storedName = (kind: string, path: string, folded: string) => kind + path + SEPARATOR + folded;

export const lastKeyOf = (foldedPath: string) => foldedPath.slice(foldedPath.lastIndexOf('.') + 1);

export const columnOf = (foldedPath: string) => crc32(lastKeyOf(foldedPath)) % FIELD_COLUMNS.length;

export const MARKS = /[\x1d-\x1f]/;
const pictureOf = (mark: string) => String.fromCharCode(0x2400 + mark.charCodeAt(0));

/** The separator and the marks become the characters that Unicode has to picture them. */
export function searchedText(text: string): string {
  return !isSearchable(text) || MARKS.test(text)
    ? searchableText(text).replace(new RegExp(MARKS, 'g'), pictureOf)
    : text;
}

const PAIR_TO_END = new RegExp(`${PAIR.source}[^\\s${SEPARATOR}]*`, 'g');
const BETWEEN_WORDS = /[\s\x1f]/;

/** The content of the column `pairs`. */
export function pairsIn(text: string): string {
  let pairs = '';
  for (let found; (found = PAIR_TO_END.exec(text));) {
    let start = found.index;
    while (start > 0 && !BETWEEN_WORDS.test(text.charAt(start - 1))) start--;
    pairs += SEPARATOR + text.slice(start, PAIR_TO_END.lastIndex);
  }
  return pairs;
}

export const foldedName = (key: string) => `.${foldedText(searchedText(key))}`;

/** A shown value that a search sees otherwise is marked, and stored a second time as an unshown one. */
export const storedValue = (text: string) => (searchedText(text) === text ? text : SEPARATOR + text);
export const shownValue = (stored: string) => (stored[0] === SEPARATOR ? stored.slice(1) : stored);
