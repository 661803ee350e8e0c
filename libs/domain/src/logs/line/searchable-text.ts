import { ESCAPE, plainText } from './colour.js';

const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ]/g;
/** From a full-width letter or digit down to its ASCII form. */
const FULL_WIDTH_OFFSET = 0xfee0;

/** Text as a search compares it: plain, and with full-width letters and digits as ASCII. */
export function searchableText(text: string): string {
  if (isSearchable(text)) return text;
  return plainText(text).replace(FULL_WIDTH, (wide) =>
    String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
  );
}

const NOT_SEARCHABLE = new RegExp(`[${ESCAPE}\u00a0\u202f０-９Ａ-Ｚａ-ｚ]`);

/** Whether `searchableText` is sure to leave the text as it is. */
export function isSearchable(text: string): boolean {
  return !NOT_SEARCHABLE.test(text);
}
