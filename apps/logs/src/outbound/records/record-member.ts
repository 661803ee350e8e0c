import type { Millis, UserRecord } from '@bls/domain';

// A record is a member of its user's sorted set: mark, source id, operation, status and result, joined
// by SEPARATOR. It is terse because one member over 64 bytes makes Redis keep that whole set in a form
// about three times as large.
const SEPARATOR = '\x1f';
const ESCAPE = '\x1e';

const MARKS = { line: 'l', post: 'p' } as const;

/** Members of one score sort by their text. The id's length comes first, so that line 10 follows line 9. */
export function encodeRecord({ source, sourceId, operation, status, result, cut }: UserRecord): string {
  const mark = MARKS[source] + String.fromCharCode(0x20 + sourceId.length);
  const member = mark + [sourceId, operation, status, result].map(escape).join(SEPARATOR);
  return cut ? `${member}${SEPARATOR}cut` : member;
}

export function decodeRecord(userId: string, member: string, startTime: Millis): UserRecord {
  const [sourceId = '', operation = '', status = '', result = '', flag] = member
    .slice(2)
    .split(SEPARATOR)
    .map(unescape);
  const source = member.startsWith(MARKS.line) ? 'line' : 'post';
  return { userId, operation, status, result, startTime, cut: flag === 'cut', source, sourceId };
}

function escape(text: string): string {
  return text.replaceAll(ESCAPE, `${ESCAPE}e`).replaceAll(SEPARATOR, `${ESCAPE}s`);
}

function unescape(text: string): string {
  return text.replaceAll(`${ESCAPE}s`, SEPARATOR).replaceAll(`${ESCAPE}e`, ESCAPE);
}
