import { COLOUR_CODE, isSearchable, otherCases, searchableText } from '@bls/domain';
import { DECIMAL, DURATION, DURATION_PART, UNIT_MILLIS } from '@bls/protocol';
import { float, literal } from './literals.js';

/** The characters that a search takes for others. All of them lie outside ASCII. */
const CHANGED = Array.from({ length: 0x10000 - 0x80 }, (_, at) => String.fromCharCode(0x80 + at))
  .filter((character) => !isSearchable(character))
  .join('');

/** `searchableText`, for the few values that are not stored in that form. */
export function searchedSql(text: string): string {
  return `translateUTF8(replaceRegexpAll(${text}, ${literal(COLOUR_CODE.source)}, ''), ${literal(CHANGED)}, ${literal(searchableText(CHANGED))})`;
}

/** Folds a text as far as a comparison with `folded` needs it. */
export function foldedSql(text: string, folded: string): string {
  const letters = [...new Set(folded.match(/[\u0080-\uffff]/g))];
  const from = letters.map(otherCases).join('');
  const to = letters.map((letter) => letter.repeat(otherCases(letter).length)).join('');
  const ascii = /[A-Z]/.test(folded) ? `upper(${text})` : text;
  return from ? `translateUTF8(${ascii}, ${literal(from)}, ${literal(to)})` : ascii;
}

/** ClickHouse lets a dot match a line break unless told otherwise. */
export const patternSql = (source: string, flags = '') => literal(`(?${flags}-s)${source}`);

/** `numberIn`, for the values whose numbers are not stored. NaN for a text that is no number. */
export function numberSql(searched: string): string {
  const text = `trimBoth(${searched})`;
  const [units, millis] = [Object.keys(UNIT_MILLIS).map(literal), Object.values(UNIT_MILLIS).map(float)];
  const duration = `arraySum(part -> toFloat64OrZero(part[1]) * transform(part[2], [${units.join()}], [${millis.join()}], 0.),
    extractAllGroups(${text}, ${literal(DURATION_PART.source)}))`;
  return `multiIf(match(${text}, ${patternSql(DECIMAL.source, 'i')}), ifNotFinite(toFloat64OrZero(${text}), nan),
    match(${text}, ${literal(DURATION.source)}), round(${duration}, 6), nan)`;
}
