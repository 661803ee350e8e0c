import type { LineSettings } from '../line/line-settings.js';
import { packLines, unpackLines } from '../line/packed-lines.js';
import { purgedLine } from '../line/purged-line.js';
import { mayHoldTerms, passesEverything, type LogFilter } from '../query/filter/log-filter.js';
import { selectLines } from '../query/filter/select-lines.js';
import { mappingOf, summaryHolds } from '../storage/blocks/block-mapping.js';
import type { BlockDirectory, BlockReader } from '../storage/blocks/block-reader.js';
import { endOf, sealBlock, type Block, type BlockDraft, type LineNumber } from '../storage/blocks/block.js';
import { readAsOne } from '../storage/blocks/merging.js';

export interface BlockPurge {
  id: string;
  filter: LogFilter;
  settings: LineSettings;
  /** From this line, up to but not including `end`. */
  next: LineNumber;
  end: LineNumber;
}

/** A purge matches the stored bytes, so that it finds a value that was stored before its mask. */
export function withoutMasks(settings: LineSettings): LineSettings {
  return { ...settings, masks: undefined };
}

/**
 * Replaces a block with one that has markers in place of the matching lines. Gives how many lines this purge has
 * removed from it, now or before a crash. `changed`: another job has replaced the block meanwhile.
 */
export async function purgeBlock(
  reader: BlockReader,
  directory: BlockDirectory,
  block: Block,
  { id, filter, settings, next, end }: BlockPurge,
): Promise<number | 'changed' | 'damaged'> {
  const { project } = directory;
  const plain = withoutMasks(settings);
  // Retention removes a block with its last line, so the oldest can hold lines that no search shows.
  const holdsRemovedLines = block.first < directory.first;
  if (!holdsRemovedLines && !block.purged && summaryHolds(block, mappingOf(plain))) {
    if (block.latest < filter.from || block.earliest > filter.to) return 0;
    const [summary] = await reader.summaries(project, [block]);
    if (summary && !mayHoldTerms(filter, summary.tokenFilter)) return 0;
  }

  let draft = await readAsOne(reader, directory, [block]);
  if (!draft) {
    if (!(await reader.directory(project)).blocks.some((each) => each.id === block.id)) return 'changed';
    if (!passesEverything(filter) || endOf(block) > end) return 'damaged';
    draft = blankDraft(block);
  }
  const range = {
    start: Math.max(next - draft.first, 0),
    end: Math.min(end - draft.first, draft.lines.ends.length),
  };
  const selection = { ...range, filter, settings: plain, arrivals: draft.arrivals, limit: Infinity };
  const { indexes } = selectLines(draft.lines, { ...selection, gather: 'lines' });
  if (indexes.length === 0 && !holdsRemovedLines && !block.purged) return 0;

  const [lines, marker] = [unpackLines(draft.lines), purgedLine(id)];
  for (const index of indexes) lines[index] = marker;
  if (indexes.length > 0 || holdsRemovedLines) {
    const sealed = sealBlock({ ...draft, lines: packLines(lines) }, settings);
    if (!(await reader.store.replace(project, block, sealed))) return 'changed';
  }
  const isOwn = (line: Uint8Array) =>
    line.length === marker.length && line.every((byte, at) => byte === marker[at]);
  return lines.slice(range.start, range.end).filter(isOwn).length;
}

/** Stands for a damaged block when all of its lines go, so that they need not be read. */
function blankDraft({ first, count, lastArrival }: Block): BlockDraft {
  const lines = packLines(Array.from({ length: count }, () => new Uint8Array()));
  return { first, lines, arrivals: [[0, lastArrival]] };
}
