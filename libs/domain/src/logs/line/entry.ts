import type { Envelope } from './envelopes/envelope.js';
import type { Prefix } from './envelopes/prefix.js';
import type { LineMetadata, ParsedLine } from './mapped-line.js';

/** One item of a producer's list, decoded and out of its envelopes. An event is one entry or several. */
export interface Entry {
  /** What the application wrote. */
  text: string;
  /** Set when `text` is a JSON object. */
  fields: LineMetadata | null;
  /** Outermost first. */
  envelopes: readonly Envelope[];
  /** Set when a tool put a prefix before the program's own text, which is `body`. */
  prefix: (Prefix & { body: Entry }) | null;
  partial: boolean;
  cut: boolean;
  /** For a bare CRI entry, `text` as bytes: the runtime may split a line in the middle of a character. */
  textBytes?: Uint8Array;
  /** Kept once it is known, since joining and sealing both need it. */
  parsed?: ParsedLine;
}

/** The entry without its prefixes. */
export function bodyOf(entry: Entry): Entry {
  return entry.prefix ? bodyOf(entry.prefix.body) : entry;
}

/** The program that an entry's prefixes name. Empty when they name none. */
export function programOf({ prefix }: Entry): string {
  return prefix ? (prefix.parts.source ?? '') + programOf(prefix.body) : '';
}

/** Entries of different sources are never joined. */
export function sourceOf({ envelopes }: Entry): string {
  return envelopes.length === 1
    ? (envelopes[0]?.source ?? '')
    : envelopes.map(({ source }) => source).join(' ');
}
