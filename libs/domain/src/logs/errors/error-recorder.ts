import type { Millis } from '../../time/index.js';
import { errorGroupOf } from '../line/errors/error-group.js';
import type { MappedLine } from '../line/mapped-line.js';
import type { IntakeBatch, IntakeObserver } from '../record-ports.js';
import { storedNumber } from '../storage/blocks/position.js';
import type { LineNumber } from '../storage/blocks/block.js';
import type { ErrorGroupStore, GroupedLines } from './ports.js';

/** Collects the groups of lines that are added oldest first. */
export class GroupCollector {
  private readonly byId = new Map<string, GroupedLines['groups'][number]>();

  get groups(): GroupedLines['groups'] {
    return [...this.byId.values()];
  }

  add(line: MappedLine, number: LineNumber, arrivedAt: Millis): void {
    const name = errorGroupOf(line);
    if (!name) return;
    const known = this.byId.get(name.id);
    if (known) known.lastLine = number;
    else {
      const first = { firstLine: number, firstSeen: arrivedAt, firstWritten: line.time ?? arrivedAt };
      this.byId.set(name.id, { ...name, ...first, lastLine: number });
    }
  }
}

/** Records the groups of the lines that intake is about to store. */
export class ErrorRecorder implements IntakeObserver {
  constructor(private readonly store: ErrorGroupStore) {}

  observe(batch: IntakeBatch): Promise<void> {
    const { project, lines, arrivedAt } = batch;
    const from = storedNumber(batch.positionOf(0)) ?? 0;
    const collector = new GroupCollector();
    for (const [index, line] of lines.entries()) collector.add(line, from + index, arrivedAt);
    const { groups } = collector;
    return this.store.record(project, { from, to: from + lines.length, arrivedSince: arrivedAt, groups });
  }
}
