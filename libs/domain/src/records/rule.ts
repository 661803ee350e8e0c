import type { RecordRule } from '@bls/protocol';
import type { MappedLine } from '../logs/index.js';
import { parseInstant, type Millis } from '../time/index.js';
import { namedField, ownField } from './field-reader.js';
import type { RecordPolicy } from './policy.js';
import { readUserId, RECORD_LIMITS, textOf, type RecordContent, type RecordPart } from './record.js';
import { matchTemplate, type Captures } from './template.js';

export const MAX_RECORD_RULES = 20;
const NO_CAPTURES: Captures = {};

/**
 * The record that a line stands for, by the first rule that gives a user and an operation. `arrivedAt` is the time of a
 * line that has none, and `zone` applies to a time that names none.
 */
export function recordIn(
  line: MappedLine,
  { rules, zone }: RecordPolicy,
  arrivedAt = 0,
): RecordContent | null {
  for (const rule of rules) {
    const record =
      recordBy(rule, line, line.message, zone, arrivedAt) ??
      // A template may also describe the whole line of text that the message was taken from.
      (rule.template && line.wholeText ? recordBy(rule, line, line.wholeText, zone, arrivedAt) : null);
    if (record) return cutToLimits(record);
  }
  return null;
}

function recordBy(rule: RecordRule, line: MappedLine, text: string, zone: string, arrivedAt: Millis) {
  const captures = rule.template === undefined ? NO_CAPTURES : matchTemplate(rule.template, text);
  if (!captures) return null;
  const operation = textOf(captures.operation ?? rule.operation ?? fieldOf(rule, line, 'operation')).trim();
  const userId = operation === '' ? null : readUserId(captures.userId ?? fieldOf(rule, line, 'userId'));
  if (userId === null) return null;
  return {
    userId,
    operation,
    status: textOf(captures.status ?? fieldOf(rule, line, 'status')),
    result: textOf(captures.result ?? fieldOf(rule, line, 'result')),
    startTime:
      parseInstant(captures.startTime ?? fieldOf(rule, line, 'startTime'), zone) ?? line.time ?? arrivedAt,
    cut: false,
  };
}

export function fieldOf({ fields }: RecordRule, { metadata }: MappedLine, part: RecordPart): unknown {
  const name = fields?.[part];
  return name === undefined ? ownField(metadata, part) : namedField(metadata, name);
}

/** A log line cannot be refused, so a record that is too long is cut. */
function cutToLimits(record: RecordContent): RecordContent {
  for (const part of ['operation', 'status', 'result'] as const) {
    if (record[part].length <= RECORD_LIMITS[part]) continue;
    record[part] = record[part].slice(0, RECORD_LIMITS[part]).replace(/\p{Surrogate}$/u, '');
    record.cut = true;
  }
  return record;
}
