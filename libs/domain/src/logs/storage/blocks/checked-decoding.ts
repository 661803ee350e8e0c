import { LOG_LEVELS } from '@bls/protocol';
import type { PackedLines } from '../../line/packed-lines.js';
import { decodeBlockData } from './block-data.js';
import { BY_FIELD } from './block-format.js';
import { decodeSummary, withoutPurged, type BlockSummary } from './block-summary.js';
import { ColumnarLines } from './columns/columnar-lines.js';
import type { Block } from './block.js';

/** A first byte up to this names a format that a later release may write. Any other is damage. */
const LAST_PLAUSIBLE_FORMAT = 8;

/** Null when the stored bytes are not this block's summary. */
export function summaryOf(block: Block, stored: Uint8Array): BlockSummary | null {
  const summary = unlessDamaged(stored, () => decodeSummary(stored));
  const count = LOG_LEVELS.reduce((total, level) => total + (summary?.levels[level] ?? 0), 0);
  if (!summary || count !== block.count || summary.tokenFilter.length === 0) return null;
  return block.purged
    ? unlessDamaged(stored, () => withoutPurged(summary, count, block.purged ?? 0))
    : summary;
}

/** Null when the stored bytes are not this block's lines. */
export function linesOf(block: Block, stored: Uint8Array): PackedLines | null {
  const lines = unlessDamaged(stored, () => decodeBlockData(stored));
  const size = lines instanceof ColumnarLines ? lines.size : lines?.bytes.length;
  return size === block.rawBytes + block.count ? lines : null;
}

function unlessDamaged<T>([format = 0]: Uint8Array, decode: () => T): T | null {
  try {
    return decode();
  } catch (error) {
    if (format > BY_FIELD && format <= LAST_PLAUSIBLE_FORMAT) throw error;
    return null;
  }
}
