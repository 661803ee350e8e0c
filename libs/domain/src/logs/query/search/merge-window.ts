import { SECOND, type Millis } from '../../../time/index.js';
import type { FoundLine } from '../project-log.js';

/** Lines of different projects that arrived this close together are merged by their own times. */
export const MERGE_WINDOW: Millis = 5 * SECOND;
/** Each project in such a merge holds a block in memory, and a bookmark in a page's cursor. */
export const MAX_MERGED_PROJECTS = 100;

export function ownTime({ line, sortTime }: FoundLine): Millis {
  return line.time ?? sortTime;
}
