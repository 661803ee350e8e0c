import { Buffer } from 'node:buffer';
import { MASK } from '@bls/protocol';
import { escapePattern } from '../../../text/index.js';
import { decodeText } from '../bytes.js';
import type { Entry } from '../entry.js';
import { criHeaderLength } from '../envelopes/cri.js';
import { mayBePartial, type Envelope } from '../envelopes/envelope.js';
import { ENTRY_SEPARATOR, entriesOf, joinEntries } from '../joined-entries.js';
import { CUT_MARK, cutToLimit, MAX_LINE_BYTES } from '../line-limit.js';
import type { LineSettings } from '../line-settings.js';
import type { MappedLine } from '../mapped-line.js';
import { joinBytes } from '../packed-lines.js';
import { ADDED_KEYS } from '../searchable-text.js';
import { unescaped } from './decoded-text.js';
import {
  editBytes,
  editsWithin,
  editText,
  inBytes,
  mergeEdits,
  shiftEdits,
  type DecodedBytes,
  type Edit,
} from './edits.js';
import { STRING } from './json-tokens.js';
import type { MaskRules } from './mask-rules.js';
import { textMasksOf, type TextMasks } from './text-masks.js';

/** Reads a project's lines as they were pushed. */
export interface PlainReader {
  readonly settings: LineSettings;
  encodingAt(bytes: Uint8Array, start: number): string;
  entryOf(bytes: Uint8Array): Entry;
  mapPlain(bytes: Uint8Array): MappedLine;
}

const MAX_PASSES = 4;
const STRINGS = new RegExp(STRING, 'g');

/** Masks the bytes of a line. Everything else stays as pushed, and masking twice changes nothing more. */
export class LineMasker {
  private readonly masks: TextMasks;
  /** Masked fields that a format can take from a line which does not name them, as in an access log. */
  private readonly hasUnnamedFields: boolean;

  constructor(
    private readonly reader: PlainReader,
    rules: MaskRules,
  ) {
    this.masks = textMasksOf(rules);
    const groups = reader.settings.patterns.flatMap((source) => source.match(/(?<=<)\w+(?=>)/g) ?? []);
    this.hasUnnamedFields = [...ADDED_KEYS, ...groups].some((key) => this.masks.masksField(key));
  }

  /** Null when nothing in the line is masked. */
  mask(bytes: Uint8Array, start: number, end: number): Uint8Array | null {
    let masked = this.maskOnce(bytes, start, end);
    // A mask can leave a value standing alone that was part of a longer word before.
    for (let pass = 1; masked && pass < MAX_PASSES; pass++) {
      const again = this.maskOnce(masked, 0, masked.length);
      if (!again) break;
      masked = again;
    }
    return masked;
  }

  private maskOnce(bytes: Uint8Array, start: number, end: number): Uint8Array | null {
    const { reader } = this;
    const text = decodeText(bytes, start, end, reader.encodingAt(bytes, start));
    const isJoined = text.includes(ENTRY_SEPARATOR);
    if (!isJoined && !this.hasUnnamedFields && !this.masks.mayFind(text)) return null;

    const line = bytes.subarray(start, end);
    const known = this.hasUnnamedFields ? this.unnamedValues(line) : undefined;
    const entries = entriesOf(line);
    const mayBeSplit = isJoined && text.split(ENTRY_SEPARATOR).some(mayBePartial);
    const masked = (mayBeSplit ? this.wholeLines(entries) : entries.map((entry) => [entry])).flatMap(
      (parts) =>
        parts.length > 1 ? this.maskParts(parts, known) : parts.map((part) => this.maskEntry(part, known)),
    );
    if (masked.every((entry, at) => entry === entries[at])) return null;
    const result = joinEntries(masked);
    return line.length > MAX_LINE_BYTES ? keepCut(result) : cutToLimit(result);
  }

  private maskEntry(bytes: Uint8Array, known?: RegExp): Uint8Array {
    const decoded = this.decoded(bytes);
    const header = criHeaderLength(decoded.text);
    return this.edited(decoded, shiftEdits(this.masks.find(decoded.text.slice(header), known), header));
  }

  /** Groups the parts of each line that a runtime split. */
  private wholeLines(entries: readonly Uint8Array[]): Uint8Array[][] {
    const lines: Uint8Array[][] = [];
    let goesOn = false;
    for (const entry of entries) {
      if (goesOn) lines.at(-1)?.push(entry);
      else lines.push([entry]);
      goesOn = this.reader.entryOf(entry).partial;
    }
    return lines;
  }

  /** A value can lie across parts, so the whole line is masked, and each part takes its share of the edits. */
  private maskParts(parts: readonly Uint8Array[], known?: RegExp): Uint8Array[] {
    const entries = parts.map((part) => this.reader.entryOf(part));
    const raw = entries.flatMap(({ textBytes }) => (textBytes ? [textBytes] : []));
    let from = 0;
    const shareOf = (edits: Edit[], { length }: { length: number }) =>
      editsWithin(edits, (from += length) - length, length);

    if (raw.length === parts.length) {
      const whole = this.decoded(joinBytes(raw));
      const edits = inBytes(whole, this.masks.find(whole.text, known));
      return parts.map((part, at) => {
        const text = raw[at] as Uint8Array;
        return editBytes(part, shiftEdits(shareOf(edits, text), part.length - text.length));
      });
    }

    const edits = this.masks.find(entries.map(({ text }) => text).join(''), known);
    return parts.map((part, at) => {
      const [entry, outer] = [entries[at] as Entry, this.decoded(part)];
      const [line, ...own] = throughEnvelopes(outer.text, entry.envelopes, [
        { start: 0, end: entry.text.length, text: '' },
        ...shareOf(edits, entry.text),
      ]) as [Edit, ...Edit[]];
      const around = this.masks
        .find(outer.text, known)
        .filter(({ start, end }) => end <= line.start || start >= line.end);
      // Docker's parts are known by their size alone, which a mask changes.
      const isUnmarked = entry.partial && own.length > 0 && outer.text[0] === '{';
      const mark = isUnmarked && !this.reader.entryOf(Buffer.from(editText(outer.text, own))).partial;
      return this.edited(
        outer,
        mergeEdits([...(mark ? [{ start: 1, end: 1, text: '"_partial":true,' }] : []), ...own, ...around]),
      );
    });
  }

  /** Matches the values of masked fields that are left once the named ones are masked. */
  private unnamedValues(line: Uint8Array): RegExp | undefined {
    const named = joinEntries(entriesOf(line).map((entry) => this.maskEntry(entry)));
    const values = Object.entries(this.reader.mapPlain(named).metadata)
      .filter(
        ([key, value]) =>
          this.masks.masksField(key) && (typeof value === 'string' || typeof value === 'number'),
      )
      .map(([, value]) => String(value))
      .filter((value) => /[\p{L}\p{N}]/u.test(value) && !value.includes(MASK))
      .map((value) => escapePattern(value.slice(0, 2000)));
    return values.length > 0 ? new RegExp(String.raw`(?<!\w)(?:${values.join('|')})(?!\w)`, 'g') : undefined;
  }

  private decoded(bytes: Uint8Array): DecodedBytes {
    const encoding = this.reader.encodingAt(bytes, 0);
    return { bytes, encoding, text: decodeText(bytes, 0, bytes.length, encoding) };
  }

  private edited(decoded: DecodedBytes, edits: readonly Edit[]): Uint8Array {
    return editBytes(decoded.bytes, inBytes(decoded, edits));
  }
}

/** Turns edits of the application's text into edits of the entry that holds it. */
function throughEnvelopes(text: string, [envelope, ...inner]: readonly Envelope[], edits: Edit[]): Edit[] {
  if (!envelope) return edits;
  const own = throughEnvelopes(envelope.text, inner, edits);
  const withoutLineEnd = (written: string) => written.replace(/\r?\n$/, '');
  if (criHeaderLength(text) > 0) return shiftEdits(own, criHeaderLength(text));
  for (const { 0: token, index } of text.matchAll(STRINGS)) {
    if (!/"(?:log|message)"\s*:\s*$/.test(text.slice(Math.max(index - 20, 0), index))) continue;
    const content = unescaped(token.slice(1, -1));
    if (withoutLineEnd(content.text) === envelope.text) return shiftEdits(content.asWritten(own), index + 1);
  }
  // The entry was cut inside its text, so the text cannot be found. Its own masks still apply.
  return [{ start: 0, end: 0, text: '' }];
}

/** A line is known as cut by its length, so one that a mask made shorter is filled up with blanks. */
function keepCut(line: Uint8Array): Uint8Array {
  const missing = MAX_LINE_BYTES + CUT_MARK.length - line.length;
  if (missing <= 0) return cutToLimit(line);
  const kept = line.subarray(0, line.length - CUT_MARK.length);
  return joinBytes([kept, new Uint8Array(missing).fill(0x20), line.subarray(kept.length)]);
}
