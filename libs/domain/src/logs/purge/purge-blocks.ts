import { range } from 'es-toolkit';
import type { Millis } from '../../time/index.js';
import { purgedLine } from '../line/purged-line.js';
import { passesEverything } from '../query/filter/log-filter.js';
import { SearchBudget } from '../query/search-budget.js';
import { RedisLines } from '../sources/redis/redis-lines.js';
import { endOf, type Block, type LineNumber, type LineRange } from '../storage/blocks/block.js';
import { readAsOne } from '../storage/blocks/merging.js';
import { storedNumber } from '../storage/blocks/position.js';
import { sealBlock } from '../storage/blocks/seal-block.js';
import { countWhile } from '../storage/segments/arrivals.js';
import type { LinePurgeState, PurgeParts, PurgeStep } from './ports.js';

/** Progress is saved, and the next purge gets its turn, after this long. */
const STEP_TIME: Millis = 250;

/** False when blocks are left: the step's time is up, or another job has replaced one meanwhile. */
export async function purgeBlocks(parts: PurgeParts, step: PurgeStep): Promise<boolean> {
  const [{ purge, directory }, time] = [step, new SearchBudget(parts.clock, STEP_TIME)];
  for (const block of directory.blocks) {
    if (endOf(block) <= purge.next || block.first >= purge.end) continue;
    const range = { start: Math.max(purge.next, block.first), end: Math.min(purge.end, endOf(block)) };
    const outcome = await purgeBlock(parts, step, block, range);
    if (outcome === 'changed') return false;
    if (outcome === 'damaged') purge.unreadable += range.end - range.start;
    else purge.removed += outcome;
    purge.next = range.end;
    if (time.spent) return false;
  }
  return true;
}

/**
 * Replaces a block with one that has markers in place of the matching lines. Gives how many lines this purge has
 * removed from it, now or before a crash.
 */
async function purgeBlock(parts: PurgeParts, step: PurgeStep, block: Block, { start, end }: LineRange) {
  const [{ reader, policies }, { purge, rule, directory, budget }] = [parts, step];
  const [{ project }, filter] = [purge, rule.candidates];
  const stored = new RedisLines(parts, directory, policies(project));
  let matches: LineNumber[] = [];
  for await (const { found } of stored.scan({ start, end }, { filter, budget, order: 'oldest-first' }))
    for (const line of found) if (rule.takes(line)) matches.push(storedNumber(line.position) ?? 0);
  // The oldest block can hold lines that retention has removed, and one of another mapping values that a mask hides.
  const holdsHidden = block.first < directory.first || block.mapping !== stored.mapping;
  if (matches.length === 0 && !holdsHidden && !block.purged && stored.lacks.missingLines === 0) return 0;

  let draft = await readAsOne(reader, directory, [block]);
  if (!draft) {
    if (!(await reader.directory(project)).blocks.some(({ id }) => id === block.id)) return 'changed';
    if (!passesEverything(filter) || endOf(block) > end) return 'damaged';
    // All lines of the damaged block go, so blank ones can stand for them.
    const blank = new Array<Uint8Array>(block.count).fill(new Uint8Array());
    draft = { first: block.first, lines: blank, arrivals: [[0, block.lastArrival]] };
    matches = range(start, end);
  }
  const [lines, marker] = [[...draft.lines], purgedLine(purge.id)];
  for (const number of matches) lines[number - draft.first] = marker;
  if (matches.length > 0 || holdsHidden) {
    const sealed = sealBlock({ ...draft, lines }, stored.settings);
    if (!(await reader.store.replace(project, [block], sealed))) return 'changed';
  }
  const isOwn = (line: Uint8Array) => Buffer.compare(line, marker) === 0;
  return lines.slice(Math.max(start - draft.first, 0), end - draft.first).filter(isOwn).length;
}

/** Reads from the blocks' summaries whether a line is purged. It follows blocks that are merged meanwhile. */
export async function stateInBlocks(
  parts: PurgeParts,
  step: PurgeStep,
  number: LineNumber,
): Promise<LinePurgeState> {
  if (number >= step.purge.end) return 'kept';
  const { project, blocks, first } = step.directory;
  const block = blocks[countWhile(blocks, (each) => endOf(each) <= number)];
  if (!block || number < Math.max(block.first, first)) return 'unknown';
  if (!block.purged) return 'kept';
  const [summary] = await parts.reader.summaries(project, [block]);
  if (summary) return summary.purged.includes(number - block.first) ? 'purged' : 'kept';
  step.directory = await parts.reader.directory(project);
  const isDamaged = step.directory.blocks.some(({ id }) => id === block.id);
  return isDamaged ? 'unknown' : stateInBlocks(parts, step, number);
}
