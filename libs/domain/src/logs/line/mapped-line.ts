import type { LogLevel } from '@bls/protocol';
import type { Millis } from '../../time/index.js';

/** Read it with `Object.hasOwn` where the name is a user's: it is a plain object. */
export type LineMetadata = Record<string, unknown>;

/** A pushed line in our terms, whichever logger wrote it. */
export interface MappedLine {
  id: string | null;
  /** Null when the line names no time; its arrival then stands in. */
  time: Millis | null;
  level: LogLevel;
  message: string;
  /** An integer that a double cannot hold is text here, with all its digits. */
  metadata: LineMetadata;
  /**
   * The fields that all lines of this line's pod have. It is frozen, and the same object in each of those lines.
   * Each of its keys is also in `metadata`, with the same value.
   */
  shared?: Readonly<LineMetadata>;
  /**
   * Fields that a search must find though `metadata` does not show them: those that lost to another of the same
   * name, and numbers as they were written, such as `19.90`.
   */
  unshown?: LineMetadata[];
  /** Set when `message` is only a part of a line of text, as in logfmt. */
  wholeText?: string;
  cut: boolean;
}

/** What one format makes of a text. An envelope may yet supply the time and the level. */
export interface ParsedLine extends Omit<MappedLine, 'level'> {
  level: LogLevel | null;
  /** The level is a word in a text that has no header of a logger, so an envelope's level wins. */
  isLevelWeak: boolean;
  /** The time as written, when it names no zone or its date is in doubt. In the second case `time` is null. */
  vagueTime: string | undefined;
}

/** Every line starts with the same keys, which keeps the code that reads lines fast. */
export function newLine(message: string, cut: boolean, metadata: LineMetadata = {}): ParsedLine {
  return {
    id: null,
    time: null,
    level: null,
    message,
    metadata,
    shared: undefined,
    unshown: undefined,
    wholeText: undefined,
    cut,
    isLevelWeak: false,
    vagueTime: undefined,
  };
}

/** A line together with where it is kept. */
export interface PlacedLine extends MappedLine {
  project: string;
  position: string;
  arrivedAt: Millis;
}
