import { Refusal } from '../../refusal/index.js';
import { decodeText, NEWLINE } from '../line/bytes.js';
import { parseFields } from '../line/formats/lenient-json.js';

const MAX_POSTED_LINES = 100_000;

const [RETURN, SPACE, QUOTE, COMMA, BACKSLASH] = [13, 32, 34, 44, 92];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

/** Splits a body as people save it: a byte order mark, Windows line ends and blank lines change nothing. */
export function postedLines(body: Uint8Array): Uint8Array[] {
  if (body[0] === 0x1f && body[1] === 0x8b) {
    const message = 'The body is gzipped. Add the header "Content-Encoding: gzip".';
    throw new Refusal('invalid', 'undecodable-body', message);
  }
  const text = body.subarray(BYTE_ORDER_MARK.every((byte, at) => body[at] === byte) ? 3 : 0);
  return (opensAsDocument(text) ? objectsOf(text) : null) ?? linesOf(text);
}

/**
 * Whether a shipper has put its own time on the lines, so that the same body again can only be a retry. An application's
 * time does not count: it may write one line twice within a millisecond, and post each alone.
 */
export function hasShipperTime([first]: readonly Uint8Array[]): boolean {
  const fields = first && parseFields(decodeText(first));
  if (!fields) return false;
  const isEnvelope = ['log', 'kubernetes', 'source_type'].some((key) => key in fields);
  // Fluent Bit starts every record with `date`, in seconds by default.
  const isFluentBit =
    Object.keys(fields)[0] === 'date' && typeof fields.date === 'number' && fields.date > 1e9;
  return (
    isFluentBit || (isEnvelope && ['date', 'time', 'timestamp', '@timestamp'].some((key) => key in fields))
  );
}

function linesOf(text: Uint8Array): Uint8Array[] {
  const lines: Uint8Array[] = [];
  // In a body that has line feeds between its lines, a carriage return alone is part of a line, such as a progress bar.
  const separator = text.subarray(0, -1).includes(NEWLINE) || !text.includes(RETURN) ? NEWLINE : RETURN;
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf(separator, start);
    if (end < 0) end = text.length;
    if (end === start) continue;
    const line = text.subarray(start, isLineEnd(text[end - 1]) ? end - 1 : end);
    if (line.some(isVisible)) requireFewLines(lines.push(line));
  }
  return lines;
}

/** An array of objects, or an object that is laid out over several lines. */
function opensAsDocument(text: Uint8Array): boolean {
  const first = text.findIndex(isVisible);
  const rest = text.subarray(first + 1);
  const second = rest.findIndex(isVisible);
  if (text[first] === OPEN_ARRAY) return rest[second] === OPEN_OBJECT || rest[second] === CLOSE_ARRAY;
  return text[first] === OPEN_OBJECT && rest.subarray(0, second).some(isLineEnd);
}

/**
 * Each outermost object as one line, or null when the text holds anything else.
 * Copied, not parsed, so that a long id keeps its digits.
 */
function objectsOf(text: Uint8Array): Uint8Array[] | null {
  const lines: Uint8Array[] = [];
  const copy = new Uint8Array(text.length);
  let [start, end, depth] = [0, 0, 0];
  let [inString, escaped, inIndent] = [false, false, false];
  for (let at = 0; at < text.length; at++) {
    const byte = text[at] as number;
    inIndent = isLineEnd(byte) || (inIndent && !isVisible(byte));
    if (inString) {
      if (inIndent) return null;
      inString = escaped || byte !== QUOTE;
      escaped = !escaped && byte === BACKSLASH;
    } else if (inIndent || (depth === 0 && !isVisible(byte))) continue;
    else if (byte === OPEN_OBJECT) depth++;
    else if (depth === 0) {
      if (byte === OPEN_ARRAY || byte === CLOSE_ARRAY || byte === COMMA) continue;
      return null;
    } else if (byte === CLOSE_OBJECT) depth--;
    else inString = byte === QUOTE;

    copy[end++] = byte;
    if (depth > 0) continue;
    requireFewLines(lines.push(copy.subarray(start, end)));
    start = end;
  }
  return depth === 0 ? lines : null;
}

export function requireFewLines(count: number): void {
  if (count > MAX_POSTED_LINES)
    throw new Refusal('too-large', 'too-many-lines', `Send at most ${MAX_POSTED_LINES} lines in one body.`);
}

function isLineEnd(byte: number | undefined): boolean {
  return byte === NEWLINE || byte === RETURN;
}

function isVisible(byte: number): boolean {
  return byte > SPACE;
}
