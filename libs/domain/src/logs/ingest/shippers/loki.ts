import {
  listAt,
  objectAt,
  requestList,
  timeOfNanos,
  wrongShape,
} from '../../line/envelopes/shipped-entry.js';
import type { ShippedEntry, ShippedStream } from '../../line/envelopes/shipped-entry.js';
import { levelNamed } from '../../line/levels.js';
import type { LineMetadata } from '../../line/mapped-line.js';
import { setField } from '../../line/metadata.js';
import { LEVEL_LABELS } from './shipped-stream.js';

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
  return requestList(request, 'streams').map((item) => {
    const { stream, values, entries } = objectAt(item, 'each of streams');
    if (entries !== undefined)
      throw wrongShape('a stream', 'an object with "stream" and "values", not "entries"');
    const labels = typeof stream === 'string' ? parseLabels(stream) : objectAt(stream, 'stream');
    return { labels, entries: listAt(values, 'values').map((value) => entryOf(value, labels)) };
  });
}

function entryOf(value: unknown, labels: LineMetadata): ShippedEntry {
  const [nanos, text, metadata] = listAt(value, 'each of values');
  const time = timeOfNanos(nanos);
  if (typeof text !== 'string' || (time === null && nanos !== '0' && nanos !== 0))
    throw wrongShape('each of values', '["<nanoseconds since 1970>", "<line>"]');
  const fields = objectAt(metadata, 'structured metadata');
  const levels = LEVEL_LABELS.map((name) => levelNamed(fields[name] ?? labels[name]));
  return { time, level: levels.find((level) => level !== null) ?? null, fields, text };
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

function unquote(quoted: string): string {
  return quoted
    .slice(1, -1)
    .replace(ESCAPE, (escape, byte?: string, short?: string, long?: string, letter?: string) =>
      letter === undefined
        ? String.fromCodePoint(parseInt(byte ?? short ?? long ?? '', 16))
        : (ESCAPED[letter] ?? escape),
    );
}
