import { invalidField } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';

/** Where a page or a tail stands in one project. */
export interface Bookmark {
  /** See `projectTag`. */
  tag: string;
  position: string;
  /** Only in a cursor, for the one bookmark that stands for every `indexed` project. */
  sortTime?: Millis;
}

const PREFIX = { cursor: 'c1', tail: 't1' };
const BOOKMARK = /^([\da-z]{1,9})\.([\da-z]{1,11}(?:-[\da-z]{1,7})?)(?:\.([\da-z]{1,10}))?$/;

/** A short stand-in for a name, so that many projects fit in a URL. */
export function projectTag(project: string): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < project.length; at++) {
    low = Math.imul(low ^ project.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (high >>> 13) ^ project.charCodeAt(at), 0x85ebca6b);
  }
  return ((high >>> 19) * 2 ** 32 + (low >>> 0)).toString(36);
}

export function writeBookmarks(kind: keyof typeof PREFIX, bookmarks: readonly Bookmark[]): string {
  let text = PREFIX[kind];
  for (const { tag, position, sortTime } of bookmarks)
    text += sortTime === undefined ? `~${tag}.${position}` : `~${tag}.${position}.${sortTime.toString(36)}`;
  return text;
}

export function readBookmarks(kind: keyof typeof PREFIX, text: string): Bookmark[] {
  const refusal = () =>
    kind === 'cursor'
      ? invalidField(
          'cursor',
          'cursor is not one that this route gave. Send nextCursor as it came, or start again.',
        )
      : invalidField(
          'after',
          'The resume point (after, or Last-Event-ID) is neither an event id nor a tailFrom.',
        );
  const [prefix, ...parts] = text.trim().split('~');
  if (prefix !== PREFIX[kind]) throw refusal();
  return parts.map((part) => {
    const [, tag, position, sortTime] = BOOKMARK.exec(part) ?? [];
    if (!tag || !position) throw refusal();
    return sortTime === undefined ? { tag, position } : { tag, position, sortTime: parseInt(sortTime, 36) };
  });
}
