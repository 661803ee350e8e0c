import { withoutColour } from '../colour.js';
import type { MappedLine } from '../mapped-line.js';
import { JAVA_LOGGING_HEADER } from '../multiline/trace-lines.js';
import { errorFieldsOf, type ErrorFields } from './error-fields.js';
import { memoized } from './memoized.js';
import { joinVariables, messageTemplate } from './message-template.js';
import { frameName, isLibraryFrame, readStackTrace, type Thrown } from './stack-trace.js';
import { withoutHeader } from './text-header.js';
import { ERROR_CODE } from './variable-words.js';

export interface ErrorGroupName {
  /** Ids are stored, so a change to the rules here makes known errors look new. */
  readonly id: string;
  /** Lines that are grouped by their stack can have different templates. */
  readonly template: string;
}

const TOP_FRAMES = 3;
const MESSAGE_LINES = 5;
const SHOWN_LENGTH = 300;

const nameOfTemplate = memoized((rawTemplate): ErrorGroupName => {
  const template = joinVariables(rawTemplate);
  return {
    id: hashOf(withoutPlurals(template)),
    template: Array.from(template).slice(0, SHOWN_LENGTH).join(''),
  };
});

/** Empty for a library's frame. */
const ownFrameName = memoized((frame) => (isLibraryFrame(frame) ? '' : frameName(frame)));

/** The group of an error line; null for a line of another level. It depends on nothing but the line. */
export function errorGroupOf(
  line: Pick<MappedLine, 'level' | 'message' | 'metadata'>,
): ErrorGroupName | null {
  if (line.level !== 'error') return null;
  const message = withoutColour(line.message);
  const fields = errorFieldsOf(line.metadata);
  let trace = readStackTrace(message);
  if (trace.length === 0 && fields) trace = traceIn(withoutColour(fields.stack), message);
  const [thrown] = trace;
  const type = thrown && (thrown.type || fields?.type);
  if (!type) return nameOfTemplate(describe(message, fields, thrown));

  const text = thrown.type ? thrown.message : (fields?.reason ?? '');
  const cause = trace.length > 1 ? trace.at(-1) : undefined;
  // Node gives every failed connection the same type and frames, and only the code differs.
  const code = ERROR_CODE.exec(`${text} ${cause?.message ?? ''} ${fields?.code ?? ''}`)?.[0] ?? '';
  const template = text === '' ? type : `${type}: ${messageTemplate(text)}`;
  const place = `${type} ${code}\n${placeOf(thrown)}\n${cause ? `${cause.type}\n${placeOf(cause)}` : ''}`;
  return { id: hashOf(place), template: nameOfTemplate(template).template };
}

/** Some loggers put only the frames in the field, and the exception's own line in the message. */
function traceIn(stack: string, message: string): Thrown[] {
  return readStackTrace(/^\s*at /.test(stack) ? `${message}\n${stack}` : stack);
}

/** The application's top frames. Where it has none, the frames do not tell errors apart, and the message must. */
function placeOf({ frames, message }: Thrown): string {
  const own: string[] = [];
  for (const frame of frames) {
    const name = ownFrameName(frame.replace(/:\d+:\d+(?=\)?$)/, ''));
    if (name !== '' && own.push(name) === TOP_FRAMES) break;
  }
  if (own.length > 0) return own.join('\n');
  return `${frameName(frames[0] ?? '')}\n${joinVariables(messageTemplate(message))}`;
}

/** The template of a line that names no exception type with a stack. */
function describe(message: string, fields: ErrorFields | null, thrown: Thrown | undefined): string {
  let template = messageTemplate(message.includes('\n') ? firstLines(message) : withoutHeader(message));
  const parts = fields ? [fields.type, fields.code, fields.reason || (thrown?.message ?? '')] : [];
  for (const part of parts) if (!message.includes(part)) template += `: ${messageTemplate(firstLines(part))}`;
  const frame = thrown?.frames.find((each) => !isLibraryFrame(each));
  return frame ? `${template} (${frameName(frame)})` : template;
}

function firstLines(text: string): string {
  const lines = text.trim().split('\n', MESSAGE_LINES);
  if (JAVA_LOGGING_HEADER.test(lines[0] ?? '')) lines.shift();
  const stack = lines.findIndex((line) => /^\s+(?:at |File "|\/)|^goroutine /.test(line));
  const [first = '', ...others] = stack > 0 ? lines.slice(0, stack) : lines;
  return [withoutHeader(first), ...others].join(' ');
}

/** `1 retry` and `3 retries` are the same message. */
function withoutPlurals(template: string): string {
  return template.replace(/(<\*> [a-z]{2,30}?)(?:ies|y|e?s|e)\b/g, '$1');
}

/** 64 bits, from two multiplicative hashes. */
function hashOf(text: string): string {
  let [high, low] = [0x811c9dc5, 0x2545f491];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    high = Math.imul(high ^ code, 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low ^ code, 0x85ebca6b);
    low ^= low >>> 13;
  }
  return hexOf(high >>> 16) + hexOf(high & 0xffff) + hexOf(low >>> 16) + hexOf(low & 0xffff);
}

/** Small numbers convert several times as fast as large ones. */
function hexOf(quarter: number): string {
  return quarter.toString(16).padStart(4, '0');
}
