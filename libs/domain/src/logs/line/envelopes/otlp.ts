import { levelNamed, levelOfSeverityNumber } from '../levels.js';
import type { LineMetadata } from '../mapped-line.js';
import { setField } from '../metadata.js';
import {
  listAt,
  objectAt,
  readEntries,
  readStreams,
  requestList,
  timeOfNanos,
  TOO_DEEP,
  wrongShape,
  type ShippedEntry,
  type ShippedStream,
} from './shipped-entry.js';

/** protobufjs decodes 100 levels of messages, and each level of a value takes three. */
export const MAX_OTLP_NESTING = 30;

/** Reads an `ExportLogsServiceRequest` in OTLP's JSON form. */
export function readOtlp(request: unknown): ShippedStream[] {
  return readStreams(requestList(request, 'resourceLogs'), (item) => {
    const { resource, scopeLogs } = objectAt(item, 'each of resourceLogs');
    const entries = listAt(scopeLogs, 'scopeLogs').flatMap((scoped) => {
      const { scope, logRecords } = objectAt(scoped, 'each of scopeLogs');
      return readEntries(listAt(logRecords, 'logRecords'), entryOf, objectAt(scope, 'scope').name);
    });
    return { labels: fieldsOf(objectAt(resource, 'resource').attributes, 0), entries };
  });
}

function entryOf(item: unknown, scopeName: unknown): ShippedEntry {
  const record = objectAt(item, 'each of logRecords');
  const fields = fieldsOf(record.attributes, 0);
  if (scopeName && typeof scopeName === 'string') fields['scope.name'] ??= scopeName;
  if (record.eventName && typeof record.eventName === 'string') fields['event.name'] ??= record.eventName;
  for (const name of ['traceId', 'spanId']) {
    const id = record[name];
    // An id of zeros means that there is none.
    if (typeof id === 'string' && /[^0]/.test(id)) fields[name] = id.toLowerCase();
  }
  const enumName = typeof record.severityNumber === 'string' ? record.severityNumber : '';
  const body = valueOf(record.body, 0) ?? fields['event.name'] ?? '';
  return {
    time: timeOfNanos(record.timeUnixNano) ?? timeOfNanos(record.observedTimeUnixNano),
    level:
      levelOfSeverityNumber(record.severityNumber) ??
      levelNamed(record.severityText) ??
      levelNamed(/^SEVERITY_NUMBER_(.*)/.exec(enumName)?.[1]),
    fields,
    text: typeof body === 'string' ? body : JSON.stringify(body),
  };
}

function fieldsOf(attributes: unknown, depth: number): LineMetadata {
  const fields: LineMetadata = {};
  for (const attribute of listAt(attributes, 'attributes')) {
    const { key = '', value } = objectAt(attribute, 'each attribute');
    if (typeof key !== 'string') throw wrongShape("an attribute's key", 'text');
    setField(fields, key, valueOf(value, depth));
  }
  return fields;
}

/** An `AnyValue` as plain JSON. A number that JSON cannot hold stays text. */
function valueOf(anyValue: unknown, depth: number): unknown {
  if (depth > MAX_OTLP_NESTING) return TOO_DEEP;
  const { stringValue, boolValue, bytesValue, intValue, doubleValue, arrayValue, kvlistValue } = objectAt(
    anyValue,
    'a body or a value',
  );
  if (arrayValue)
    return listAt(objectAt(arrayValue, 'arrayValue').values, 'values').map((item) =>
      valueOf(item, depth + 1),
    );
  if (kvlistValue) return fieldsOf(objectAt(kvlistValue, 'kvlistValue').values, depth + 1);

  const scalar = stringValue ?? boolValue ?? bytesValue ?? intValue ?? doubleValue ?? null;
  if (typeof scalar === 'object' && scalar !== null)
    throw wrongShape('a plain value', 'text, a number or a flag');
  const isNumber = scalar === intValue || scalar === doubleValue;
  return isNumber && scalar !== null && Math.abs(Number(scalar)) <= Number.MAX_SAFE_INTEGER
    ? Number(scalar)
    : scalar;
}
