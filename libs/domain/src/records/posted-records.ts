import { MAX_RECORD_FIELDS_LENGTH, MAX_RECORDS_PER_POST } from '@bls/protocol';
import { MAX_LINE_NESTING, parseFields } from '../logs/index.js';
import { invalidField, messageOf, Refusal } from '../refusal/index.js';
import { parseInstant, type Millis } from '../time/index.js';
import { otherFields, ownField } from './field-reader.js';
import { readUserId, RECORD_LIMITS, textOf, type RecordContent, type RecordPart } from './record.js';

/** Reads one record, an array of them, or one a line. The first fault refuses them all. */
export function readPostedRecords(body: string, zone: string, arrivedAt: Millis): RecordContent[] {
  const values = jsonValues(body).flat();
  if (values.length > MAX_RECORDS_PER_POST) {
    const message = `The body holds ${values.length} records, and the limit is ${MAX_RECORDS_PER_POST}. Send them in parts.`;
    throw new Refusal('too-large', 'too-many-records', message);
  }
  return values.map((value, index) => readRecord(value, index, zone, arrivedAt));
}

function jsonValues(body: string): unknown[] {
  const lines = body.split('\n');
  const filled = lines.filter((line) => line.trim() !== '');
  if (filled.length === 0) throw new Refusal('invalid', 'invalid-request', 'The body holds no record.');
  // One value can span lines, but then its first line does not both open and close an object.
  const isOneALine = /^\s*\{.*\}\s*$/s.test(filled[0] ?? '');
  if (!isOneALine) return [parse(body, 'The body')];
  return lines.flatMap((line, index) => (line.trim() === '' ? [] : [parse(line, `Line ${index + 1}`)]));
}

function parse(text: string, subject: string): unknown {
  try {
    JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid', 'invalid-json', `${subject} is not valid JSON: ${messageOf(error)}`);
  }
  // Read as a log line is, so that a 19-digit id keeps every digit.
  const wrapped = parseFields(`{"value":${text}}`);
  if (wrapped) return wrapped.value;
  throw new Refusal('invalid', 'invalid-json', `${subject} nests ${MAX_LINE_NESTING} levels deep or more.`);
}

function readRecord(value: unknown, index: number, zone: string, arrivedAt: Millis): RecordContent {
  const fault = (part: RecordPart, rule: string) =>
    invalidField(part, `Record ${index + 1}: ${part} must be ${rule}. Nothing was stored.`);
  const fields = typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
  const text = (part: 'operation' | 'status' | 'result') => {
    const written = textOf(ownField(fields, part));
    if (written.length > RECORD_LIMITS[part]) throw fault(part, `at most ${RECORD_LIMITS[part]} characters`);
    return written;
  };

  const userId = readUserId(ownField(fields, 'userId'));
  if (userId === null) throw fault('userId', `a number, or text of 1 to ${RECORD_LIMITS.userId} characters`);
  const operation = text('operation').trim();
  if (operation === '') throw fault('operation', 'given');
  const writtenTime = ownField(fields, 'startTime') ?? '';
  const startTime = writtenTime === '' ? arrivedAt : parseInstant(writtenTime, zone);
  if (startTime === null)
    throw fault(
      'startTime',
      'a time with the year first, such as 2026-03-01T08:15:00Z, or milliseconds since 1970',
    );
  const [status, result] = [text('status'), text('result')];
  return { userId, operation, status, result, startTime, cut: false, ...extraFields(fields) };
}

/** Keeps each other field that still fits, in the order written. */
function extraFields(posted: Record<string, unknown>): Pick<RecordContent, 'fields' | 'omittedFields'> {
  const others = otherFields(posted);
  let room = MAX_RECORD_FIELDS_LENGTH - '{'.length;
  const kept = others.filter((field) => {
    // `"name":value,` is one character shorter than `["name",value]`.
    const length = JSON.stringify(field).length - 1;
    if (length > room) return false;
    room -= length;
    return true;
  });
  return {
    ...(kept.length > 0 && { fields: Object.fromEntries(kept) }),
    ...(kept.length < others.length && { omittedFields: others.length - kept.length }),
  };
}
