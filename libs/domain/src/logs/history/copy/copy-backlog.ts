import { inParallel } from '../../../concurrency/index.js';
import type { Millis } from '../../../time/index.js';
import { arrivalAt, countWhile } from '../../storage/segments/arrivals.js';
import { linesIn, type BlockDirectory } from '../../storage/blocks/block-reader.js';
import { endOf, type LineNumber } from '../../storage/blocks/block.js';
import type { HistoryParts } from '../parts.js';
import type { ProjectProgress } from '../ports.js';

/** A project's stored lines that are not copied yet. */
export interface Uncopied {
  /** Narrowed to those lines. */
  directory: BlockDirectory;
  lines: number;
  /** When the oldest of them arrived. */
  since: Millis;
  maxAge: Millis;
}

/** The lines in Redis that still wait for the copy. */
export async function uncopiedLines(
  parts: HistoryParts,
  known: ReadonlyMap<string, ProjectProgress>,
): Promise<Uncopied[]> {
  const names = (await parts.catalog.names()).filter((project) => parts.guard.maxAgeOf(project) !== null);
  const ends = await parts.progress.storedEnds(names);
  const copiedTo = (project: string) => known.get(project)?.copiedTo ?? 0;
  const behind = names.filter((project, at) => (ends[at] ?? 0) > copiedTo(project));
  return (await inParallel(behind, (project) => uncopiedIn(parts, project, copiedTo(project)))).flat();
}

/** Intake can store lines just after a wipe under names that it remembers, and the catalog then lacks them. */
export async function restoreCatalog({ catalog, progress, extents }: HistoryParts): Promise<void> {
  const listed = new Set(await catalog.names());
  const unlisted = [...(extents.known?.keys() ?? [])].filter((project) => !listed.has(project));
  const ends = await progress.storedEnds(unlisted);
  await catalog.add(unlisted.filter((_, at) => ends[at] !== 0));
}

async function uncopiedIn({ reader, guard }: HistoryParts, project: string, copiedTo: LineNumber) {
  const whole = await reader.directory(project);
  const blocks = whole.blocks.slice(countWhile(whole.blocks, (block) => endOf(block) <= copiedTo));
  const [oldest] = blocks;
  const maxAge = guard.maxAgeOf(project);
  if (!oldest || maxAge === null) return [];

  const directory = { ...whole, blocks, first: Math.max(copiedTo, whole.first, oldest.first) };
  let since = oldest.firstArrival;
  if (directory.first > oldest.first) {
    const [summary] = await reader.summaries(project, [oldest]);
    since = summary ? arrivalAt(summary.arrivals, directory.first - oldest.first) : oldest.lastArrival;
  }
  return [{ directory, lines: linesIn(directory), since, maxAge }];
}
