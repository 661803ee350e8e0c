import type { Millis } from '../../../time/index.js';
import type { LineSettings } from '../../line/line-settings.js';
import { arrivalAt } from '../segments/arrivals.js';
import { joinSegments } from '../segments/segment-builder.js';
import type { BlockDirectory, BlockReader } from './block-reader.js';
import { BLOCK_BYTES, endOf, mappingOf, type Block, type SealedBlock } from './block.js';
import { storedSegment } from './open-block.js';
import { sealBlock, sealSegment, type BlockDraft } from './seal-block.js';

export const MERGED_AT_ONCE = 8;
const FULL_LINES = 16_000;
/** As stored. Redis holds a block twice while it is merged, and may be nearly full. */
const FULL_BYTES = 512 * 1024;

/** Divides blocks into runs of neighbours that each fill one block, or that nothing more can join. */
export function runsOf(blocks: readonly Block[]): { full: Block[][]; last: Block[] } {
  const isFull = (run: Block[]) =>
    sumOf(run, 'count') >= FULL_LINES ||
    sumOf(run, 'rawBytes') >= 1.5 * BLOCK_BYTES ||
    sumOf(run, 'bytes') >= FULL_BYTES;
  const full: Block[][] = [];
  const run: Block[] = [];
  for (const block of blocks) {
    const before = run.at(-1);
    if (before && (endOf(before) !== block.first || isFull([block]))) full.push(run.splice(0));
    run.push(block);
    if (isFull(run)) full.push(run.splice(0));
  }
  return { full, last: run };
}

/** Small blocks are joined with others of about their size, so a line is packed again only a few times. */
export async function mergeBlocks(
  reader: BlockReader,
  directory: BlockDirectory,
  settings: LineSettings,
): Promise<void> {
  const { project, blocks, settled } = directory;
  const merge = (parts: Block[]) =>
    parts.length < 2 ? parts[0] : rewriteBlocks(reader, directory, parts, settings);

  // A damaged block can never be merged, and must not hold up those after it.
  const damaged = blocks.findLast(({ id, first }) => first >= settled && directory.damaged.includes(id));
  if (damaged) return reader.store.settle(project, damaged);

  const { full, last } = runsOf(blocks.filter(({ first }) => first >= settled));
  let lastFull;
  // A part that is gone means that another replica is at the same work.
  for (const run of full) if (!(lastFull = await merge(run))) return;
  if (lastFull) await reader.store.settle(project, lastFull);

  // Larger ones soon fill a block, so merging them now would only pack their lines twice.
  const newest = last.slice(-MERGED_AT_ONCE);
  const [lines, oldest] = [sumOf(newest, 'count'), newest[0]?.count ?? 0];
  if (newest.length === MERGED_AT_ONCE && oldest <= lines / 2 && lines < FULL_LINES / 2) await merge(newest);
}

/** Puts one block of today's format and mapping in the place of neighbours. Null when one is gone or damaged. */
export async function rewriteBlocks(
  reader: BlockReader,
  directory: BlockDirectory,
  parts: readonly Block[],
  settings: LineSettings,
): Promise<Block | null> {
  let sealed = await joinColumns(reader, directory, parts, mappingOf(settings));
  const draft = !sealed && (await readAsOne(reader, directory, parts));
  if (draft) sealed = sealBlock(draft, settings);
  if (sealed) return reader.store.replace(directory.project, parts, sealed);
  for (const part of parts) await reader.verify(directory, part);
  return null;
}

/** Null when the lines must be parsed again. */
async function joinColumns(
  reader: BlockReader,
  { project, first: firstKept }: BlockDirectory,
  parts: readonly Block[],
  mapping: string,
): Promise<SealedBlock | null> {
  if (!parts.every((part) => part.mapping === mapping && part.first >= firstKept)) return null;
  const summaries = await reader.summaries(project, parts);
  const open = async (part: Block, at: number) => {
    const stored = summaries[at] && storedSegment(reader.store, project, part, summaries[at]);
    return stored && (await stored.load(stored.everything)) ? stored.segment : [];
  };
  const segments = (await Promise.all(parts.map(open))).flat();
  const joined = segments.length === parts.length ? joinSegments(segments) : null;
  if (!joined) return null;
  return sealSegment(joined, { first: parts[0]?.first ?? 0, rawBytes: sumOf(parts, 'rawBytes'), mapping });
}

/** The kept lines of neighbouring blocks; null when one of them is gone. */
export async function readAsOne(
  reader: BlockReader,
  { project, first: firstKept }: BlockDirectory,
  parts: readonly Block[],
): Promise<BlockDraft | null> {
  const summaries = await reader.summaries(project, parts);
  const contents = await Promise.all(parts.map((part) => reader.lines(project, part)));
  const lines: Uint8Array[] = [];
  const arrivals: [number, Millis][] = [];
  for (const [at, part] of parts.entries()) {
    const [summary, content] = [summaries[at], contents[at]];
    if (!summary || !content) return null;
    content.forEach((line, index) => {
      if (part.first + index < firstKept) return;
      const arrivedAt = arrivalAt(summary.arrivals, index);
      if (arrivedAt !== arrivals.at(-1)?.[1]) arrivals.push([lines.length, arrivedAt]);
      lines.push(line);
    });
  }
  return { first: Math.max(parts[0]?.first ?? 0, firstKept), lines, arrivals };
}

function sumOf(blocks: readonly Block[], figure: 'count' | 'rawBytes' | 'bytes'): number {
  return blocks.reduce((total, block) => total + block[figure], 0);
}
