import { decodeText, latin1 } from './bytes.js';
import { withoutColour } from './colour.js';
import type { Entry } from './entry.js';
import { unwrapCri } from './envelopes/cri.js';
import type { Envelope } from './envelopes/envelope.js';
import { SHIPPED_KEY, unwrapJson } from './envelopes/json-envelope.js';
import { addWorkload, hasPodMetadata, workloadOf } from './envelopes/workload.js';
import { accessLog } from './formats/access-log.js';
import type { TextFormat, TextLine } from './formats/format.js';
import { parseJson } from './formats/json.js';
import { parseCutFields, parseFields } from './formats/lenient-json.js';
import { logfmt } from './formats/logfmt.js';
import { syslog } from './formats/syslog.js';
import { freeText } from './formats/text.js';
import { userPattern } from './formats/user-pattern.js';
import { ENTRY_SEPARATOR, entriesOf } from './joined-entries.js';
import { LineClock } from './line-clock.js';
import { MAX_LINE_BYTES } from './line-limit.js';
import { UTF_8, type LineSettings } from './line-settings.js';
import type { LineMetadata, MappedLine, ParsedLine } from './mapped-line.js';
import { LineMasker } from './masks/line-masker.js';
import { addFields, addUnshown } from './metadata.js';
import { reportsException } from './multiline/trace-lines.js';
import { joinBytes, startOfLine, type PackedLines } from './packed-lines.js';

/** A shipper's envelope can hold a runtime's. Anything deeper is the application's own text. */
const MAX_ENVELOPES = 3;

const TEXT_FORMATS = [syslog, logfmt, accessLog];
const NO_ENVELOPES: readonly Envelope[] = [];
const SHIPPED_START = `{"${SHIPPED_KEY}"`;

/** Turns pushed bytes into a line: decode, unwrap, join, parse, mask. Any bytes give a line. */
export class LineMapper {
  readonly clock: LineClock;

  private readonly formats: TextFormat[];
  private masker: LineMasker | undefined;

  constructor(readonly settings: LineSettings) {
    this.clock = new LineClock(settings.zone);
    this.formats = [...settings.patterns.map(userPattern), ...TEXT_FORMATS];
  }

  map(bytes: Uint8Array, start = 0, end = bytes.length): MappedLine {
    const masked = this.mask(bytes, start, end);
    return masked ? this.mapPlain(masked) : this.mapPlain(bytes, start, end);
  }

  /** A line's bytes as they may be stored or shown. */
  masked(bytes: Uint8Array): Uint8Array {
    return this.mask(bytes) ?? bytes;
  }

  /** Null when nothing in the line is masked. */
  mask(bytes: Uint8Array, start = 0, end = bytes.length): Uint8Array | null {
    const { masks } = this.settings;
    return masks ? (this.masker ??= new LineMasker(this, masks)).mask(bytes, start, end) : null;
  }

  /** Applies no mask. Nor do `entryOf`, `parse` and `lineOf`. */
  mapPlain(bytes: Uint8Array, start = 0, end = bytes.length): MappedLine {
    const text = this.decode(bytes, start, end);
    if (!text.includes(ENTRY_SEPARATOR))
      return this.lineOf([this.unwrap(text, end - start > MAX_LINE_BYTES)]);

    const entries = entriesOf(bytes.subarray(start, Math.min(end, start + MAX_LINE_BYTES))).map((entry) =>
      this.entryOf(entry),
    );
    const lines: Entry[] = [];
    for (let first = 0, last = 0; last < entries.length; last++) {
      if (entries[last]?.partial && last < entries.length - 1) continue;
      lines.push(this.joinPartial(entries.slice(first, last + 1)));
      first = last + 1;
    }
    const line = this.lineOf(lines);
    line.cut = end - start > MAX_LINE_BYTES;
    return line;
  }

  mapAt(lines: PackedLines, index: number): MappedLine {
    return this.map(lines.bytes, startOfLine(lines, index), lines.ends[index]);
  }

  mapAll(lines: PackedLines): MappedLine[] {
    return lines.ends.map((_, index) => this.mapAt(lines, index));
  }

  entryOf(bytes: Uint8Array, start = 0, end = bytes.length): Entry {
    const text = this.decode(bytes, start, end);
    const entry = this.unwrap(text, end - start > MAX_LINE_BYTES);
    // A CRI header is ASCII, so its length in characters is its length in bytes.
    if (entry.envelopes.length === 1 && /^\d/.test(text) && !text.endsWith('\n'))
      entry.textBytes = bytes.subarray(start + text.length - entry.text.length, end);
    return entry;
  }

  /** The line that a runtime split into these parts. */
  joinPartial(parts: readonly Entry[]): Entry {
    const first = parts[0] as Entry;
    if (parts.length === 1 && !first.partial) return first;
    const raw = parts.flatMap(({ textBytes }) => textBytes ?? []);
    const bytes = raw.length === parts.length && joinBytes(raw);
    const text = bytes ? this.decode(bytes, 0, bytes.length) : parts.map((part) => part.text).join('');
    // A line whose last part never came, or came past the limit of size, is read as far as it goes.
    const fields = objectIn(text, parts.at(-1)?.partial ?? false);
    return { text, fields, envelopes: first.envelopes, partial: false, cut: first.cut };
  }

  /** What one line says by itself, whatever its envelopes say. */
  parse(entry: Entry): ParsedLine {
    const { text, fields, cut } = entry;
    if (!fields) return (entry.parsed ??= this.parseText(text, cut));
    if (entry.parsed) return entry.parsed;
    entry.parsed = parseJson(fields, text.trim(), cut, this.clock);
    // A shipper that parsed the line itself left no envelope, only its own fields among the line's.
    if (hasPodMetadata(fields)) addWorkload(entry.parsed, workloadOf(fields));
    return entry.parsed;
  }

  /** The event that these whole lines make. The first one's time, level and fields win over its envelopes'. */
  lineOf(lines: readonly Entry[]): MappedLine {
    const first = lines[0] as Entry;
    const line = lines.length === 1 ? this.parse(first) : this.parseJoined(first, lines);
    for (let at = first.envelopes.length - 1; at >= 0; at--)
      addEnvelope(line, (first.envelopes[at] as Envelope).outer);
    line.level ??= !first.fields && reportsException(line.wholeText ?? line.message) ? 'error' : 'info';
    return line as MappedLine;
  }

  private parseJoined(first: Entry, lines: readonly Entry[]): ParsedLine {
    const texts = lines.map(({ text }) => text.trimEnd());
    if (!first.fields) return this.parseText(texts.join('\n'), first.cut);
    const line = this.parse(first);
    line.message = [line.message, ...texts.slice(1)].join('\n').trimEnd();
    return line;
  }

  private parseText(written: string, cut: boolean): ParsedLine {
    const text = written.replace(/^\uFEFF/, '').trimEnd();
    const end = text.indexOf('\n');
    const line: TextLine = {
      text,
      head: withoutColour(end < 0 ? text : text.slice(0, end).trimEnd()),
      cut,
      clock: this.clock,
    };
    for (const format of this.formats) {
      const parsed = format(line);
      if (parsed) return parsed;
    }
    return freeText(line);
  }

  private unwrap(written: string, cut: boolean): Entry {
    let [text, envelopes] = [written, NO_ENVELOPES];
    for (;;) {
      const fields = objectIn(text, cut);
      const envelope =
        envelopes.length < MAX_ENVELOPES &&
        (fields ? unwrapJson(fields, this.clock) : unwrapCri(text, this.clock));
      if (!envelope) return { text, fields, envelopes, partial: false, cut };
      [text, envelopes] = [envelope.text, [...envelopes, envelope]];
      if (envelope.partial) return { text, fields: null, envelopes, partial: true, cut };
    }
  }

  /** We write the envelope of an OTLP or Loki entry ourselves, in UTF-8. */
  encodingAt(bytes: Uint8Array, start: number): string {
    const { encoding } = this.settings;
    const isOurs =
      encoding === UTF_8 || latin1(bytes.subarray(start, start + SHIPPED_START.length)) === SHIPPED_START;
    return isOurs ? UTF_8 : encoding;
  }

  private decode(bytes: Uint8Array, start: number, end: number): string {
    return decodeText(bytes, start, Math.min(end, start + MAX_LINE_BYTES), this.encodingAt(bytes, start));
  }
}

function objectIn(text: string, cut: boolean): LineMetadata | null {
  // `trim` also takes off a byte order mark.
  const trimmed = text.trim();
  if (trimmed[0] !== '{') return null;
  return cut ? parseCutFields(trimmed) : parseFields(trimmed);
}

function addEnvelope(line: ParsedLine, outer: ParsedLine): void {
  line.id ??= outer.id;
  line.time ??= outer.time;
  line.level ??= outer.level;
  addFields(line, outer.metadata);
  for (const fields of outer.unshown ?? []) addUnshown(line, fields);
  if (outer.message !== '' && outer.message !== line.message) addUnshown(line, { message: outer.message });
}
