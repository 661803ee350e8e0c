import { Buffer } from 'node:buffer';
import { createHmac } from 'node:crypto';
import { MASK } from '@bls/protocol';
import { asBuffer } from '../bytes.js';
import type { MappedLine } from '../mapped-line.js';
import { USER_NAME, valuesNamed } from '../values-named.js';

// A line whose user id is masked ends in a tag: a keyed hash of that id, by which an erasure finds the line in every
// store. Its bits are written as spaces and tabs, because every format ignores blanks at the end of a line.

export const TAG_BITS = 48;
const MAX_TAGS = 8;
const [TAB, SPACE] = [9, 32];

const usersOf = valuesNamed(USER_NAME);

export function userTag(key: string, userId: string): Buffer {
  const hash = createHmac('sha256', key).update(`tag ${userId}`).digest();
  return Buffer.from(
    Array.from({ length: TAG_BITS }, (_, bit) => (hash.readUInt8(bit >> 3) & (1 << (bit & 7)) ? TAB : SPACE)),
  );
}

/** The tags of the users that the pushed line names and the masked one does not. */
export function tagsOfMaskedUsers(key: string, pushed: MappedLine, masked: MappedLine): Buffer[] {
  const shown = new Set(usersOf(masked).map(({ value }) => value));
  const hidden = usersOf(pushed).filter(({ value }) => !shown.has(value) && value !== MASK);
  return hidden.slice(0, MAX_TAGS).map(({ value }) => userTag(key, value));
}

export function withoutUserTags(line: Uint8Array): Uint8Array {
  let blanks = 0;
  while (line.at(-blanks - 1) === TAB || line.at(-blanks - 1) === SPACE) blanks++;
  const isTagged = blanks >= TAG_BITS && asBuffer(line).includes(MASK);
  return isTagged ? line.subarray(0, line.length - blanks + (blanks % TAG_BITS)) : line;
}
