import type { Millis } from '../../time/index.js';
import { errorGroupOf } from '../line/errors/error-group.js';
import type { MappedLine } from '../line/mapped-line.js';
import type { IntakeBatch } from '../record-ports.js';
import type { LineNumber } from '../storage/blocks/block.js';
import { storedNumber } from '../storage/blocks/position.js';
import type { ErrorGroupStore, RecordedGroup } from './ports.js';

/** The groups of lines that come oldest first. */
export function groupsOf<Line extends MappedLine>(
  lines: readonly Line[],
  placeOf: (line: Line, index: number) => [number: LineNumber, arrivedAt: Millis],
): RecordedGroup[] {
  const groups = new Map<string, RecordedGroup>();
  lines.forEach((line, index) => {
    const name = errorGroupOf(line);
    if (!name) return;
    const [number, firstSeen] = placeOf(line, index);
    const known = groups.get(name.id);
    if (known) known.lastLine = number;
    else
      groups.set(name.id, {
        ...name,
        firstLine: number,
        lastLine: number,
        firstSeen,
        firstWritten: line.time ?? firstSeen,
      });
  });
  return [...groups.values()];
}

/** Records the groups of the lines that intake is about to store. */
export function recordErrors(store: ErrorGroupStore, batch: IntakeBatch): Promise<void> {
  const { project, lines, arrivedAt } = batch;
  const from = storedNumber(batch.positionOf(0)) ?? 0;
  const groups = groupsOf(lines, (_, index) => [from + index, arrivedAt]);
  return store.record(project, { from, to: from + lines.length, arrivedSince: arrivedAt, groups });
}
