import { LOG_REMOVAL_CAUSES, type LogRemovalCause } from '@bls/protocol';
import type { Block, BlockState, LogPush, OpenEvent, SealedBlock } from '../../logs/index.js';
import { Refusal } from '../../refusal/index.js';
import type { FakeClock } from '../fake-clock.js';

/** What Redis would hold for one project. Lists run from their left end to their right. */
export interface StoredProject {
  list: Uint8Array[];
  /** Set when the producer's key is not a list. */
  keyType?: string;
  staging: Uint8Array[];
  open: OpenEvent[];
  /** Set while a claim is for open events alone. */
  closing?: boolean;
  /** The end at which the lines in `staging` were pushed. */
  push: LogPush;
  state: Omit<BlockState, 'now' | 'listed' | 'staged' | 'problem'>;
  /** Oldest first. */
  index: Block[];
  data: Map<string, Uint8Array>;
  summaries: Map<string, Uint8Array>;
  batches: Set<string>;
  shipped: number;
}

/** The state that all the in-memory log adapters share, as the real ones share a Redis. */
export class LogMemoryState {
  projects = new Map<string, StoredProject>();
  readonly catalog = new Set<string>();
  readonly replicas = new Set<string>();
  /** Keys that are no project's list, by database number; ours is 0. */
  readonly otherKeys = new Map<string, number>();
  maxMemory: number | null = null;
  /** While it is set, every read of a project throws it. */
  failure: Error | null = null;

  private blocksMade = 0;

  constructor(readonly clock: FakeClock) {}

  of(project: string): StoredProject {
    if (this.failure) throw this.failure;
    const stored = this.projects.get(project) ?? emptyProject();
    this.projects.set(project, stored);
    return stored;
  }

  push(project: string, push: LogPush, lines: readonly Uint8Array[]): void {
    const stored = this.of(project);
    stored.list = push === 'rpush' ? stored.list.concat(lines) : lines.toReversed().concat(stored.list);
  }

  addBlock(project: string, { facts, data, summary }: SealedBlock): Block {
    const stored = this.of(project);
    const block = { id: `${facts.mapping}.${++this.blocksMade}`, ...facts };
    stored.index = [...stored.index, block].sort((a, b) => a.first - b.first);
    stored.data.set(block.id, data);
    stored.summaries.set(block.id, summary);
    stored.state.revision = block.id;
    return block;
  }

  dropBlock(project: string, { id }: Block): void {
    const stored = this.of(project);
    stored.index = stored.index.filter((block) => block.id !== id);
    stored.data.delete(id);
    stored.summaries.delete(id);
  }

  holds(project: string, { id }: Block): boolean {
    return this.of(project).index.some((block) => block.id === id);
  }

  problemOf(project: string): Refusal | null {
    const { keyType } = this.of(project);
    return keyType
      ? new Refusal('conflict', 'wrong-key-type', `The key of ${project} is a ${keyType}.`)
      : null;
  }
}

/** Turns a list, as it lies in Redis, into its lines from the oldest; and back. */
export function oldestFirst(list: readonly Uint8Array[], push: LogPush): Uint8Array[] {
  return push === 'rpush' ? [...list] : list.toReversed();
}

export function bytesOf(lines: readonly Uint8Array[]): number {
  return lines.reduce((total, { length }) => total + length, 0);
}

function emptyProject(): StoredProject {
  const removed = Object.fromEntries(LOG_REMOVAL_CAUSES.map((cause) => [cause, 0]));
  return {
    list: [],
    staging: [],
    open: [],
    push: 'rpush',
    state: {
      revision: '',
      replaced: '',
      origin: 0,
      runFrom: 0,
      first: 0,
      settled: 0,
      next: 0,
      claim: '',
      claimedAt: 0,
      openEntries: 0,
      openSince: 0,
      damaged: [],
      trimmedAt: 0,
      removed: removed as Record<LogRemovalCause, number>,
    },
    index: [],
    data: new Map(),
    summaries: new Map(),
    batches: new Set(),
    shipped: 0,
  };
}
