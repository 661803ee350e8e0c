import { Buffer } from 'node:buffer';
import { MASK } from '@bls/protocol';
import { escapePattern, jsonTokens } from '../../../text/index.js';
import { decodeText } from '../bytes.js';
import type { Entry } from '../entry.js';
import { criHeaderLength } from '../envelopes/cri.js';
import { mayBePartial, withoutLineEnd, type Envelope } from '../envelopes/envelope.js';
import { ENTRY_SEPARATOR, entriesOf, joinEntries } from '../joined-entries.js';
import { CUT_MARK, cutToLimit, MAX_LINE_BYTES } from '../line-limit.js';
import { UTF_8, type LineSettings } from '../line-settings.js';
import type { MappedLine } from '../mapped-line.js';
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
import type { MaskRules } from './mask-rules.js';
import { mayHoldSecret } from './secrets.js';
import { textMasksOf, type TextMasks } from './text-masks.js';
import { TAG_BITS, tagsOfMaskedUsers } from './user-tags.js';

/** Keys that the built-in formats add to a line's metadata. Its bytes need not hold them. */
const ADDED_KEYS = [
  'namespace',
  'pod',
  'container',
  'stream',
  'client',
  'user',
  'method',
  'path',
  'query',
  'protocol',
  'status',
  'bytes',
  'referer',
  'userAgent',
];

/** Reads a project's lines as they were pushed. */
export interface PlainReader {
  readonly settings: LineSettings;
  encodingOf(bytes: Uint8Array): string;
  entryOf(bytes: Uint8Array): Entry;
  mapPlain(bytes: Uint8Array): MappedLine;
}

const MAX_PASSES = 4;
/** Each trial parses the line again. */
const MAX_TRIALS = 30;
const TIME_OR_LEVEL = /^"?(?:[\d\s:.,/TZ+-]+|[a-z]{1,8})"?$/i;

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
  mask(bytes: Uint8Array): Uint8Array | null {
    let masked = this.maskOnce(bytes);
    // A mask can leave a number standing alone that was part of a longer word before.
    for (let pass = 1; masked && !this.masks.isSecretsOnly && pass < MAX_PASSES; pass++) {
      const again = this.maskOnce(masked);
      if (!again) break;
      masked = again;
    }
    const { reader } = this;
    const { userKey } = reader.settings;
    if (!masked || this.masks.isSecretsOnly || userKey === undefined) return masked;
    const tags = tagsOfMaskedUsers(userKey, reader.mapPlain(bytes), reader.mapPlain(masked));
    return masked.length + tags.length * TAG_BITS > MAX_LINE_BYTES
      ? masked
      : Buffer.concat([masked, ...tags]);
  }

  private maskOnce(bytes: Uint8Array): Uint8Array | null {
    const encoding = this.reader.encodingOf(bytes);
    const isScreened = this.masks.isSecretsOnly && encoding === UTF_8 && !this.hasUnnamedFields;
    if (isScreened && !mayHoldSecret(bytes)) return null;
    const text = decodeText(bytes, encoding);
    const mayBeSplit = text.includes(ENTRY_SEPARATOR) && text.split(ENTRY_SEPARATOR).some(mayBePartial);
    if (!mayBeSplit && !this.hasUnnamedFields && !this.masks.mayFind(text)) return null;

    const entries = entriesOf(bytes);
    const masked = this.maskEntries(entries, this.hasUnnamedFields ? this.unnamedValues(entries) : undefined);
    if (masked.every((entry, at) => entry === entries[at])) return null;
    const result = joinEntries(masked);
    return bytes.length > MAX_LINE_BYTES ? keepCut(result) : cutToLimit(result);
  }

  /** A value can lie across entries, so their whole text is masked too, and each takes its share of the edits. */
  private maskEntries(parts: readonly Uint8Array[], known?: RegExp): Uint8Array[] {
    const findIn = ({ text }: DecodedBytes) => {
      const header = criHeaderLength(text);
      return shiftEdits(this.masks.find(text.slice(header), known), header);
    };
    if (parts.length === 1)
      return parts.map((part) => this.decoded(part)).map((one) => this.edited(one, findIn(one)));

    const entries = parts.map((part) => this.reader.entryOf(part));
    const lineEnds = entries.map(({ partial }) => (partial ? '' : '\n'));
    let from = 0;
    const shareOf = (edits: Edit[], { length }: { length: number }, at: number) => {
      const share = editsWithin(edits, from, length);
      from += length + (lineEnds[at]?.length ?? 0);
      return share;
    };

    // A runtime can split a line in the middle of a character.
    const raw = entries.flatMap(({ textBytes }) => (textBytes ? [textBytes] : []));
    if (raw.length === parts.length && lineEnds.includes('')) {
      const whole = this.decoded(
        Buffer.concat(raw.flatMap((text, at) => [text, Buffer.from(lineEnds[at] ?? '')])),
      );
      const edits = inBytes(whole, this.masks.find(whole.text, known));
      return parts.map((part, at) => {
        const text = raw[at] as Uint8Array;
        return editBytes(part, shiftEdits(shareOf(edits, text, at), part.length - text.length));
      });
    }

    const edits = this.masks.find(entries.map(({ text }, at) => text + lineEnds[at]).join(''), known);
    return parts.map((part, at) => {
      const [entry, outer] = [entries[at] as Entry, this.decoded(part)];
      const inEntry = (some: Edit[]) => throughEnvelopes(outer.text, entry.envelopes, some);
      const own = inEntry(shareOf(edits, entry.text, at));
      const [line = { start: 0, end: 0 }] = inEntry([{ start: 0, end: entry.text.length, text: '' }]);
      const isWhole = !entry.partial && !entries[at - 1]?.partial;
      const others = findIn(outer).filter(
        ({ start, end }) => isWhole || end <= line.start || start >= line.end,
      );
      // Docker's parts are known by their size alone, which a mask changes.
      const isUnmarked = entry.partial && own.length > 0 && outer.text[0] === '{';
      if (isUnmarked && !this.reader.entryOf(Buffer.from(editText(outer.text, own))).partial)
        own.push({ start: 1, end: 1, text: '"_partial":true,' });
      return this.edited(outer, mergeEdits([...own, ...others]));
    });
  }

  /** Matches the values of masked fields that are left once the named ones are masked. */
  private unnamedValues(entries: readonly Uint8Array[]): RegExp | undefined {
    const named = joinEntries(this.maskEntries(entries));
    const values = Object.entries(this.reader.mapPlain(named).metadata)
      .filter(
        ([key, value]) =>
          // An access log's query string is a part of its path.
          (this.masks.masksField(key) || (key === 'query' && this.masks.masksField('path'))) &&
          (typeof value === 'string' || typeof value === 'number'),
      )
      .map(([, value]) => String(value))
      .filter((value) => /[\p{L}\p{N}]/u.test(value) && !value.includes(MASK))
      .map((value) => escapePattern(value.slice(0, 2000)));
    return values.length > 0 ? new RegExp(String.raw`(?<!\w)(?:${values.join('|')})(?!\w)`, 'g') : undefined;
  }

  private decoded(bytes: Uint8Array): DecodedBytes {
    const encoding = this.reader.encodingOf(bytes);
    return { bytes, encoding, text: decodeText(bytes, encoding) };
  }

  /** Leaves out an edit that takes only a part of the line's own time or level, as the pattern `\d{6}` can. */
  private edited(decoded: DecodedBytes, edits: readonly Edit[]): Uint8Array {
    const apply = (some: readonly Edit[]) => editBytes(decoded.bytes, inBytes(decoded, some));
    const headerWith = (...some: Edit[]) => {
      const { time, level } = this.reader.mapPlain(apply(some));
      return `${time} ${level}`;
    };
    let [trials, pushed] = [this.masks.isSecretsOnly ? 0 : MAX_TRIALS, ''];
    const keepsHeader = (edit: Edit) =>
      !TIME_OR_LEVEL.test(decoded.text.slice(edit.start, edit.end)) ||
      trials-- <= 0 ||
      headerWith(edit) === (pushed ||= headerWith());
    return apply(edits.filter(keepsHeader));
  }
}

/** Turns edits of the application's text into edits of the entry that holds it. */
function throughEnvelopes(text: string, [envelope, ...inner]: readonly Envelope[], edits: Edit[]): Edit[] {
  if (!envelope) return edits;
  const own = throughEnvelopes(envelope.text, inner, edits);
  if (criHeaderLength(text) > 0) return shiftEdits(own, criHeaderLength(text));
  for (const { 0: token, index } of jsonTokens(text)) {
    if (!/"(?:log|message)"\s*:\s*$/.test(text.slice(Math.max(index - 20, 0), index))) continue;
    const content = unescaped(token.slice(1, -1));
    if (withoutLineEnd(content.text) === envelope.text) return shiftEdits(content.asWritten(own), index + 1);
  }
  // The entry was cut inside its text, so the text cannot be found. Its own masks still apply.
  return [];
}

/** A line is known as cut by its length, so one that a mask made shorter is filled up with blanks. */
function keepCut(line: Uint8Array): Uint8Array {
  const missing = MAX_LINE_BYTES + CUT_MARK.length - line.length;
  if (missing <= 0) return cutToLimit(line);
  const kept = line.subarray(0, line.length - CUT_MARK.length);
  return Buffer.concat([kept, new Uint8Array(missing).fill(0x20), line.subarray(kept.length)]);
}
