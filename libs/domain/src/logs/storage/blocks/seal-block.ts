import { sumBy } from 'es-toolkit';
import { LineMapper } from '../../line/line-mapper.js';
import type { LineSettings } from '../../line/line-settings.js';
import { arrivalAt, type Arrivals } from '../segments/arrivals.js';
import { buildSegment, type SegmentInput } from '../segments/segment-builder.js';
import { encodeSegment } from '../segments/segment-encoding.js';
import type { Segment } from '../segments/segment.js';
import { CHUNK_BYTES } from '../segments/stored-segment.js';
import { mappingOf, type LineNumber, type SealedBlock } from './block.js';

export interface BlockDraft {
  first: LineNumber;
  lines: readonly Uint8Array[];
  arrivals: Arrivals;
}

type MappedLines = Required<Omit<SegmentInput, 'toStore'>>;

/** What Redis spends on a block's entries in the index and the two hashes, and on each further chunk. */
const ENTRY_BYTES = 500;
const CHUNK_ENTRY_BYTES = 100;

/** Masks and parses stored lines with today's settings. */
export function readAgain(
  stored: readonly Uint8Array[],
  arrivals: Arrivals,
  settings: LineSettings,
): MappedLines {
  const mapper = new LineMapper(settings);
  const masked = stored.map((bytes) => mapper.masked(bytes));
  const mapped = masked.map((bytes, row) => mapper.mapPlain(bytes, arrivalAt(arrivals, row)));
  return { lines: masked, mapped, arrivals };
}

export function sealBlock({ first, lines, arrivals }: BlockDraft, settings: LineSettings): SealedBlock {
  return sealMapped(first, readAgain(lines, arrivals, settings), settings);
}

/** For lines that have been masked and parsed with these settings. */
export function sealMapped(first: LineNumber, input: MappedLines, settings: LineSettings): SealedBlock {
  const rawBytes = sumBy(input.lines, ({ length }) => length);
  const segment = buildSegment({ ...input, toStore: true });
  return sealSegment(segment, { first, rawBytes, mapping: mappingOf(settings) });
}

export function sealSegment(
  segment: Segment,
  known: { first: LineNumber; rawBytes: number; mapping: string },
): SealedBlock {
  const { count, arrivals, earliest, latest, purged } = segment.summary;
  const { data, summary } = encodeSegment(segment);
  const chunks = Math.floor(data.length / CHUNK_BYTES);
  const facts = {
    ...known,
    count,
    bytes:
      chunks * (CHUNK_BYTES + CHUNK_ENTRY_BYTES) +
      allocated(data.length % CHUNK_BYTES) +
      allocated(summary.length) +
      ENTRY_BYTES,
    firstArrival: arrivalAt(arrivals, 0),
    lastArrival: arrivalAt(arrivals, count - 1),
    earliest,
    latest,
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
