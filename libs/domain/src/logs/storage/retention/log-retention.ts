import { DAY, type LogRemovalCause } from '@bls/protocol';
import { sumBy } from 'es-toolkit';
import { inParallel } from '../../../concurrency/index.js';
import { Refusal } from '../../../refusal/index.js';
import type { Millis } from '../../../time/index.js';
import { DEFAULT_LOG_AGE } from '../../policy.js';
import { bytesIn, linesIn, type BlockDirectory } from '../blocks/block-reader.js';
import { endOf, type LineNumber } from '../blocks/block.js';
import { rewriteBlocks } from '../blocks/merging.js';
import { blocksToExpire, fairShare, firstWithinBytes, firstWithinLines } from './limits.js';
import { keepList } from './list-retention.js';
import { MemoryPressure } from './memory-pressure.js';
import type { Holding, RetentionParts } from './ports.js';

/** When other data fills Redis, the newest lines say why, and dropping these few would not help. */
const KEPT_UNDER_PRESSURE = 1024 * 1024;
/** Near `maxmemory`, a run keeps looking until shortly before the next one is due. */
const WATCH_EVERY: Millis = 200;
const WATCH_FOR: Millis = 800;

/** Passes come less often as projects grow in number, so that idle ones cost little. */
const PAUSE_PER_PROJECT: Millis = 30;
const FORGET_EMPTY_AFTER = 30 * DAY;

/** Keeps logs within each project's limits, the total budget and Redis's memory. The oldest lines go first. */
export class LogRetention {
  private passedAt = -Infinity;
  private storedBytes = 0;
  private readonly pressure: MemoryPressure;

  constructor(private readonly parts: RetentionParts) {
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
    const { reader, policies, time } = this.parts;
    const { maxAge, maxLines, maxSize } = policies(directory.project);
    const keepFrom = time.at(directory.now) - (maxAge ?? DEFAULT_LOG_AGE);
    const last = blocksToExpire(directory, keepFrom).at(-1);
    let kept = directory;
    if (last) {
      const young = await reader.firstArrivedSince({ ...kept, blocks: [last] }, keepFrom);
      kept = await this.removeBefore(kept, Math.min(young, endOf(last)), 'age');
    }
    if (maxLines !== null) kept = await this.removeBefore(kept, firstWithinLines(kept, maxLines), 'lines');
    return maxSize === null ? kept : this.shrinkTo(kept, maxSize, 'size');
  }

  private async pass(names: readonly string[], isPressed: boolean): Promise<void> {
    const { clock, budget, events, catalog } = this.parts;
    const isFull = await catalog.isFull();
    const kept = (await inParallel(names, (project) => this.keepProject(project, isFull))).flat();
    const withinBudget = await shrink(kept, budget, 'budget');
    this.storedBytes = totalOf(withinBudget);
    events.measured(this.storedBytes);
    if (isPressed && this.storedBytes > KEPT_UNDER_PRESSURE) await this.relieve(withinBudget);
    this.passedAt = clock.elapsed();
  }

  private async keepProject(project: string, isCatalogFull: boolean): Promise<Holding[]> {
    const { reader, events } = this.parts;
    try {
      const directory = await reader.directory(project);
      const listed = directory.listed > 0 ? await keepList(this.parts, project) : [];
      const kept = await this.applyLimits(directory);
      if (directory.listed === 0 && linesIn(kept) === 0) await this.forget(kept, isCatalogFull);
      return [...listed, this.blocksOf(kept)].filter(({ bytes }) => bytes > 0);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'redis-unavailable') throw error;
      events.failed(project, error);
      return [];
    }
  }

  /** A project with no lines gives up its place in the catalog: at once when another project may need it. */
  private async forget(directory: BlockDirectory, isCatalogFull: boolean): Promise<void> {
    const { reader, catalog, time, isBeingPurged } = this.parts;
    const { project, claimedAt, next, now } = directory;
    const idleSince = isCatalogFull ? claimedAt + 1 : time.at(now) - FORGET_EMPTY_AFTER;
    // A purge reads the marks that it left in blocks until it ends.
    if (claimedAt >= idleSince || (await isBeingPurged(project))) return;
    await this.removeBefore(directory, next, 'age');
    if (await reader.store.forget(project, idleSince)) await catalog.remove(project);
  }

  private blocksOf(directory: BlockDirectory): Holding {
    return {
      project: directory.project,
      bytes: bytesIn(directory),
      shrinkTo: async (share, cause) => this.blocksOf(await this.shrinkTo(directory, share, cause)),
    };
  }

  private async relieve(holdings: readonly Holding[]): Promise<void> {
    const servers = await inParallel(holdings, ({ project }) => this.parts.memory.serverOf(project));
    const excessOn = await this.pressure.lastingExcess();
    for (const server of new Set(servers)) {
      const [there, excess] = [holdings.filter((_, at) => servers[at] === server), excessOn(server)];
      if (excess > 0) await shrink(there, Math.max(totalOf(there) - excess, KEPT_UNDER_PRESSURE), 'memory');
    }
  }

  private async shrinkTo(
    directory: BlockDirectory,
    maxBytes: number,
    cause: LogRemovalCause,
  ): Promise<BlockDirectory> {
    const { reader, policies } = this.parts;
    const kept = await this.removeBefore(directory, firstWithinBytes(directory, maxBytes), cause);
    const [oldest] = kept.blocks;
    if (!oldest || oldest.first >= kept.first || bytesIn(kept) <= maxBytes) return kept;
    // Its removed lines take memory until it is written again.
    const isCut = await rewriteBlocks(reader, kept, [oldest], policies(kept.project));
    return isCut ? this.shrinkTo(await reader.directory(kept.project), maxBytes, cause) : kept;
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

function shrink(holdings: readonly Holding[], budget: number, cause: LogRemovalCause): Promise<Holding[]> {
  const share = fairShare(holdings, budget);
  return inParallel(holdings, (holding) => holding.shrinkTo(share, cause));
}

function totalOf(holdings: readonly Holding[]): number {
  return sumBy(holdings, ({ bytes }) => bytes);
}
