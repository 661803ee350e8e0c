import type { LogRemovalCause } from '@bls/protocol';
import { Refusal } from '../../../refusal/index.js';
import { DAY, SECOND, type Millis } from '../../../time/index.js';
import { bytesIn, type BlockDirectory, type BlockReader } from '../blocks/block-reader.js';
import type { LineNumber } from '../blocks/block.js';
import { inParallel } from '../../../concurrency/index.js';
import { DEFAULT_LOG_AGE } from '../../policy.js';
import { fairShare, firstWithinBytes, firstWithinLines } from './limits.js';
import { trimList } from './list-retention.js';
import { MemoryPressure, type MemoryPressureParts } from './memory-pressure.js';
import type { CopyGuard, RetentionEvents } from './ports.js';

/** When other data fills Redis, the newest lines say why, and dropping these few would not help. */
const KEPT_UNDER_PRESSURE = 1024 * 1024;
/** Near `maxmemory`, a run keeps looking until shortly before the next one is due. */
const WATCH_EVERY: Millis = 200;
const WATCH_FOR: Millis = 800;

/** Passes come less often as projects grow in number, so that idle ones cost little. */
const PAUSE_PER_PROJECT: Millis = 30;
const FORGET_EMPTY_AFTER = 30 * DAY;
/** One long list must not keep a pass from the other projects. */
const TRIMMING_TIME: Millis = 2 * SECOND;

export interface LogRetentionParts extends MemoryPressureParts {
  reader: BlockReader;
  events: RetentionEvents;
  /** Bytes, over all projects. */
  budget: number;
  copy?: CopyGuard;
}

/** Keeps logs within each project's limits, the total budget and Redis's memory. The oldest lines go first. */
export class LogRetention {
  private passedAt = -Infinity;
  private storedBytes = 0;
  private readonly pressure: MemoryPressure;

  constructor(private readonly parts: LogRetentionParts) {
    this.pressure = new MemoryPressure(parts);
  }

  async enforce(): Promise<void> {
    const { catalog, clock } = this.parts;
    const watchUntil = clock.elapsed() + WATCH_FOR;
    const [names, level] = await Promise.all([catalog.names(), this.pressure.level()]);
    if (level === 'high' || clock.elapsed() - this.passedAt >= names.length * PAUSE_PER_PROJECT)
      await this.pass(names, level === 'high');
    if (level === 'low') return;

    while (this.storedBytes > KEPT_UNDER_PRESSURE && clock.elapsed() + WATCH_EVERY <= watchUntil) {
      await clock.sleep(WATCH_EVERY);
      if ((await this.pressure.level()) === 'high') await this.pass(names, true);
    }
  }

  /** Also for a project that was switched back to `list` mode, whose blocks would otherwise stay for good. */
  async applyLimits(directory: BlockDirectory): Promise<BlockDirectory> {
    const { reader, policies } = this.parts;
    const { maxAge, maxLines, maxSize } = policies(directory.project);
    const young = await reader.firstArrivedSince(directory, directory.now - (maxAge ?? DEFAULT_LOG_AGE));
    let kept = await this.removeBefore(directory, young, 'age');
    if (maxLines !== null) kept = await this.removeBefore(kept, firstWithinLines(kept, maxLines), 'lines');
    return this.removeBefore(kept, firstWithinBytes(kept, maxSize), 'size');
  }

  private async pass(names: readonly string[], isPressed: boolean): Promise<void> {
    const { clock, budget, events } = this.parts;
    const kept = (await inParallel(names, (project) => this.keepProject(project))).flat();
    const withinBudget = await this.shrink(kept, budget, 'budget');
    this.storedBytes = totalOf(withinBudget);
    events.measured(this.storedBytes);
    if (isPressed && this.storedBytes > KEPT_UNDER_PRESSURE) await this.relieve(withinBudget);
    this.passedAt = clock.elapsed();
  }

  private async keepProject(project: string): Promise<BlockDirectory[]> {
    const { reader, catalog, events } = this.parts;
    try {
      const directory = await reader.directory(project);
      if (directory.listed > 0) await this.keepList(project);
      if (directory.blocks.length > 0) return [await this.applyLimits(directory)];
      const idleSince = directory.now - FORGET_EMPTY_AFTER;
      const looksIdle = directory.listed === 0 && directory.claimedAt < idleSince;
      if (looksIdle && (await reader.store.forget(project, idleSince))) await catalog.remove(project);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'redis-unavailable') throw error;
      events.failed(project, error);
    }
    return [];
  }

  private async keepList(project: string): Promise<void> {
    const { lists, reader, policies, events, clock } = this.parts;
    const policy = policies(project);
    if (policy.storage !== 'list') return;
    const deadline = clock.elapsed() + TRIMMING_TIME;
    for await (const [lines, cause] of trimList(lists, project, policy)) {
      events.removed(project, lines, cause);
      if (clock.elapsed() > deadline) return;
    }
  }

  private async relieve(directories: readonly BlockDirectory[]): Promise<void> {
    const servers = await inParallel(directories, ({ project }) => this.parts.memory.serverOf(project));
    for (const [server, excess] of await this.pressure.lastingExcess()) {
      const there = directories.filter((_, at) => servers[at] === server);
      await this.shrink(there, Math.max(totalOf(there) - excess, KEPT_UNDER_PRESSURE), 'memory');
    }
  }

  private shrink(directories: readonly BlockDirectory[], budget: number, cause: LogRemovalCause) {
    const share = fairShare(directories.map(bytesIn), budget);
    return inParallel(directories, (each) => this.removeBefore(each, firstWithinBytes(each, share), cause));
  }

  /** A project's own limits wait for the copy. The total budget and a full Redis cannot. */
  private async removeBefore(directory: BlockDirectory, first: LineNumber, cause: LogRemovalCause) {
    if (first <= directory.first) return directory;
    const { reader, events, copy } = this.parts;
    const { project } = directory;
    const remove = async (before: LineNumber) => {
      const lines = await reader.store.removeBefore(project, before, cause);
      events.removed(project, lines, cause);
      return lines;
    };
    const copied = Math.min(first, (await copy?.firstUncopied(project)) ?? Infinity);
    if (copied > directory.first) await remove(copied);
    const lost = copied < first && (cause === 'budget' || cause === 'memory') ? await remove(first) : 0;
    if (lost > 0) await copy?.lost(project, lost);
    return reader.directory(project);
  }
}

function totalOf(directories: readonly BlockDirectory[]): number {
  return directories.reduce((total, directory) => total + bytesIn(directory), 0);
}
