import { Buffer } from 'node:buffer';
import type { LogPolicy } from '../policy.js';
import { packLines, unpackLines } from '../line/packed-lines.js';
import { purgedLine } from '../line/purged-line.js';
import { passesEverything } from '../query/filter/log-filter.js';
import type { SearchBudget } from '../query/search-budget.js';
import { RedisLines, type RedisLinesParts } from '../sources/redis/redis-lines.js';
import type { BlockDirectory } from '../storage/blocks/block-reader.js';
import { endOf, mappingOf, type Block, type LineNumber } from '../storage/blocks/block.js';
import { readAsOne } from '../storage/blocks/merging.js';
import { storedNumber } from '../storage/blocks/position.js';
import { sealBlock, type BlockDraft } from '../storage/blocks/seal-block.js';
import type { PurgeRule } from './purge-rule.js';

export interface BlockPurge {
  id: string;
  rule: PurgeRule;
  settings: LogPolicy;
  budget: SearchBudget;
  /** From this line, up to but not including `end`. */
  next: LineNumber;
  end: LineNumber;
}

/**
 * Replaces a block with one that has markers in place of the matching lines. Gives how many lines this purge has
 * removed from it, now or before a crash. `changed`: another job has replaced the block meanwhile.
 */
export async function purgeBlock(
  parts: RedisLinesParts,
  directory: BlockDirectory,
  block: Block,
  { id, rule, settings, budget, next, end }: BlockPurge,
): Promise<number | 'changed' | 'damaged'> {
  const [{ reader }, { project }] = [parts, directory];
  const filter = rule.candidates;
  const stored = new RedisLines(parts, directory, settings);
  const matches: LineNumber[] = [];
  const range = { start: Math.max(next, block.first), end: Math.min(end, endOf(block)) };
  for await (const { found } of stored.scan(range, { filter, budget, order: 'oldest-first' }))
    for (const line of found) if (rule.takes(line)) matches.push(storedNumber(line.position) ?? 0);
  // The oldest block can hold lines that retention has removed, and one of another mapping values that a mask hides.
  const holdsHidden = block.first < directory.first || block.mapping !== mappingOf(settings);
  if (matches.length === 0 && !holdsHidden && !block.purged && stored.lacks.missingLines === 0) return 0;

  let draft = await readAsOne(reader, directory, [block]);
  if (!draft) {
    if (!(await reader.directory(project)).blocks.some((each) => each.id === block.id)) return 'changed';
    if (!passesEverything(filter) || endOf(block) > end) return 'damaged';
    draft = blankDraft(block);
    matches.length = 0;
    for (let number = range.start; number < range.end; number++) matches.push(number);
  }
  const [lines, marker] = [unpackLines(draft.lines), purgedLine(id)];
  for (const number of matches) lines[number - draft.first] = marker;
  if (matches.length > 0 || holdsHidden) {
    const sealed = sealBlock({ ...draft, lines: packLines(lines) }, settings);
    if (!(await reader.store.replace(project, [block], sealed))) return 'changed';
  }
  const isOwn = (line: Uint8Array) => Buffer.compare(line, marker) === 0;
  return lines.slice(Math.max(range.start - draft.first, 0), range.end - draft.first).filter(isOwn).length;
}

/** Stands for a damaged block when all of its lines go, so that they need not be read. */
function blankDraft({ first, count, lastArrival }: Block): BlockDraft {
  const lines = packLines(Array.from({ length: count }, () => new Uint8Array()));
  return { first, lines, arrivals: [[0, lastArrival]] };
}
