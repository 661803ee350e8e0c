import { projectFinding, type Finding, type LogStorage } from '@bls/protocol';
import type { MappedLine } from '../line/mapped-line.js';
import { DEFAULT_LOG_AGE, type LogPolicy } from '../policy.js';
import { bytesIn, linesIn, type BlockDirectory } from '../storage/blocks/block-reader.js';
import { READ_BYTES } from '../storage/blocks/block.js';
import { SHIPPED_LIST_LINES } from '../storage/retention/list-retention.js';

interface StorageFacts {
  policy: LogPolicy;
  /** The newest lines. */
  sample: readonly MappedLine[];
  hasIntake: boolean;
}

/** Blocks go whole, so logs that age out in time reach a little less far than their age. */
const NEARLY = 0.9;

/** What can be wrong in only one storage mode. */
export const STORAGE_FINDINGS: Record<
  LogStorage,
  (directory: BlockDirectory, facts: StorageFacts) => (Finding | false)[]
> = {
  list(directory, { policy, sample }) {
    const { project, listed, staged, openEntries, removed } = directory;
    const stored = linesIn(directory) + staged + openEntries;
    const isUndated = sample.length > 0 && sample.every(({ time }) => time === null);
    const isCapped = policy.maxLines === null && removed.lines > 0 && listed >= SHIPPED_LIST_LINES;
    return [
      stored > 0 && projectFinding('warning', 'log-lines-not-restored', project, stored),
      isUndated && projectFinding('warning', 'log-lines-undated', project),
      isCapped && projectFinding('warning', 'log-shipped-to-list', project, SHIPPED_LIST_LINES),
    ];
  },

  indexed(directory, { policy, hasIntake }) {
    const { project, listed, staged, openEntries, blocks, removed, now } = directory;
    const waiting = listed + staged + openEntries;
    const [reach, maxAge] = [now - (blocks[0]?.firstArrival ?? now), policy.maxAge ?? DEFAULT_LOG_AGE];
    const isAtSize =
      removed.size > 0 && bytesIn(directory) + READ_BYTES >= NEARLY * (policy.maxSize ?? Infinity);
    const isEarly = reach < NEARLY * maxAge && (isAtSize || (removed.budget > 0 && blocks.length > 0));
    const setting = isAtSize ? 'logMaxSize (LOG_MAX_SIZE)' : 'LOG_TOTAL_SIZE';
    return [
      waiting > 0 && !hasIntake && projectFinding('error', 'log-intake-absent', project, waiting),
      isEarly && projectFinding('warning', 'log-size-before-age', project, setting, reach, maxAge),
    ];
  },
};
