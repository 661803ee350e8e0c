import type { LogRemovalCause } from '@bls/protocol';
import {
  endOf,
  type Block,
  type BlockListing,
  type BlockStore,
  type LineNumber,
  type SealedBlock,
} from '../../logs/index.js';
import type { Millis } from '../../time/index.js';
import { SEGMENT_FORMAT } from '../../logs/storage/segments/segment-encoding.js';
import { CHUNK_BYTES } from '../../logs/storage/segments/stored-segment.js';
import type { LogMemoryState } from './log-memory-state.js';

const ENTRIES_PER_READ = 1000;
const MOST_MARKED = 100;

export class InMemoryBlockStore implements BlockStore {
  constructor(private readonly memory: LogMemoryState) {}

  async list(project: string, known: { revision?: string; block?: Block }): Promise<BlockListing> {
    const now = await this.memory.clock.now();
    const { state, index, list, staging } = this.memory.of(project);
    const start = index.findIndex(({ id }) => id === known.block?.id) + 1;
    const unchanged = known.revision === state.revision;
    const blocks = unchanged ? [] : index.slice(start, start + ENTRIES_PER_READ);
    const queues = { listed: list.length, staged: staging.length, problem: this.memory.problemOf(project) };
    return {
      state: { ...state, removed: { ...state.removed }, now, ...queues },
      from: unchanged ? 'unchanged' : start > 0 ? 'after' : 'start',
      blocks,
      more: blocks.length === ENTRIES_PER_READ,
      total: index.length,
    };
  }

  summaries(project: string, blocks: readonly Block[]): Promise<(Uint8Array | null)[]> {
    return Promise.resolve(blocks.map(({ id }) => this.memory.of(project).summaries.get(id) ?? null));
  }

  data(project: string, { id }: Block, chunks: readonly number[]): Promise<(Uint8Array | null)[]> {
    const data = this.memory.of(project).data.get(id);
    // A block of an older format is all in its first chunk.
    const size = data?.[0] === SEGMENT_FORMAT ? CHUNK_BYTES : Number.MAX_SAFE_INTEGER;
    return Promise.resolve(chunks.map((chunk) => data?.subarray(chunk * size, (chunk + 1) * size) ?? null));
  }

  replace(project: string, old: readonly Block[], sealed: SealedBlock): Promise<Block | null> {
    if (!old.every((block) => this.memory.holds(project, block))) return Promise.resolve(null);
    for (const block of old) this.memory.dropBlock(project, block);
    const [block, { state }] = [this.memory.addBlock(project, sealed), this.memory.of(project)];
    if (old.some(({ first }) => first < state.settled)) state.replaced = block.id;
    return Promise.resolve(block);
  }

  settle(project: string, through: Block): Promise<void> {
    const { state } = this.memory.of(project);
    if (this.memory.holds(project, through)) state.settled = Math.max(state.settled, endOf(through));
    return Promise.resolve();
  }

  removeBefore(project: string, first: LineNumber, cause: LogRemovalCause): Promise<number> {
    const { state, index } = this.memory.of(project);
    const wanted = Math.max(Math.min(first, state.next), state.first);
    let removed = 0;
    for (const block of index) {
      removed += Math.max(Math.min(endOf(block), wanted) - Math.max(block.first, state.first), 0);
      if (endOf(block) <= wanted) this.memory.dropBlock(project, block);
    }
    state.first = wanted;
    state.removed[cause] += removed;
    return Promise.resolve(removed);
  }

  markDamaged(project: string, { id }: Block, isDamaged: boolean): Promise<void> {
    const { state } = this.memory.of(project);
    const others = state.damaged.filter((each) => each !== id);
    state.damaged = (isDamaged ? [id, ...others] : others).slice(0, MOST_MARKED);
    return Promise.resolve();
  }

  async markTrimmed(project: string): Promise<void> {
    this.memory.of(project).state.trimmedAt = await this.memory.clock.now();
  }

  forget(project: string, idleSince: Millis): Promise<boolean> {
    const { list, keyType, staging, open, index, state } = this.memory.of(project);
    const isEmpty = !keyType && [list, staging, open, index].every(({ length }) => length === 0);
    return Promise.resolve(isEmpty && state.claimedAt < idleSince && this.memory.projects.delete(project));
  }
}
