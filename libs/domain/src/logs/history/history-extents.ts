import type { Refusal } from '../../refusal/index.js';
import { DAY, type Millis } from '../../time/index.js';
import type { LogPolicies } from '../policy.js';
import { mappingOf, type LineRange } from '../storage/blocks/block.js';
import { hull } from './line-ranges.js';
import { isHistoryRefusal, type HistoryExtent, type HistoryStore } from './ports.js';

/** Remembers what history holds, so that a question about recent lines need not ask it, and works while it is away. */
export class HistoryExtents {
  /** Null until history has answered once. */
  known: ReadonlyMap<string, HistoryExtent> | null = null;
  /** Why the last read failed. */
  failure: Refusal | null = null;

  private firstRead: Promise<void> | undefined;

  constructor(
    private readonly store: HistoryStore,
    private readonly policies: LogPolicies,
  ) {}

  /** The rows of another schema, other masks or other rules than today's. */
  staleReadings(project: string): HistoryExtent['readings'] {
    const today = mappingOf(this.policies(project));
    return this.known?.get(project)?.readings.filter(({ reading }) => reading !== today) ?? [];
  }

  staleRange(project: string): LineRange | null {
    return hull(this.staleReadings(project));
  }

  /** The most that a line's own time is later than its arrival. Today's rules can put a stale row in another zone. */
  mostAhead(project: string): Millis {
    const stored = this.known?.get(project)?.mostAhead ?? Infinity;
    return this.staleRange(project) ? Math.max(stored, 0) + 2 * DAY : stored;
  }

  refresh(): Promise<void> {
    const read = this.read();
    this.firstRead ??= read;
    return read;
  }

  /** Reads them again, and throws when that fails. */
  async now(): Promise<ReadonlyMap<string, HistoryExtent>> {
    await this.refresh();
    if (this.failure) throw this.failure;
    return this.known as ReadonlyMap<string, HistoryExtent>;
  }

  /** Waits for the first read, which may have failed. */
  async whenTried(): Promise<void> {
    if (!this.known && !this.failure) await (this.firstRead ?? this.refresh());
  }

  /** Adds the projects that only history still has. */
  async withProjects(inRedis: string[]): Promise<string[]> {
    await this.whenTried();
    // With no project to open, nothing else would say that history was not asked.
    if (!this.known && this.failure && inRedis.length === 0) throw this.failure;
    return [...new Set([...inRedis, ...(this.known?.keys() ?? [])])].sort();
  }

  private async read(): Promise<void> {
    try {
      this.known = new Map((await this.store.extents()).map((extent) => [extent.project, extent]));
      this.failure = null;
    } catch (error) {
      this.firstRead = undefined;
      if (!isHistoryRefusal(error)) throw error;
      this.failure = error;
    }
  }
}
