import type { Millis } from '../../time/index.js';
import { decodeText, latin1 } from './bytes.js';
import { plainText } from './colour.js';
import { EntryParser } from './entry-parser.js';
import type { Entry } from './entry.js';
import { unwrapCri } from './envelopes/cri.js';
import type { Envelope } from './envelopes/envelope.js';
import { parseShipped, SHIPPED_KEY, unwrapJson } from './envelopes/json-envelope.js';
import { unwrapOtlp } from './envelopes/otlp-line.js';
import { findPrefix, MAX_PREFIXES } from './envelopes/prefix.js';
import { parseCutFields } from './formats/lenient-json.js';
import { ENTRY_SEPARATOR, entriesOf } from './joined-entries.js';
import { LineClock } from './line-clock.js';
import { MAX_LINE_BYTES } from './line-limit.js';
import { UTF_8, type LineSettings } from './line-settings.js';
import type { LineMetadata, MappedLine, ParsedLine } from './mapped-line.js';
import { LineMasker } from './masks/line-masker.js';

/** A shipper's envelope can hold a runtime's. Anything deeper is the application's own text. */
const MAX_ENVELOPES = 3;

const NO_ENVELOPES: readonly Envelope[] = [];
const SHIPPED_START = `{"${SHIPPED_KEY}"`;

/**
 * Turns pushed bytes into a line: decode, unwrap, join, parse, mask. Any bytes give a line. `arrivedAt` gives a year
 * to a time that names none.
 */
export class LineMapper {
  private readonly clock: LineClock;
  private readonly parser: EntryParser;
  private masker: LineMasker | undefined;

  constructor(readonly settings: LineSettings) {
    this.clock = new LineClock(settings.zone);
    this.parser = new EntryParser(this.clock, settings.patterns);
  }

  map(bytes: Uint8Array, arrivedAt?: Millis): MappedLine {
    return this.mapPlain(this.masked(bytes), arrivedAt);
  }

  /** A line's bytes as they may be stored or shown. */
  masked(bytes: Uint8Array): Uint8Array {
    return this.mask(bytes) ?? bytes;
  }

  /** Null when nothing in the line is masked. */
  mask(bytes: Uint8Array): Uint8Array | null {
    const { masks } = this.settings;
    return masks ? (this.masker ??= new LineMasker(this, masks)).mask(bytes) : null;
  }

  /** Applies no mask. Nor do `entryOf`, `parse` and `lineOf`. */
  mapPlain(bytes: Uint8Array, arrivedAt?: Millis): MappedLine {
    const [text, cut] = [this.decode(bytes), bytes.length > MAX_LINE_BYTES];
    if (!text.includes(ENTRY_SEPARATOR))
      return this.lineOf([this.joinPartial([this.unwrap(text, cut)])], arrivedAt);

    const line = this.lineOf(this.linesOf(bytes), arrivedAt);
    line.cut = cut;
    return line;
  }

  /** The whole lines that the application wrote, of an event's bytes. */
  linesOf(bytes: Uint8Array): Entry[] {
    const entries = entriesOf(bytes.subarray(0, MAX_LINE_BYTES)).map((entry) => this.entryOf(entry));
    const lines: Entry[] = [];
    for (let first = 0, last = 0; last < entries.length; last++) {
      if (entries[last]?.partial && last < entries.length - 1) continue;
      lines.push(this.joinPartial(entries.slice(first, last + 1)));
      first = last + 1;
    }
    return lines;
  }

  entryOf(bytes: Uint8Array): Entry {
    const text = this.decode(bytes);
    const entry = this.unwrap(text, bytes.length > MAX_LINE_BYTES);
    // A CRI header is ASCII, so its length in characters is its length in bytes.
    if (entry.envelopes.length === 1 && /^\d/.test(text) && !text.endsWith('\n'))
      entry.textBytes = bytes.subarray(text.length - entry.text.length);
    return entry;
  }

  /** The line that a runtime split into these parts. */
  joinPartial(parts: readonly Entry[]): Entry {
    const first = parts[0] as Entry;
    if (parts.length === 1 && !first.partial) return first;
    const raw = parts.flatMap(({ textBytes }) => textBytes ?? []);
    const bytes = raw.length === parts.length && Buffer.concat(raw);
    const text = bytes ? this.decode(bytes) : parts.map((part) => part.text).join('');
    // A line whose last part never came, or came past the limit of size, is read as far as it goes.
    const fields = objectIn(text, parts.at(-1)?.partial ?? false);
    return wholeEntry(text, fields, first.envelopes, first.cut);
  }

  parse(entry: Entry): ParsedLine {
    return this.parser.parse(entry);
  }

  lineOf(lines: readonly Entry[], arrivedAt?: Millis): MappedLine {
    return this.parser.lineOf(lines, arrivedAt);
  }

  private unwrap(written: string, cut: boolean): Entry {
    let text = written;
    for (let envelopes = NO_ENVELOPES; ;) {
      const fields = objectIn(text, cut);
      const envelope =
        envelopes.length < MAX_ENVELOPES &&
        (fields ? (unwrapJson(fields, this.clock) ?? unwrapOtlp(fields)) : unwrapCri(text, this.clock));
      if (!envelope) return wholeEntry(text, fields, envelopes, cut);
      text = envelope.text;
      envelopes = envelopes.length === 0 ? [envelope] : [...envelopes, envelope];
      if (envelope.partial) return { ...wholeEntry('', null, envelopes, cut), text, partial: true };
    }
  }

  /** We write the envelope of an OTLP or Loki entry ourselves, in UTF-8. */
  encodingOf(bytes: Uint8Array): string {
    const { encoding } = this.settings;
    const isOurs = encoding === UTF_8 || latin1(bytes.subarray(0, SHIPPED_START.length)) === SHIPPED_START;
    return isOurs ? UTF_8 : encoding;
  }

  private decode(bytes: Uint8Array): string {
    const kept = bytes.length > MAX_LINE_BYTES ? bytes.subarray(0, MAX_LINE_BYTES) : bytes;
    return decodeText(kept, this.encodingOf(bytes));
  }
}

function objectIn(text: string, cut: boolean): LineMetadata | null {
  // `trim` also takes off a byte order mark.
  const trimmed = text.trim();
  if (trimmed[0] !== '{') return null;
  // An item that was copied out of a JSON array keeps its comma.
  return cut
    ? parseCutFields(trimmed)
    : parseShipped(trimmed.endsWith('},') ? trimmed.slice(0, -1) : trimmed);
}

function wholeEntry(
  text: string,
  fields: LineMetadata | null,
  envelopes: readonly Envelope[],
  cut: boolean,
  prefixesLeft = MAX_PREFIXES,
): Entry {
  const entry: Entry = { text, fields, envelopes, prefix: null, partial: false, cut, parsed: undefined };
  const plain = fields || prefixesLeft === 0 ? '' : plainText(text);
  const prefix = plain === '' ? null : findPrefix(plain);
  if (!prefix) return entry;
  const rest = plain.slice(prefix.text.length);
  entry.prefix = {
    ...prefix,
    body: wholeEntry(rest, objectIn(rest, cut), NO_ENVELOPES, cut, prefixesLeft - 1),
  };
  return entry;
}
