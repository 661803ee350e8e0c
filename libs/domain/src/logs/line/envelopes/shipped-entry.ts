import type { LogLevel } from '@bls/protocol';
import { Refusal } from '../../../refusal/index.js';
import { parseInstant, type Millis } from '../../../time/index.js';
import { isFields } from '../field-names.js';
import type { LineMetadata } from '../mapped-line.js';

/** The entries of one OTLP resource or one Loki stream. */
export interface ShippedStream {
  labels: LineMetadata;
  entries: ShippedEntry[];
}

export interface ShippedEntry {
  time: Millis | null;
  level: LogLevel | null;
  /** OTLP's attributes, or Loki's structured metadata. */
  fields: LineMetadata;
  text: string;
  /** Why the record could not be read. `text` is then the record as JSON. */
  fault?: Refusal;
}

/** Takes the place of a value that nests too deep to be read. */
export const TOO_DEEP = '[nested too deep]';

/** Shippers drop a batch that is refused, so a record in a wrong shape is kept as text beside the others. */
export function readEntries<Context>(
  records: unknown[],
  read: (record: unknown, context: Context) => ShippedEntry,
  context: Context,
): ShippedEntry[] {
  const entries = [];
  for (const record of records)
    try {
      entries.push(read(record, context));
    } catch (error) {
      entries.push(entryAsText(record, error));
    }
  return entries;
}

/** A body of which nothing can be read is its sender's mistake, and is refused with the first cause. */
export function readStreams(items: unknown[], read: (item: unknown) => ShippedStream): ShippedStream[] {
  const streams = items.map((item) => {
    try {
      return read(item);
    } catch (error) {
      return { labels: {}, entries: [entryAsText(item, error)] };
    }
  });
  if (streams.some(({ entries }) => entries.some(({ fault }) => !fault))) return streams;
  const fault = streams.find(({ entries }) => entries.length > 0)?.entries[0]?.fault;
  if (fault) throw fault;
  return streams;
}

function entryAsText(record: unknown, fault: unknown): ShippedEntry {
  if (!(fault instanceof Refusal)) throw fault;
  return { time: null, level: null, fields: {}, text: JSON.stringify(record), fault };
}

/** Nanoseconds since 1970, as digits or a number. Shorter numbers are read as the seconds or milliseconds that they are. */
export function timeOfNanos(value: unknown): Millis | null {
  // A double cannot hold the nanoseconds, and rounding could change the millisecond.
  return parseInstant(
    typeof value === 'string' && /^\d{18,}$/.test(value) ? Number(value.slice(0, -6)) : value,
  );
}

export function wrongShape(path: string, expected: string): Refusal {
  return new Refusal('invalid', 'undecodable-body', `The body cannot be read: ${path} must be ${expected}.`);
}

/** Both protocols let an empty list or object be left out, or be null. */
export function listAt(value: unknown, path: string): unknown[] {
  if (Array.isArray(value ?? [])) return (value ?? []) as unknown[];
  throw wrongShape(path, 'a list');
}

export function objectAt(value: unknown, path: string): LineMetadata {
  const object = value ?? {};
  if (isFields(object)) return object;
  throw wrongShape(path, 'an object');
}

/** The list that a request consists of. A body with other keys in its place would be acknowledged and lost. */
export function requestList(request: unknown, key: string): unknown[] {
  const fields = objectAt(request, 'the body');
  if (!(key in fields) && Object.keys(fields).length > 0)
    throw wrongShape('the body', `an object with "${key}"`);
  return listAt(fields[key], key);
}
