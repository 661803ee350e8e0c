import { sumBy } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { Millis, MonotonicClock } from '../../../time/index.js';
import type { LineSettings } from '../../line/line-settings.js';
import { endOf, type Block } from '../../storage/blocks/block.js';
import { linesOf, storedSegment, summaryOf } from '../../storage/blocks/open-block.js';
import type { BlockBytes } from '../../storage/blocks/ports.js';
import { readAgain } from '../../storage/blocks/seal-block.js';
import type { Arrivals } from '../../storage/segments/arrivals.js';
import { lineReader } from '../../storage/segments/line-shapes.js';
import { buildSegment } from '../../storage/segments/segment-builder.js';
import type { Segment } from '../../storage/segments/segment.js';
import type { Needs, StoredSegment } from '../../storage/segments/stored-segment.js';
import type { PrintedLines } from '../pipeline/printed-lines.js';
import type { ScanSource } from './ports.js';

/** A segment that a scan can read, wherever it came from. */
export interface OpenSegment {
  segment: Segment;
  /** False when no line has a time. */
  isDated: boolean;
  /** An estimate of what the heap spends. */
  bytes(): number;
  /** False, or null, when the block is gone or damaged. */
  load(needs: Needs): Promise<boolean>;
  lineReader(): Promise<((row: number) => Uint8Array) | null>;
  mayHold?: (token: number) => boolean;
  /** Kept once a pipeline has read the segment. */
  printed?: PrintedLines;
}

/** The columns of lines that were parsed here take about as much as the lines. */
const BUILT_SIZE = 2;

interface Kept {
  project: string;
  block: Block;
  open: OpenSegment;
  size: number;
  usedAt: Millis;
}

/** Opens sources as segments, and keeps the decoded columns of blocks within a size. */
export class SegmentCache {
  private readonly cache: LRUCache<string, Kept>;
  /** The kept blocks of each project, by their keys. */
  private readonly projects = new Map<string, Map<string, Block>>();
  /** Questions that come together share a block, so that it is decoded once. */
  private readonly opening = new Map<string, Promise<OpenSegment | null>>();

  constructor(
    private readonly store: BlockBytes,
    private readonly clock: MonotonicClock,
    maxSize: number,
  ) {
    this.cache = new LRUCache({
      maxSize: Math.ceil(maxSize),
      sizeCalculation: ({ size }) => size,
      noDisposeOnSet: true,
      dispose: ({ project }, key) => {
        const blocks = this.projects.get(project);
        if (blocks?.delete(key) && blocks.size === 0) this.projects.delete(project);
      },
    });
  }

  /** Whether its columns are stored, so that opening it costs little. */
  isStored(source: ScanSource): boolean {
    return 'block' in source && source.block.mapping === source.mapping;
  }

  /** Null for a block that is gone or damaged. */
  async open(source: ScanSource): Promise<OpenSegment | null> {
    if (!('block' in source))
      return built(source.lines, 'now' in source ? source.now : source.arrivals, source.settings);
    const key = keyOf(source);
    const known = this.cache.get(key)?.open ?? this.opening.get(key);
    if (known) return known;
    const opening = this.openBlock(source).finally(() => this.opening.delete(key));
    this.opening.set(key, opening);
    return opening;
  }

  private async openBlock(source: Extract<ScanSource, { block: Block }>): Promise<OpenSegment | null> {
    const { project, block, settings } = source;
    const summary = summaryOf(block, (await this.store.summaries(project, [block]))[0]);
    if (!summary) return null;
    const stored = this.isStored(source) && storedSegment(this.store, project, block, summary);
    if (stored) return fromStorage(stored);
    const lines = await linesOf(this.store, project, block, summary);
    return lines && built(lines, summary.arrivals, settings);
  }

  /** Call it after each use, because a segment grows as its columns are decoded. `askedAt` is when the search began. */
  keep(source: ScanSource, open: OpenSegment, askedAt: Millis): void {
    if (!('block' in source)) return;
    const { project, block } = source;
    const [key, size] = [keyOf(source), Math.ceil(open.bytes() + (open.printed?.bytes ?? 0))];
    const [known, usedAt] = [this.cache.peek(key), this.clock.elapsed()];
    if (known?.size === size) return void (known.usedAt = usedAt);
    const kept = { project, block, open, size, usedAt };
    if (!known) this.dropReplaced(kept);
    if (!known && !this.mayAdd(kept, askedAt)) return;
    if (!this.cache.set(key, kept).has(key)) return;
    this.projects.set(project, (this.projects.get(project) ?? new Map<string, Block>()).set(key, block));
  }

  /** A busy project's small blocks are merged within seconds, and would otherwise fill the cache. */
  private dropReplaced({ project, block }: Kept): void {
    for (const [key, other] of this.projects.get(project) ?? [])
      if (other.first >= block.first && endOf(other) <= endOf(block)) this.cache.delete(key);
  }

  /**
   * A search that is larger than the cache keeps its newest blocks. Otherwise its next run would find none of them.
   * But a block that still holds the columns of a wider question makes room for several that hold fewer.
   */
  private mayAdd({ size, block }: Kept, askedAt: Millis): boolean {
    const { cache } = this;
    const [first] = cache.calculatedSize + size > cache.maxSize ? cache.rvalues() : [];
    if (!first || first.usedAt < askedAt) return true;
    const isWider = first.size > 2 * size && first.size / first.block.count > (2 * size) / block.count;
    return isWider || first.block.lastArrival <= block.lastArrival;
  }
}

function keyOf({ block, mapping }: { block: Block; mapping: string }): string {
  return block.mapping === mapping ? block.id : `${block.id} ${mapping}`;
}

function fromStorage(stored: StoredSegment): OpenSegment {
  let reader: ((row: number) => Uint8Array) | undefined;
  return {
    segment: stored.segment,
    isDated: true,
    bytes: () => stored.segment.derived.meter.bytes,
    load: (needs) => stored.load(needs),
    lineReader: async () =>
      reader ?? ((await stored.load(stored.everything)) ? (reader = lineReader(stored.segment)) : null),
    mayHold: (token) => stored.mayHold(token),
  };
}

function built(
  stored: readonly Uint8Array[],
  arrived: Arrivals | Millis,
  settings: LineSettings,
): OpenSegment {
  const input = readAgain(stored, typeof arrived === 'number' ? [[0, arrived]] : arrived, settings);
  const { lines, mapped } = input;
  const size = sumBy(lines, ({ length }) => length);
  const times = typeof arrived === 'number' ? neighbourTimes(mapped.map(({ time }) => time)) : [];
  const segment = buildSegment(
    times[0] == null ? input : { ...input, arrivals: times.map((time, row) => [row, time ?? 0]) },
  );
  return {
    segment,
    isDated: times[0] !== null,
    bytes: () => BUILT_SIZE * size + segment.derived.meter.bytes + 1,
    load: () => Promise.resolve(true),
    // A copy, because sending a view to another thread copies the whole of what it lies in.
    lineReader: () => Promise.resolve((row) => Buffer.from(lines[row] as Uint8Array)),
  };
}

/** A line that names no time takes that of the nearest line before it that does, or else after it. */
export function neighbourTimes(own: readonly (Millis | null)[]): (Millis | null)[] {
  let last = own.find((time) => time !== null) ?? null;
  return own.map((time) => (last = time ?? last));
}
