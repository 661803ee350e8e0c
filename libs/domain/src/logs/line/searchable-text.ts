import { withoutColour } from './colour.js';

const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ]/g;
/** From a full-width letter or digit down to its ASCII form. */
export const FULL_WIDTH_OFFSET = 0xfee0;

/** Text as a search compares it: without colour codes, and with full-width letters and digits as ASCII. */
export function searchableText(text: string): string {
  return withoutColour(text).replace(FULL_WIDTH, (wide) =>
    String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
  );
}

/** Keys that the built-in formats add to a line's metadata. Its bytes need not hold them. */
export const ADDED_KEYS = [
  'namespace',
  'pod',
  'container',
  'stream',
  'client',
  'user',
  'method',
  'path',
  'query',
  'protocol',
  'status',
  'bytes',
  'referer',
  'userAgent',
];

/** The message of a line whose bytes hold one of these is put together, so it can hold text that its bytes do not. */
export const REWRITE_MARKS = ['"@mt"', '"@mt\\"', 'essageTemplate'];
