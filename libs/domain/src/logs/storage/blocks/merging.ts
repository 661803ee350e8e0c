import type { Millis } from '../../../time/index.js';
import { arrivalAt } from './arrivals.js';
import type { BlockDirectory, BlockReader } from './block-reader.js';
import {
  BLOCK_BYTES,
  BLOCK_LINES,
  sealBlock,
  type Block,
  type BlockDraft,
  type BlockSettings,
} from './block.js';
import { packLines, unpackLines } from '../../line/packed-lines.js';

export const MERGED_AT_ONCE = 8;

/** Runs of blocks that each become one. Those in `full` will never be merged again. */
export interface MergePlan {
  full: Block[][];
  partial: Block[];
}

/** Small blocks are joined with others of about their size, so a line is packed again only a few times. */
export function planMerges(unsettled: readonly Block[]): MergePlan {
  const full: Block[][] = [];
  let run: Block[] = [];
  for (const block of unsettled) {
    if (run.length > 0 && !fitInOne([...run, block])) {
      full.push(run);
      run = [];
    }
    run.push(block);
  }
  const [oldest, ...newer] = run.slice(-MERGED_AT_ONCE);
  const alike = oldest && run.length >= MERGED_AT_ONCE && oldest.count <= sumOf(newer, 'count');
  return { full, partial: alike ? [oldest, ...newer] : [] };
}

export async function mergeBlocks(
  reader: BlockReader,
  directory: BlockDirectory,
  settings: BlockSettings,
): Promise<void> {
  const { project, blocks, settled } = directory;
  const merge = async (parts: Block[]) => {
    if (parts.length < 2) return parts[0];
    const draft = await readAsOne(reader, directory, parts);
    if (draft) return reader.store.merge(project, parts, sealBlock(draft, settings));
    for (const part of parts) await reader.verify(directory, part);
    return null;
  };

  // A damaged block can never be merged, and must not hold up those after it.
  const damaged = blocks.findLast(({ id, first }) => first >= settled && directory.damaged.includes(id));
  if (damaged) return reader.store.settle(project, damaged);

  const { full, partial } = planMerges(blocks.filter(({ first }) => first >= settled));
  let lastFull;
  // A part that is gone means that another replica is at the same work.
  for (const run of full) if (!(lastFull = await merge(run))) return;
  if (lastFull) await reader.store.settle(project, lastFull);
  await merge(partial);
}

/** The kept lines of neighbouring blocks; null when one of them is gone. */
export async function readAsOne(
  reader: BlockReader,
  { project, first: firstKept }: BlockDirectory,
  parts: readonly Block[],
): Promise<BlockDraft | null> {
  const [summaries, contents] = await Promise.all([
    reader.summaries(project, parts),
    Promise.all(parts.map((part) => reader.lines(project, part))),
  ]);
  const lines: Uint8Array[] = [];
  const arrivals: [number, Millis][] = [];
  for (const [at, part] of parts.entries()) {
    const [summary, content] = [summaries[at], contents[at]];
    if (!summary || !content) return null;
    unpackLines(content).forEach((line, index) => {
      if (part.first + index < firstKept) return;
      const arrivedAt = arrivalAt(summary.arrivals, index);
      if (arrivedAt !== arrivals.at(-1)?.[1]) arrivals.push([lines.length, arrivedAt]);
      lines.push(line);
    });
  }
  return { first: Math.max(parts[0]?.first ?? 0, firstKept), lines: packLines(lines), arrivals };
}

function fitInOne(blocks: readonly Block[]): boolean {
  return sumOf(blocks, 'count') <= BLOCK_LINES && sumOf(blocks, 'rawBytes') <= BLOCK_BYTES;
}

function sumOf(blocks: readonly Block[], figure: 'count' | 'rawBytes'): number {
  return blocks.reduce((total, block) => total + block[figure], 0);
}
