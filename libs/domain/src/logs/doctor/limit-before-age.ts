import type { Millis } from '../../time/index.js';
import { DEFAULT_LOG_AGE, type LogPolicy } from '../policy.js';
import { bytesIn, type BlockDirectory } from '../storage/blocks/block-reader.js';
import { READ_BYTES } from '../storage/blocks/block.js';

export interface EarlyLimit {
  setting: string;
  /** How far back the lines reach, and how far they are meant to. */
  reach: Millis;
  maxAge: Millis;
}

/** Blocks go whole, so logs that age out in time reach a little less far than their age. */
const NEARLY = 0.9;

/** The limit of size that removes a project's lines before they reach their age, if one does. */
export function limitBeforeAge(directory: BlockDirectory, policy: LogPolicy): EarlyLimit | null {
  const { blocks, removed, now } = directory;
  const maxAge = policy.maxAge ?? DEFAULT_LOG_AGE;
  const reach = now - (blocks[0]?.firstArrival ?? now);
  if (policy.storage !== 'indexed' || reach >= NEARLY * maxAge) return null;
  if (removed.size > 0 && bytesIn(directory) + READ_BYTES >= NEARLY * (policy.maxSize ?? Infinity))
    return { setting: 'logMaxSize (LOG_MAX_SIZE)', reach, maxAge };
  return removed.budget > 0 && blocks.length > 0 ? { setting: 'LOG_TOTAL_SIZE', reach, maxAge } : null;
}
