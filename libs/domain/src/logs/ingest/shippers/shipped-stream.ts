import { SHIPPED_KEY } from '../../line/envelopes/json-envelope.js';
import type { ShippedEntry } from '../../line/envelopes/shipped-entry.js';
import type { LineMetadata } from '../../line/mapped-line.js';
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
  return ({ time, level, fields, text }) => {
    const output = OUTPUT_FIELDS.map((name) => fields[name]).filter((value) => typeof value === 'string');
    const hidden = named.filter(([name, value]) => Object.hasOwn(fields, name) && fields[name] !== value);
    const start = JSON.stringify({
      [SHIPPED_KEY]: output.length > 0 ? projectTag(stream + output.join(' ')) : stream,
      time: time === null ? undefined : new Date(time).toISOString(),
      level: level ?? undefined,
      metadata: fields,
      labels: hidden.length > 0 ? Object.fromEntries(hidden) : undefined,
    });
    // The text is last, so that a line that is cut to the size limit loses only the end of its text.
    return `${start.slice(0, -1)},"resource":${resource},"log":${JSON.stringify(text)}}`;
  };
}
