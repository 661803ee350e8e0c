import { LRUCache } from 'lru-cache';
import type { Millis } from '../../../time/index.js';
import { countWhile } from '../segments/arrivals.js';
import { endOf, type Block, type LineNumber } from './block.js';
import { linesOf, summaryOf, type BlockSummary } from './open-block.js';
import type { BlockState, BlockStore } from './ports.js';

export interface BlockDirectory extends BlockState {
  project: string;
  /** Oldest first. The first may start before `first`. */
  blocks: readonly Block[];
}

/** What the heap spends on each cached thing, beside its bytes. */
const OBJECT_BYTES = 400;
const SUMMARY_BYTES = 10_000;
const ARRIVAL_BYTES = 100;
const CACHE_BYTES = 16 * 1024 * 1024;

/** Knows which blocks there are, and reads whole ones. Searches read columns, on threads of their own. */
export class BlockReader {
  private readonly directories = new LRUCache<string, BlockDirectory>({
    maxSize: 2 * CACHE_BYTES,
    sizeCalculation: ({ blocks }) => (blocks.length + 2) * OBJECT_BYTES,
  });
  private readonly summaryCache = new LRUCache<string, BlockSummary>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ arrivals }) => SUMMARY_BYTES + arrivals.length * ARRIVAL_BYTES,
  });

  constructor(readonly store: BlockStore) {}

  /** One short read, however many blocks there are, once the settled ones are known. */
  async directory(project: string): Promise<BlockDirectory> {
    const directory = await this.list(project, this.directories.get(project));
    this.directories.set(project, directory);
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
    this.summaryCache.delete(block.id);
    if (!(await this.lines(project, block))) await this.directoryWithout(project, block);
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
      if (cached[at]) return cached[at];
      const summary = summaryOf(block, fetched[next++]) ?? undefined;
      if (summary) this.summaryCache.set(block.id, summary);
      return summary;
    });
  }

  /** Null for a block that is gone or damaged. */
  async lines(project: string, block: Block): Promise<readonly Uint8Array[] | null> {
    const [summary] = await this.summaries(project, [block]);
    return summary ? linesOf(this.store, project, block, summary) : null;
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

/** Never too few. Where retention has removed a part of a block, its purged lines are taken to be in that part. */
export function linesIn({ blocks, first }: BlockDirectory): number {
  const keptIn = (block: Block) => Math.min(endOf(block) - first, block.count - (block.purged ?? 0));
  return blocks.reduce((total, block) => total + Math.max(keptIn(block), 0), 0);
}

export function damagedLinesIn(directory: BlockDirectory): number {
  const { blocks, damaged } = directory;
  return linesIn({ ...directory, blocks: blocks.filter(({ id }) => damaged.includes(id)) });
}

export function bytesIn({ blocks }: BlockDirectory): number {
  return blocks.reduce((total, { bytes }) => total + bytes, 0);
}
