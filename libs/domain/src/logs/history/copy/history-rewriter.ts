import { EVERY_LINE } from '../../query/filter/log-filter.js';
import { mappingOf } from '../../storage/blocks/block.js';
import { hull } from '../line-ranges.js';
import { SETTLE_TIME, type LogHistory, type LogHistoryParts } from '../log-history.js';
import type { HistorySelection, Partition } from '../ports.js';
import { copiedLines } from './copied-lines.js';

const BATCH_LINES = 20_000;

type RewriteParts = LogHistoryParts & { history: LogHistory };
type Stop = { readonly aborted: boolean };

/**
 * Writes stale rows again under today's schema, masks and rules, a day at a time, newest first. Each line first gets a
 * row of a later generation, and only then are the earlier generations removed. So a line always has a row, any replica
 * may stop at any step, and the rows themselves say where to go on.
 */
export async function rewriteStaleRows(parts: RewriteParts, stop: Stop): Promise<void> {
  const { store, extents, clock } = parts;
  for (let day; !extents.failure && (day = await newestStaleDay(parts)); await extents.refresh()) {
    for (const selection of day.selections)
      await rewrite(parts, selection, day.partition, day.generation, stop);
    if (stop.aborted) return;
    await clock.sleep(SETTLE_TIME);
    await store.remove(
      day.selections.map((selection) => ({ ...selection, generationBelow: day.generation })),
    );
  }
}

async function newestStaleDay({ store, extents, policies }: RewriteParts) {
  const projects = extents.staleProjects();
  const runs = projects.length === 0 ? [] : await store.runs(projects);
  const stale = runs.filter(({ project, reading }) => reading !== mappingOf(policies(project)));
  const partition = stale.sort((a, b) => b.partition.day - a.partition.day)[0]?.partition;
  if (!partition) return null;
  const ofDay = stale.filter(
    (run) => run.partition.day === partition.day && run.partition.keepDays === partition.keepDays,
  );
  const generation = 1 + Math.max(...ofDay.map((run) => run.generation));
  const selections = projects.flatMap((project): HistorySelection[] => {
    const range = hull(ofDay.filter((run) => run.project === project));
    return range ? [{ project, ranges: [range], filter: EVERY_LINE, partition }] : [];
  });
  return { partition, generation, selections };
}

async function rewrite(
  { store, policies, history }: RewriteParts,
  selection: HistorySelection,
  partition: Partition,
  generation: number,
  stop: Stop,
): Promise<void> {
  const { project } = selection;
  for await (const page of history.steps(selection, 'oldest-first', BATCH_LINES)) {
    if (stop.aborted) return;
    const lines = page.lines.filter((line) => line.generation < generation);
    if (!lines[0]) continue;
    const range = { start: lines[0].number, end: (lines.at(-1) ?? lines[0]).number + 1 };
    // Two replicas that write the same lines give them the same id.
    const id = [project, generation, range.start, range.end, lines.length].join(' ');
    const batch = { id, ...partition, generation, ranges: [{ project, ...range }] };
    await store.append(batch, copiedLines(project, lines, policies(project)));
  }
}
