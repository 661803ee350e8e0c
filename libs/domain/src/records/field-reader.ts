import type { RecordPart } from './record.js';

type Fields = Record<string, unknown>;

/** A fixed list, because searching the keys of every log line would slow intake. */
const SPELLINGS: Record<RecordPart, string[]> = {
  userId: ['userId', 'user_id', 'userID', 'UserId', 'UserID', 'userid', 'USER_ID', 'USERID', 'user-id'],
  operation: ['operation', 'Operation', 'OPERATION'],
  status: ['status', 'Status', 'STATUS'],
  result: ['result', 'Result', 'RESULT'],
  startTime: ['startTime', 'start_time', 'StartTime', 'starttime', 'START_TIME', 'STARTTIME', 'start-time'],
};

/** Reads a part from the field of its own name, in any of the usual letter cases. */
export function ownField(fields: Fields, part: RecordPart): unknown {
  for (const spelling of SPELLINGS[part]) if (fields[spelling] != null) return fields[spelling];
  return undefined;
}

/** The fields from which `ownField` reads no part. */
export function otherFields(fields: Fields): [name: string, value: unknown][] {
  const lists = Object.values(SPELLINGS);
  const read = lists.map((spellings) => spellings.find((spelling) => fields[spelling] != null));
  const isPart = (name: string) =>
    read.includes(name) || (fields[name] === null && lists.some((spellings) => spellings.includes(name)));
  return Object.entries(fields).filter(([name]) => !isPart(name));
}

/** Reads `user.id` as a field of that very name, else as `id` inside `user`. */
export function namedField(fields: Fields, name: string): unknown {
  return child(fields, name) ?? name.split('.').reduce(child, fields);
}

function child(parent: unknown, name: string): unknown {
  const holds = typeof parent === 'object' && parent !== null && Object.hasOwn(parent, name);
  return holds ? (parent as Fields)[name] : undefined;
}
