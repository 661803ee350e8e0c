import type { LogLevel } from '@bls/protocol';
import {
  listAt,
  objectAt,
  readEntries,
  readStreams,
  requestList,
  timeOfNanos,
  wrongShape,
  type ShippedEntry,
  type ShippedStream,
} from '../../line/envelopes/shipped-entry.js';
import { levelNamed } from '../../line/levels.js';
import type { LineMetadata } from '../../line/mapped-line.js';
import { setField } from '../../line/metadata.js';
import { LEVEL_LABELS } from './shipped-stream.js';

const ALLOY_INSTANCE = /^(?<namespace>[a-z\d-]+)\/(?<pod>[a-z\d.-]+):(?<container>[a-z][a-z\d-]*)$/;
const QUOTED = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"`;
const LABEL = new RegExp(String.raw`\s*(${QUOTED}|[^\s="{},]+)\s*=\s*(${QUOTED})\s*(?:,|$)`, 'gy');
const ESCAPE = /\\(?:x(\p{AHex}{2})|u(\p{AHex}{4})|U00((?:0\p{AHex}|10)\p{AHex}{4})|([^]))/gu;
const ESCAPED: Record<string, string> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '"': '"',
  '\\': '\\',
};

/** Reads a push request in Loki's JSON form. A stream's labels may also be text, as they are in protobuf. */
export function readLokiPush(request: unknown): ShippedStream[] {
  return readStreams(requestList(request, 'streams'), (item) => {
    const { stream, values, entries } = objectAt(item, 'each of streams');
    if (entries !== undefined)
      throw wrongShape('a stream', 'an object with "stream" and "values", not "entries"');
    const labels = withAlloyPod(
      typeof stream === 'string' ? parseLabels(stream) : objectAt(stream, 'stream'),
    );
    return { labels, entries: readEntries(listAt(values, 'values'), entryOf, levelIn(labels)) };
  });
}

function entryOf(value: unknown, streamLevel: LogLevel | null): ShippedEntry {
  const [nanos, text, metadata] = listAt(value, 'each of values');
  const time = timeOfNanos(nanos);
  // Go writes a time that was never set as the year 1, which is a negative number.
  if (typeof text !== 'string' || (time === null && !isInteger(nanos)))
    throw wrongShape('each of values', '["<nanoseconds since 1970>", "<line>"]');
  const fields = objectAt(metadata, 'structured metadata');
  return { time, level: (metadata ? levelIn(fields) : null) ?? streamLevel, fields, text };
}

function isInteger(value: unknown): boolean {
  return typeof value === 'string' ? /^-?\d+$/.test(value) : Number.isInteger(value);
}

function levelIn(labels: LineMetadata): LogLevel | null {
  for (const name of LEVEL_LABELS) {
    const level = labels[name] === undefined ? null : levelNamed(labels[name]);
    if (level) return level;
  }
  return null;
}

/** Unless it is told more, Alloy names a container only as `instance="namespace/pod:container"`. */
function withAlloyPod(labels: LineMetadata): LineMetadata {
  const pod = typeof labels.instance === 'string' ? ALLOY_INSTANCE.exec(labels.instance)?.groups : undefined;
  return pod ? { ...pod, ...labels } : labels;
}

/** `{app="orders", pod="orders-1"}`, with Go's escapes. */
function parseLabels(written: string): LineMetadata {
  const text = written.trim();
  const pairs = text.slice(1, -1).trim();
  const labels: LineMetadata = {};
  let end = 0;
  for (const [pair, name = '', value = ''] of pairs.matchAll(LABEL)) {
    setField(labels, name[0] === '"' ? unquote(name) : name, unquote(value));
    end += pair.length;
  }
  if (text[0] === '{' && text.endsWith('}') && end === pairs.length) return labels;
  throw wrongShape(`the labels ${JSON.stringify(text.slice(0, 200))}`, 'written as {name="value", …}');
}

export function unquote(quoted: string): string {
  return quoted
    .slice(1, -1)
    .replace(ESCAPE, (escape, byte?: string, short?: string, long?: string, letter?: string) =>
      letter === undefined
        ? String.fromCodePoint(parseInt(byte ?? short ?? long ?? '', 16))
        : (ESCAPED[letter] ?? escape),
    );
}
