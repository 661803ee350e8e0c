import { LOG_LEVELS } from '@bls/protocol';
import { Refusal } from '../../../refusal/index.js';
import { isFields } from '../field-names.js';
import { newLine, type LineMetadata } from '../mapped-line.js';
import { addFields, addUnshown } from '../metadata.js';
import type { Envelope } from './envelope.js';
import { readOtlp } from './otlp.js';
import { workloadOf } from './workload.js';

/**
 * OTLP in JSON, as an exporter writes it to a file or to stdout: a whole request, or one record. The most severe
 * record of a request is the line, and the texts of the others follow its own.
 */
export function unwrapOtlp(fields: LineMetadata): Envelope | null {
  const records = recordsIn(fields);
  const rank = (level: string | null) => LOG_LEVELS.findIndex((each) => each === (level ?? 'info'));
  const [first, ...others] = records.sort((a, b) => rank(b.level) - rank(a.level));
  if (!first) return null;
  const outer = newLine('', false, { ...first.labels, ...first.fields });
  outer.time = first.time;
  outer.level = first.level;
  addFields(outer, workloadOf(outer.metadata));
  for (const other of others) addUnshown(outer, other.fields);
  for (const labels of new Set(others.map((other) => other.labels))) addUnshown(outer, labels);
  const text = records.map((record) => record.text).join('\n');
  return { text, partial: false, source: JSON.stringify(first.labels), outer };
}

function recordsIn(fields: LineMetadata) {
  const isRecord =
    isFields(fields.body) && (fields.timeUnixNano ?? fields.observedTimeUnixNano) !== undefined;
  const hasValue = isRecord && Object.keys(fields.body as object).every((key) => key.endsWith('Value'));
  if (!hasValue && fields.resourceLogs === undefined && fields.scopeLogs === undefined) return [];
  const resource = hasValue ? { scopeLogs: [{ logRecords: [fields] }] } : fields;
  try {
    const streams = readOtlp({ resourceLogs: fields.resourceLogs ?? [resource] });
    return streams.flatMap(({ labels, entries }) => entries.map((entry) => ({ ...entry, labels })));
  } catch (error) {
    // The line only has OTLP's keys, and is read as any other JSON.
    if (error instanceof Refusal) return [];
    throw error;
  }
}
