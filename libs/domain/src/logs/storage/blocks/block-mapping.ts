import { READING_VERSION, type LineSettings } from '../../line/line-settings.js';
import { projectTag } from '../project-tag.js';

/** Names the mapper and the settings that a block's summary was made with. */
export function mappingOf({ encoding, patterns, masks }: LineSettings): string {
  const plain = encoding === 'utf-8' && patterns.length === 0 && !masks;
  return plain
    ? `m${READING_VERSION}`
    : `m${READING_VERSION}${projectTag(JSON.stringify(masks ? [encoding, patterns, masks] : [encoding, patterns]))}`;
}

/**
 * Whether a block's summary and its bounds of time describe its lines as they are read now. When they do not, only
 * its arrivals hold, and a search must open the block.
 */
export function summaryHolds(block: { mapping: string }, mapping: string): boolean {
  return block.mapping === mapping;
}
