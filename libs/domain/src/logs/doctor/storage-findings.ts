import { projectFinding } from '@bls/protocol';
import type { MappedLine } from '../line/mapped-line.js';
import { DEFAULT_LOG_AGE, type LogPolicy } from '../policy.js';
import { bytesIn, linesIn, type BlockDirectory } from '../storage/blocks/block-reader.js';
import { READ_BYTES } from '../storage/blocks/block.js';
import { SHIPPED_LIST_LINES } from '../storage/retention/list-retention.js';

/** Blocks go whole, so logs that age out in time reach a little less far than their age. */
const NEARLY = 0.9;

/** What can be wrong only in `list` storage. `sample` has the newest lines. */
export function listFindings(directory: BlockDirectory, policy: LogPolicy, sample: readonly MappedLine[]) {
  const { project, listed, staged, openEntries, removed } = directory;
  const stored = linesIn(directory) + staged + openEntries;
  const isUndated = sample.length > 0 && sample.every(({ time }) => time === null);
  const isCapped = policy.maxLines === null && removed.lines > 0 && listed >= SHIPPED_LIST_LINES;
  return [
    stored > 0 && projectFinding('warning', 'log-lines-not-restored', project, stored),
    isUndated && projectFinding('warning', 'log-lines-undated', project),
    isCapped && projectFinding('warning', 'log-shipped-to-list', project, SHIPPED_LIST_LINES),
  ];
}

/** What can be wrong only in `indexed` storage. */
export function indexedFindings(directory: BlockDirectory, policy: LogPolicy, hasIntake: boolean) {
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
}
