import { sumBy } from 'es-toolkit';
import { Refusal } from '../../../refusal/index.js';
import { olderLines } from '../older-formats/older-lines.js';
import { olderSummary } from '../older-formats/older-summary.js';
import { lineReader } from '../segments/line-shapes.js';
import { decodeSummary, SEGMENT_FORMAT, type StoredSummary } from '../segments/segment-encoding.js';
import type { SegmentSummary } from '../segments/segment.js';
import { StoredSegment } from '../segments/stored-segment.js';
import type { Block } from './block.js';
import type { BlockBytes } from './ports.js';

/** What a block of any format says without being opened. */
export type BlockSummary = StoredSummary | Pick<SegmentSummary, 'count' | 'arrivals' | 'purged'>;

/** A first byte up to this names a format that a later release may write. Any other is damage. */
const LAST_PLAUSIBLE_FORMAT = 8;

/** Null when the stored bytes are gone, or are not this block's summary. */
export function summaryOf(block: Block, stored: Uint8Array | null | undefined): BlockSummary | null {
  const format = stored?.[0] ?? 0;
  if (format > SEGMENT_FORMAT && format <= LAST_PLAUSIBLE_FORMAT) {
    const message = `Redis holds log blocks in format ${format}, and this release reads up to ${SEGMENT_FORMAT}. Run a newer release.`;
    throw new Refusal('unavailable', 'newer-format', message);
  }
  if (!stored || (format !== 1 && format !== SEGMENT_FORMAT)) return null;
  const summary = unlessDamaged(() =>
    format === 1 ? olderSummary(stored, block.purged ?? 0) : decodeSummary(stored),
  );
  return summary?.count === block.count ? summary : null;
}

/** Null for a block of an older format. */
export function storedSegment(
  store: BlockBytes,
  project: string,
  block: Block,
  summary: BlockSummary,
): StoredSegment | null {
  return 'streams' in summary
    ? new StoredSegment(summary, (chunks) => store.data(project, block, chunks))
    : null;
}

/** A block's lines as they were stored. Null when it is gone or damaged. */
export async function linesOf(
  store: BlockBytes,
  project: string,
  block: Block,
  summary: BlockSummary,
): Promise<readonly Uint8Array[] | null> {
  const stored = storedSegment(store, project, block, summary);
  if (stored) {
    const lineAt = (await stored.load(stored.everything)) ? lineReader(stored.segment) : null;
    return lineAt && Array.from({ length: summary.count }, (_, row) => lineAt(row));
  }
  const [data] = await store.data(project, block, [0]);
  const lines = data && unlessDamaged(() => olderLines(data));
  const isWhole = lines?.length === block.count && sumBy(lines, ({ length }) => length) === block.rawBytes;
  return isWhole ? lines : null;
}

/** The caller reports a block that gives null as damaged, so the cause is not lost. */
function unlessDamaged<T>(decode: () => T): T | null {
  try {
    return decode();
  } catch {
    return null;
  }
}
