import type { Millis } from '../../../time/index.js';
import type { PackedLines } from '../../line/packed-lines.js';
import { countWhile } from './arrivals.js';
import type { BlockSummary } from './block-summary.js';
import { endOf, type Block, type LineNumber } from './block.js';
import { BoundedCache } from './bounded-cache.js';
import { linesOf, summaryOf } from './checked-decoding.js';
import type { BlockState, BlockStore } from './ports.js';

export interface BlockDirectory extends BlockState {
  project: string;
  /** Oldest first. The first may start before `first`. */
  blocks: readonly Block[];
}

/** What the heap spends on each cached thing, beside its bytes. */
const OBJECT_BYTES = 400;
const ARRIVAL_BYTES = 100;
/** An open block can hold its columns as well as its lines. */
const OPEN_BLOCK_SIZE = 2;

/** Reads stored blocks through caches of a bounded size. Only the directory is ever asked for again. */
export class BlockReader {
  private readonly directories: BoundedCache<BlockDirectory>;
  private readonly summaryCache: BoundedCache<BlockSummary>;
  private readonly lineCache: BoundedCache<PackedLines>;

  constructor(
    readonly store: BlockStore,
    cacheBytes: number,
  ) {
    this.directories = new BoundedCache(cacheBytes * 0.15);
    this.summaryCache = new BoundedCache(cacheBytes * 0.75);
    this.lineCache = new BoundedCache(cacheBytes * 0.1);
  }

  /** One short read, however many blocks there are, once the settled ones are known. */
  async directory(project: string): Promise<BlockDirectory> {
    const directory = await this.list(project, this.directories.get(project));
    this.directories.set(project, directory, (directory.blocks.length + 2) * OBJECT_BYTES);
    return directory;
  }

  /** Starts again when the known blocks no longer hold: one was replaced, or Redis went back to an earlier state. */
  private async list(project: string, known?: BlockDirectory): Promise<BlockDirectory> {
    let blocks = known?.blocks ?? [];
    let kept = countWhile(blocks, ({ first }) => first < (known?.settled ?? 0));
    for (let revision = known?.revision; ; revision = undefined, kept = blocks.length) {
      const listing = await this.store.list(project, { revision, block: blocks[kept - 1] });
      if (known && known.replaced !== listing.state.replaced) return this.list(project);
      if (listing.from === 'start') blocks = listing.blocks;
      if (listing.from === 'after') blocks = blocks.slice(0, kept).concat(listing.blocks);
      if (listing.more) continue;

      const removed = countWhile(blocks, (block) => endOf(block) <= listing.state.first);
      if (known && blocks.length - removed !== listing.total) return this.list(project);
      return { ...listing.state, project, blocks: removed > 0 ? blocks.slice(removed) : blocks };
    }
  }

  /** For when a listed block cannot be read: it was merged or removed, or else it is damaged, and is marked so. */
  async directoryWithout(project: string, missing: Block): Promise<BlockDirectory> {
    const isMissing = ({ id }: Block) => id === missing.id;
    const directory = await this.directory(project);
    if (directory.blocks.some(isMissing) && !directory.damaged.includes(missing.id))
      await this.store.markDamaged(project, missing, true);
    return { ...directory, blocks: directory.blocks.filter((block) => !isMissing(block)) };
  }

  /** Reads a block past the caches, and sets or clears its mark. */
  async verify({ project, damaged }: BlockDirectory, block: Block): Promise<void> {
    const [[summary], [data]] = await Promise.all([
      this.store.summaries(project, [block]),
      this.store.data(project, [block]),
    ]);
    if (!summary || !data || !summaryOf(block, summary) || !linesOf(block, data))
      await this.directoryWithout(project, block);
    else if (damaged.includes(block.id)) await this.store.markDamaged(project, block, false);
  }

  /** Undefined for a block that is gone or damaged. */
  async summaries(project: string, blocks: readonly Block[]): Promise<(BlockSummary | undefined)[]> {
    const cached = blocks.map(({ id }) => this.summaryCache.get(id));
    const wanted = blocks.filter((_, at) => !cached[at]);
    if (wanted.length === 0) return cached;

    const fetched = await this.store.summaries(project, wanted);
    let next = 0;
    return blocks.map((block, at) => {
      const stored = cached[at] ? null : fetched[next++];
      const summary = stored && summaryOf(block, stored);
      if (!summary) return cached[at];
      this.summaryCache.set(
        block.id,
        summary,
        stored.length + summary.arrivals.length * ARRIVAL_BYTES + OBJECT_BYTES,
      );
      return summary;
    });
  }

  isOpen({ id }: Block): boolean {
    return this.lineCache.get(id) !== undefined;
  }

  /** Null for a block that is gone or damaged. */
  async lines(project: string, block: Block): Promise<PackedLines | null> {
    const cached = this.lineCache.get(block.id);
    if (cached) return cached;
    const [data] = await this.store.data(project, [block]);
    const lines = data && linesOf(block, data);
    if (!lines) return null;
    this.lineCache.set(block.id, lines, block.rawBytes * OPEN_BLOCK_SIZE + block.count * 10 + OBJECT_BYTES);
    return lines;
  }

  /** The first kept line that arrived at `time` or later; `next` when there is none. */
  async firstArrivedSince(directory: BlockDirectory, time: Millis): Promise<LineNumber> {
    const { project, blocks, first, next } = directory;
    const block = blocks[countWhile(blocks, ({ lastArrival }) => lastArrival < time)];
    if (!block) return next;
    if (block.firstArrival >= time) return Math.max(block.first, first);
    const [summary] = await this.summaries(project, [block]);
    if (!summary) {
      const fresh = await this.directory(project);
      // Any line of a damaged block may have arrived since.
      if (fresh.blocks.some(({ id }) => id === block.id)) return Math.max(block.first, first);
      return this.firstArrivedSince(fresh, time);
    }
    const [index = 0] = summary.arrivals.find(([, arrivedAt]) => arrivedAt >= time) ?? [];
    return Math.max(block.first + index, first);
  }
}

export function linesIn({ blocks, first }: BlockDirectory): number {
  const keptIn = (block: Block) => endOf(block) - Math.max(block.first, first) - (block.purged ?? 0);
  return blocks.reduce((total, block) => total + Math.max(keptIn(block), 0), 0);
}

export function damagedLinesIn(directory: BlockDirectory): number {
  const { blocks, damaged } = directory;
  return damaged.length === 0
    ? 0
    : linesIn({ ...directory, blocks: blocks.filter(({ id }) => damaged.includes(id)) });
}

/** The number that lies `distance` lines on from another, or back from it, across any skip in the numbers. */
export function linesAway({ blocks }: BlockDirectory, from: LineNumber, distance: number): LineNumber {
  const step = Math.sign(distance);
  let at = countWhile(blocks, ({ first }) => first <= from) - 1;
  for (let [number, left] = [from, Math.abs(distance)]; ; at += step) {
    const [block, following] = [blocks[at], blocks[at + step]];
    const room = block ? (step > 0 ? endOf(block) - number : number - block.first) : Infinity;
    if (left <= room || !following) return number + step * left;
    [number, left] = [step > 0 ? following.first : endOf(following), left - room];
  }
}

export function bytesIn({ blocks }: BlockDirectory): number {
  return blocks.reduce((total, { bytes }) => total + bytes, 0);
}
