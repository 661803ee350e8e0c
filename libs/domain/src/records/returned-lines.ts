import { storedPosition, type MappedLine } from '../logs/index.js';
import type { RecordParts } from './parts.js';
import { recordIn } from './rule.js';

export function lineIdentity({ id, time, message, wholeText, metadata }: MappedLine): string {
  return JSON.stringify([id, time, wholeText ?? message, metadata]);
}

/**
 * Call this before stored lines go back to their list. Intake will give them new positions, and without
 * this would make their records again: those of erased users too.
 */
export function rememberReturnedLines(
  { returned, policyOf }: Pick<RecordParts, 'returned' | 'policyOf'>,
  project: string,
  first: number,
  lines: readonly MappedLine[],
): Promise<void> {
  const policy = policyOf(project);
  const recorded = lines.flatMap((line, index) =>
    recordIn(line, policy) ? { identity: lineIdentity(line), position: storedPosition(first + index) } : [],
  );
  return returned.remember(project, recorded);
}
