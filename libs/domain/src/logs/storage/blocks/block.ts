import { HOUR, type Millis } from '../../../time/index.js';
import { LineMapper } from '../../line/line-mapper.js';
import type { LineSettings } from '../../line/line-settings.js';
import type { MappedLine } from '../../line/mapped-line.js';
import type { PackedLines } from '../../line/packed-lines.js';
import { isPurgedAt } from '../../line/purged-line.js';
import { arrivalAt, type Arrivals } from './arrivals.js';
import { encodeBlockData } from './block-data.js';
import { BY_FIELD, type BlockFormat } from './block-format.js';
import { mappingOf } from './block-mapping.js';
import { encodeSummary } from './block-summary.js';

/** A project's lines are numbered as they arrive. A number is never used twice, and merging keeps it. */
export type LineNumber = number;

/** From `start`, up to but not including `end`. */
export interface LineRange {
  start: LineNumber;
  end: LineNumber;
}

export interface BlockFacts {
  first: LineNumber;
  count: number;
  /** What Redis holds for it. */
  bytes: number;
  rawBytes: number;
  firstArrival: Millis;
  lastArrival: Millis;
  /** Bounds on its lines' times that hold in every time zone. */
  earliest: Millis;
  latest: Millis;
  /** See `mappingOf`. Empty for a block of the first format. */
  mapping: string;
  /** How many of its lines were purged. `count` includes them. */
  purged?: number;
}

/** A stored block. What an id names never changes, so it can be cached for good. */
export interface Block extends BlockFacts {
  id: string;
}

export interface SealedBlock {
  facts: BlockFacts;
  data: Uint8Array;
  summary: Uint8Array;
}

export interface BlockSettings extends LineSettings {
  /** The newest when absent. */
  blockFormat?: BlockFormat;
}

export interface BlockDraft {
  first: LineNumber;
  lines: PackedLines;
  arrivals: Arrivals;
}

/** What a block, and one read of a list, grows to. Larger ones would hold Redis up. */
export const BLOCK_LINES = 1000;
export const BLOCK_BYTES = 320 * 1024;

/** The widest gap between two offsets that `LOG_TIMEZONE` accepts. */
const ZONE_SPREAD = 36 * HOUR;
/** Its entries in the index and in the two hashes. */
const ENTRY_BYTES = 500;

export function endOf({ first, count }: BlockFacts): LineNumber {
  return first + count;
}

export function sealBlock(draft: BlockDraft, settings: BlockSettings): SealedBlock {
  const mapper = new LineMapper(settings);
  return sealMapped(draft, mapper.mapAll(draft.lines), mapper, settings.blockFormat);
}

/** For lines that this mapper has already read, so that they are not parsed again. */
export function sealMapped(
  { first, lines, arrivals }: BlockDraft,
  mapped: readonly MappedLine[],
  mapper: LineMapper,
  format: BlockFormat = BY_FIELD,
): SealedBlock {
  const { settings } = mapper;
  const times = mapped.map(({ time }, index) => time ?? arrivalAt(arrivals, index));
  const spread = mapper.clock.zoneUsed ? ZONE_SPREAD : 0;
  const data = encodeBlockData(lines, format);
  const purged = [...lines.ends.keys()].filter((index) => isPurgedAt(lines, index));
  const summary = encodeSummary(
    mapped,
    arrivals,
    mapper.clock.zoneUsed ? (settings.zone ?? 'UTC') : null,
    purged,
  );
  const facts = {
    first,
    count: mapped.length,
    bytes: allocated(data.length) + allocated(summary.length) + ENTRY_BYTES,
    rawBytes: lines.bytes.length - mapped.length,
    firstArrival: arrivalAt(arrivals, 0),
    lastArrival: arrivalAt(arrivals, mapped.length - 1),
    earliest: Math.min(...times) - spread,
    latest: Math.max(...times) + spread,
    mapping: mappingOf(settings),
    ...(purged.length > 0 && { purged: purged.length }),
  };
  return { facts, data, summary };
}

/** Redis's allocator has four sizes between one power of two and the next. */
function allocated(length: number): number {
  const withHeader = length + 10;
  const step = 2 ** Math.max(Math.floor(Math.log2(withHeader)) - 2, 3);
  return Math.ceil(withHeader / step) * step;
}
