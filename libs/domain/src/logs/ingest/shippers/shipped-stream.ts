import { SECOND, type Millis } from '../../../time/index.js';
import { SHIPPED_KEY } from '../../line/envelopes/json-envelope.js';
import type { ShippedEntry } from '../../line/envelopes/shipped-entry.js';
import type { LineMetadata } from '../../line/mapped-line.js';
import { setField } from '../../line/metadata.js';
import { projectTag } from '../../storage/project-tag.js';

/** Labels that shippers take from each line. The lines of one stack trace can differ in them. */
export const LEVEL_LABELS = ['level', 'detected_level', 'severity', 'severity_text', 'loglevel', 'lvl'];
/** Fields by which one stream's entries can come from different outputs. */
const OUTPUT_FIELDS = ['log.iostream', 'log.file.path', 'log.file.name', 'stream', 'filename', 'pod'];

/** Gives a function that puts an entry of this stream into the envelope in which it is stored. */
export function envelopeWriter(labels: LineMetadata): (entry: ShippedEntry) => string {
  const named = Object.entries(labels);
  const identity = named
    .filter(([name]) => !LEVEL_LABELS.includes(name))
    .map((label) => JSON.stringify(label));
  const stream = projectTag(identity.sort().join());
  // The labels are an object of their own, so that a reader parses them once for the whole stream.
  const resource = JSON.stringify(labels);
  return envelopeOf.bind(null, { labels, stream, resource, last: { output: '', stream } });
}

interface Stream {
  labels: LineMetadata;
  stream: string;
  resource: string;
  last: { output: string; stream: string };
}

function envelopeOf(
  { labels, stream, resource, last }: Stream,
  { time, level, fields, text }: ShippedEntry,
): string {
  let output = '';
  let hidden: LineMetadata | undefined;
  for (const name in fields)
    if (Object.hasOwn(labels, name) && labels[name] !== fields[name])
      setField((hidden ??= {}), name, labels[name]);
  for (const name of OUTPUT_FIELDS)
    if (typeof fields[name] === 'string') output += `${output && ' '}${fields[name]}`;
  if (output !== last.output)
    Object.assign(last, { output, stream: output ? projectTag(stream + output) : stream });

  let start = `{"${SHIPPED_KEY}":"${last.stream}"`;
  if (time !== null) start += `,"time":"${isoOf(time)}"`;
  if (level) start += `,"level":"${level}"`;
  start += `,"metadata":${JSON.stringify(fields)}`;
  if (hidden) start += `,"labels":${JSON.stringify(hidden)}`;
  // The text is last, so that a line that is cut to the size limit loses only the end of its text.
  return `${start},"resource":${resource},"log":${JSON.stringify(text)}}`;
}

const lastSecond = { start: NaN, text: '' };

/** As `toISOString`, which is slow. Neighbouring entries mostly share their second. */
function isoOf(time: Millis): string {
  const start = Math.floor(time / SECOND) * SECOND;
  if (start !== lastSecond.start)
    Object.assign(lastSecond, { start, text: new Date(start).toISOString().slice(0, -4) });
  return `${lastSecond.text}${String(Math.floor(time - start)).padStart(3, '0')}Z`;
}
