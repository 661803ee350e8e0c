import { inParallel } from '../../../concurrency/index.js';
import type { Millis } from '../../../time/index.js';
import { arrivalAt, countWhile } from '../../storage/segments/arrivals.js';
import { linesIn, type BlockDirectory, type BlockReader } from '../../storage/blocks/block-reader.js';
import { endOf, type LineNumber } from '../../storage/blocks/block.js';
import type { LogCatalog } from '../../storage/ports.js';
import type { HistoryExtents } from '../history-extents.js';
import type { CopyProgress, ProjectProgress } from '../ports.js';
import type { HistoryGuard } from './history-guard.js';

export interface CopyBacklogParts {
  reader: BlockReader;
  catalog: LogCatalog;
  progress: CopyProgress;
  guard: HistoryGuard;
}

/** A project's stored lines that are not copied yet. */
export interface Uncopied {
  /** Narrowed to those lines. */
  directory: BlockDirectory;
  lines: number;
  /** When the oldest of them arrived. */
  since: Millis;
  maxAge: Millis;
}

/** Knows which lines in Redis still wait for the copy. */
export class CopyBacklog {
  constructor(
    private readonly parts: CopyBacklogParts,
    private readonly extents: HistoryExtents,
  ) {}

  async waiting(known: ReadonlyMap<string, ProjectProgress>): Promise<Uncopied[]> {
    const { catalog, progress } = this.parts;
    const names = (await catalog.names()).filter((project) => this.parts.guard.maxAgeOf(project) !== null);
    const ends = await progress.storedEnds(names);
    const copiedTo = (project: string) => known.get(project)?.copiedTo ?? 0;
    const behind = names.filter((project, at) => (ends[at] ?? 0) > copiedTo(project));
    return (await inParallel(behind, (project) => this.uncopied(project, copiedTo(project)))).flat();
  }

  /** Intake can store lines just after a wipe under names that it remembers, and the catalog then lacks them. */
  async restoreCatalog(): Promise<void> {
    const { catalog, progress } = this.parts;
    const listed = new Set(await catalog.names());
    const unlisted = [...(this.extents.known?.keys() ?? [])].filter((project) => !listed.has(project));
    const ends = await progress.storedEnds(unlisted);
    await catalog.add(unlisted.filter((_, at) => ends[at] !== 0));
  }

  private async uncopied(project: string, copiedTo: LineNumber): Promise<Uncopied[]> {
    const { reader } = this.parts;
    const whole = await reader.directory(project);
    const blocks = whole.blocks.slice(countWhile(whole.blocks, (block) => endOf(block) <= copiedTo));
    const [oldest] = blocks;
    const maxAge = this.parts.guard.maxAgeOf(project);
    if (!oldest || maxAge === null) return [];

    const directory = { ...whole, blocks, first: Math.max(copiedTo, whole.first, oldest.first) };
    let since = oldest.firstArrival;
    if (directory.first > oldest.first) {
      const [summary] = await reader.summaries(project, [oldest]);
      since = summary ? arrivalAt(summary.arrivals, directory.first - oldest.first) : oldest.lastArrival;
    }
    return [{ directory, lines: linesIn(directory), since, maxAge }];
  }
}
