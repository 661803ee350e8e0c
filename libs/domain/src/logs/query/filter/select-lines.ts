import type { LogLevel } from '@bls/protocol';
import type { Millis } from '../../../time/index.js';
import { arrivalAt, type Arrivals } from '../../storage/blocks/arrivals.js';
import { instanceOf } from '../../line/field-names.js';
import { LineMapper } from '../../line/line-mapper.js';
import type { LineSettings } from '../../line/line-settings.js';
import { bytesOfLine, packLines, type PackedLines } from '../../line/packed-lines.js';
import { isPurgedAt } from '../../line/purged-line.js';
import { filterMatcher, passesEverything, type LogFilter } from './log-filter.js';
import { bytePrefilterFor, type BytePrefilter } from './byte-prefilter.js';
import { prefilterLines } from './prefilter-lines.js';
import { linesIncluding } from '../../storage/blocks/columns/columnar-lines.js';
import type { BlockSummary } from '../../storage/blocks/block-summary.js';
import { decodeBlockData } from '../../storage/blocks/block-data.js';
import { LineAggregator } from '../aggregate/aggregate-lines.js';
import type { AggregateQuestion, PartialAggregate } from '../aggregate/partial-aggregate.js';

const NO_LINES = packLines([]);

/** Which of a run of lines are wanted. Plain data, so that it can be sent to another thread. */
export interface LineSelection {
  filter: LogFilter;
  settings: LineSettings;
  arrivals: Arrivals;
  /** Given when its times and levels hold, so that an aggregate need not parse lines for them. */
  summary?: BlockSummary;
  /** Indexes: from `start`, up to but not including `end`. */
  start: number;
  end: number;
  /** When given, no other index of that range can match. In order. */
  among?: readonly number[];
  /** For a reader that must tell a purged line from a lost one. */
  withPurged?: boolean;
  /** Only this many of the newest matches are wanted. */
  limit: number;
  gather: 'lines' | 'points' | AggregateQuestion;
}

/** What counting needs of a line. */
export interface LinePoint {
  time: Millis;
  level: LogLevel;
  instance: string | null;
}

/** The matches, oldest first: `lines`, `points` or only their `aggregate`, as asked. */
export interface SelectedLines {
  indexes: number[];
  lines: PackedLines;
  points: LinePoint[];
  aggregate?: PartialAggregate;
}

/** A block's stored data or a page of a list, and what is wanted of it. */
export interface ScanTask {
  source: Uint8Array | PackedLines;
  selection: LineSelection;
}

/**
 * What a search thread does. The tasks are of one search, so they share its terms, settings and `gather`. An aggregate
 * is worked out over all of them, and comes with the last result.
 */
export function scanLines(tasks: readonly ScanTask[]): SelectedLines[] {
  const [first] = tasks;
  if (!first) return [];
  const { filter, settings, gather } = first.selection;
  const prefilter = bytePrefilterFor(filter.terms, settings);
  const aggregator = typeof gather === 'object' ? new LineAggregator(gather, settings) : null;
  const mapper = new LineMapper(settings);
  return tasks.map(({ source, selection }, at) => {
    const lines = 'ends' in source ? source : decodeBlockData(source);
    const candidates = candidatesIn(lines, selection, prefilter);
    if (!aggregator && candidates.length > 0)
      return matchesIn(linesIncluding(lines, candidates), candidates, selection, mapper);
    aggregator?.add(lines, candidates, selection);
    const aggregate = at === tasks.length - 1 ? aggregator?.partial : undefined;
    return { indexes: [], lines: NO_LINES, points: [], aggregate };
  });
}

export function selectLines(source: PackedLines, selection: LineSelection): SelectedLines {
  return scanLines([{ source, selection }])[0] as SelectedLines;
}

function matchesIn(
  lines: PackedLines,
  candidates: readonly number[],
  { filter, arrivals, limit, gather, withPurged }: LineSelection,
  mapper: LineMapper,
): SelectedLines {
  const matches = filterMatcher(filter);
  const mustRead = gather === 'points' || !passesEverything(filter);

  const indexes: number[] = [];
  const points: LinePoint[] = [];
  for (let at = candidates.length - 1; at >= 0 && indexes.length < limit; at--) {
    const index = candidates[at] ?? 0;
    if (!withPurged && isPurgedAt(lines, index)) continue;
    if (mustRead) {
      const line = mapper.mapAt(lines, index);
      const time = line.time ?? arrivalAt(arrivals, index);
      if (!matches(line, time)) continue;
      if (gather === 'points') points.push({ time, level: line.level, instance: instanceOf(line.metadata) });
    }
    indexes.push(index);
  }
  indexes.reverse();
  const kept = gather === 'lines' ? indexes.map((index) => bytesOfLine(lines, index)) : [];
  return { indexes, lines: packLines(kept), points: points.reverse() };
}

function candidatesIn(
  lines: PackedLines,
  { start, end, among }: LineSelection,
  prefilter: BytePrefilter | null,
): readonly number[] {
  if (prefilter) {
    const allowed = among && new Set(among);
    return prefilterLines(prefilter, lines).filter(
      (index) => allowed?.has(index) ?? (index >= start && index < end),
    );
  }
  if (among) return among;
  const all = [];
  for (let index = start; index < end; index++) all.push(index);
  return all;
}
