import { overlap } from '../history/line-ranges.js';
import type { HistoryLine } from '../history/ports.js';
import { LineMapper } from '../line/line-mapper.js';
import { StoredLine } from '../query/found-line.js';
import type { BlockDirectory } from '../storage/blocks/block-reader.js';
import { endOf, type LineNumber, type LineRange } from '../storage/blocks/block.js';
import type { PurgeParts, PurgeState, PurgeStep } from './ports.js';

const PAGE_LINES = 1000;

/** The lines of history within these ranges that the purge takes, in rising order. */
export async function* matchesInHistory(
  parts: PurgeParts,
  step: PurgeStep,
  ranges: readonly LineRange[],
): AsyncGenerator<LineNumber[]> {
  const [tier, takes] = [await parts.history(), testOf(parts, step)];
  const selection = { project: step.purge.project, filter: step.rule.candidates, ranges };
  for await (const { lines } of tier?.history.steps(selection, 'oldest-first', PAGE_LINES) ?? [])
    yield lines.filter(takes).map(({ number }) => number);
}

/** Gives how many of the removed lines the purge had not counted in Redis. */
export async function purgeHistory(parts: PurgeParts, step: PurgeStep): Promise<number> {
  const tier = await parts.history();
  if (!tier) return 0;
  const [{ project, end, requestedAt }, filter] = [step.purge, step.rule.candidates];
  const uncounted = onlyInHistory(step.purge, step.directory);
  const selections = [
    { project, filter, ranges: [{ start: 0, end }] },
    // A Redis that was restored, or failed over, has forgotten the newest numbers that it gave out.
    {
      project,
      filter,
      ranges: overlap(uncounted, { start: end, end: Infinity }),
      arrivedBefore: requestedAt,
    },
  ];
  await tier.copier.finishPending(project);
  const takes = filter.terms.length > 0 ? testOf(parts, step) : undefined;
  let count = 0;
  const counting = (line: HistoryLine) => {
    if (!takes?.(line)) return false;
    if (uncounted.some((range) => range.start <= line.number && line.number < range.end)) count++;
    return true;
  };
  for (const selection of selections) {
    const ranges = selection.ranges.flatMap((range) => overlap(uncounted, range));
    if (!takes) count += await tier.history.count({ ...selection, ranges });
    await tier.history.remove(selection, takes && counting);
  }
  await tier.extents.refresh();
  return count;
}

function testOf({ policies }: PurgeParts, { purge: { project }, rule }: PurgeStep) {
  const origin = { project, mapper: new LineMapper(policies(project)) };
  return ({ bytes, arrivedAt, number }: HistoryLine) =>
    rule.takes(new StoredLine(origin, origin.mapper.masked(bytes), arrivedAt, number));
}

/** The lines that the purge has not counted in Redis. Redis answers for those that retention has taken since `start`. */
function onlyInHistory({ start }: PurgeState, { first, blocks }: BlockDirectory): LineRange[] {
  const held = blocks.map((block) => ({ start: Math.max(block.first, first), end: endOf(block) }));
  const ranges: LineRange[] = [];
  let from = 0;
  for (const range of [{ start, end: first }, ...held]) {
    if (from < range.start) ranges.push({ start: from, end: range.start });
    from = Math.max(from, range.end);
  }
  return [...ranges, { start: from, end: Infinity }];
}
