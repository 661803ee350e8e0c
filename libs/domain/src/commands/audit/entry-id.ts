import type { Millis } from '../../time/index.js';
import type { IdsAndSignatures } from '../ports.js';

const LAST_TIME = 10 ** 13 - 1;

/** Ids sort by time as text, so an id serves as a cursor, and a prefix as the bound of a time range. */
export function entryIdPrefix(time: Millis): string {
  return `cmd-${String(Math.min(Math.max(Math.floor(time), 0), LAST_TIME)).padStart(13, '0')}-`;
}

export function newEntryId(time: Millis, ids: IdsAndSignatures): string {
  return entryIdPrefix(time) + ids.unique();
}

export function isEntryId(text: string): boolean {
  return /^cmd-\d{13}-[a-z\d]{1,32}$/.test(text);
}
