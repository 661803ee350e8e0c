import type { Millis } from '../../time/index.js';
import type { LineNumber } from '../storage/blocks/block.js';

/** For each project. No more lines than this are recorded in one step, so every group of a step is kept. */
export const MAX_ERROR_GROUPS = 1000;

/** What is kept of a group, also after its lines are gone. No line's text is kept. */
export interface StoredErrorGroup {
  id: string;
  template: string;
  firstLine: LineNumber;
  /** The arrival of its first line. */
  firstSeen: Millis;
  /** That line's own time. */
  firstWritten: Millis;
}

export interface RecordedGroup extends StoredErrorGroup {
  lastLine: LineNumber;
}

/** The groups of all error lines from the line `from` up to but not including `to`. */
export interface GroupedLines {
  from: LineNumber;
  to: LineNumber;
  /** No line of them arrived before this. */
  arrivedSince: Millis;
  groups: readonly RecordedGroup[];
}

export interface GroupingProgress {
  /** Every line before this one has been grouped by today's rules. */
  through: LineNumber;
  /** Where grouped lines start again after `through`; null when there are none. */
  resumesAt: LineNumber | null;
  /** When the project's first lines arrived; null before any were grouped. */
  firstArrival: Millis | null;
}

export interface ErrorGroupStore {
  /**
   * Keeps each group's earliest first line, so lines may be recorded twice and in any order. Past
   * `MAX_ERROR_GROUPS`, the groups whose last line is oldest are removed.
   */
  record(project: string, lines: GroupedLines): Promise<void>;
  progress(project: string): Promise<GroupingProgress>;
  /** Those of these groups that are known. */
  find(project: string, ids: readonly string[]): Promise<StoredErrorGroup[]>;
  /** The groups whose first line is `line` or later, and arrived at `time` or later. Oldest first. */
  firstSeenSince(project: string, line: LineNumber, time: Millis): Promise<StoredErrorGroup[]>;
  /** The groups that were recorded under another `READING_VERSION`, and not since. `firstSeenSince` leaves them out. */
  earlierGroups(project: string): Promise<RecordedGroup[]>;
  forgetEarlier(project: string, ids: readonly string[]): Promise<void>;
  /** For a purge. Each group stays known, and gets a template again from its next line. */
  removeTemplates(project: string): Promise<void>;
  /** When that was last done for each project. */
  templateRemovals(): Promise<{ project: string; at: Millis }[]>;
}
