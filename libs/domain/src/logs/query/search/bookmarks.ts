import { invalidField } from '../../../refusal/index.js';
import type { Millis } from '../../../time/index.js';

/** Where a page or a tail stands in one project. */
export interface Bookmark {
  /** See `projectTag`. */
  tag: string;
  position: string;
  /** Only in a cursor, for the one bookmark that stands for every `indexed` project. */
  sortTime?: Millis;
}

const PREFIX = { cursor: 'c1', tail: 't1' };
const NOT_OURS = {
  cursor: 'cursor is not one that this route gave. Send nextCursor as it came, or start again.',
  tail: 'The resume point (after, or Last-Event-ID) is neither an event id nor a tailFrom.',
};
const POSITION = String.raw`[\da-z]{1,11}(?:-[\da-z]{1,7}){0,3}`;
const BOOKMARK = new RegExp(String.raw`^([\da-z]{1,9})\.(${POSITION})(?:\.([\da-z]{1,10}))?$`);
const IS_POSITION = new RegExp(`^${POSITION}$`);

/** Whether a text has the form of a position in any storage mode. */
export const isPosition = (text: string): boolean => IS_POSITION.test(text);

export function writeBookmarks(kind: keyof typeof PREFIX, bookmarks: readonly Bookmark[]): string {
  let text = PREFIX[kind];
  for (const { tag, position, sortTime } of bookmarks) {
    text += `~${tag}.${position}`;
    if (sortTime !== undefined) text += `.${sortTime.toString(36)}`;
  }
  return text;
}

export function readBookmarks(kind: keyof typeof PREFIX, text: string): Bookmark[] {
  const refusal = () => invalidField(kind === 'cursor' ? 'cursor' : 'after', NOT_OURS[kind]);
  const [prefix, ...parts] = text.trim().split('~');
  if (prefix !== PREFIX[kind]) throw refusal();
  return parts.map((part) => {
    const [, tag, position, sortTime] = BOOKMARK.exec(part) ?? [];
    if (!tag || !position) throw refusal();
    return sortTime === undefined ? { tag, position } : { tag, position, sortTime: parseInt(sortTime, 36) };
  });
}
