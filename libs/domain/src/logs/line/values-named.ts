import { unescape } from 'node:querystring';
import { withoutColour } from './colour.js';
import { isFields } from './field-names.js';
import type { MappedLine } from './mapped-line.js';

export interface NamedValue {
  /** The field's dotted path, or the name as a text writes it. */
  name: string;
  value: string;
}

const SEPARATOR = String.raw`(?:\\*["'])?(?:\s?=>\s?| = |=|\s?[:：] ?|>)`;
/** What ends a value for certain. A dot, a hyphen, a slash or a comma with more text after it does not. */
const END = String.raw`(?=$|[\s"'\\&<)\]}，。；、）！？]|[,;|.:!?](?:$|[\s"'\\)\]}])|[,;|][\w.-]{1,100}[=:])`;
const VALUE = String.raw`\\*(["'])(.{1,500}?)\\*\1|(\d{1,500}(?=\p{Script=Han})|[^\s"'[{]{1,500}?${END})`;

/**
 * Reads the whole values that a line gives for a name: those of the field, and those that its texts write out, as in
 * `?userId=42`. Where several paths end in the name, only the shortest counts. `name` is a pattern, in any letter case.
 */
export function valuesNamed(name: string): (line: MappedLine) => NamedValue[] {
  const endsInName = new RegExp(String.raw`(?:^|\.)(?:${name})$`, 'iu');
  const writtenOut = new RegExp(String.raw`(?<![\w.-])(?:${name})(?=${SEPARATOR}(?:${VALUE}))`, 'giu');
  return (line) => {
    const all = leavesOf(line.metadata);
    const fields = all.filter((leaf) => endsInName.test(leaf.name));
    const shortest = fields.reduce((least, leaf) => Math.min(least, leaf.name.length), Infinity);
    const values = fields.filter((leaf) => leaf.name.length === shortest);
    // A text can spell out the field of a longer path, as `{"approver":{"userId":42}}` does.
    const known = new Set(fields.map(({ value }) => value));
    for (const text of [line.wholeText ?? line.message, ...all.map(({ value }) => value)].map(
      withoutColour,
    )) {
      for (const { 0: name, 2: quoted, 3: bare = '', index } of text.matchAll(writtenOut)) {
        const value = quoted ?? (/[?&]/.test(text.charAt(index - 1)) ? unescape(bare) : bare);
        if (!known.has(value)) values.push({ name, value });
        known.add(value);
      }
    }
    return values;
  };
}

/** Each value that is no object or list, as text. The items of a list have the list's path. */
export function leavesOf(value: unknown, name = ''): NamedValue[] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, name));
  if (!isFields(value)) return [{ name, value: `${value as string | number | null}`.trim() }];
  return Object.entries(value).flatMap(([key, inner]) =>
    leavesOf(inner, name === '' ? key : `${name}.${key}`),
  );
}

/** `userId`, `user_id`, `user.id` and the like. */
export const USER_NAME = 'user[._-]?id';
