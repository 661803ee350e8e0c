import type { IntakeBatch, IntakeObserver, MappedLine } from '../logs/index.js';
import { Refusal } from '../refusal/index.js';
import { namesNoUser, withUserAsPushed } from './masked-records.js';
import type { OperationRecords, RecordBatch, RecordEvents, RecordPolicies, ReturnedLines } from './ports.js';
import type { UserRecord } from './record.js';
import { lineIdentity } from './returned-lines.js';
import { lineReader, type LineReader } from './rule.js';

/**
 * Storing a backlog of lines frees a full Redis, so its records may go over the limit meanwhile, by
 * about this many bytes for each process. If Redis is still full after that, something else fills it.
 */
const MAX_BYTES_OVER_LIMIT = 8 * 1024 * 1024;
const BYTES_BESIDE_TEXT = 400;

/** These stop the lines from being stored too, or pass by themselves: the batch comes again. */
const RETRIED_CODES = ['redis-unavailable', 'newer-format'];

/** Makes records of log lines as intake stores them. No lasting fault of records holds the lines up. */
export class RecordIntake implements IntakeObserver {
  private bytesOverLimit = 0;
  /** While one reader lives, V8 keeps the compiled code that all of them share. */
  lastReader: LineReader | undefined;

  constructor(
    private readonly store: OperationRecords,
    private readonly returned: ReturnedLines,
    private readonly policyOf: RecordPolicies,
    private readonly events: RecordEvents,
  ) {}

  async observe(batch: IntakeBatch): Promise<void> {
    const { project, arrivedAt } = batch;
    const policy = this.policyOf(project);
    const found = recordsIn(batch, (this.lastReader = lineReader(policy.rules, policy.zone)));
    let records = found.map(({ record }) => record);
    if (records.length === 0) return;
    try {
      if (await this.returned.any(project)) {
        const lines = found.map(({ line, record }) => ({ identity: lineIdentity(line), record }));
        const seenBefore = await this.returned.recognise(project, lines);
        records = records.filter((_, index) => !seenBefore[index]);
      }
      const added = await this.add({ project, records, arrivedAt, keepPerUser: policy.keepPerUser });
      this.events.added('line', added);
    } catch (error) {
      if (!(error instanceof Refusal) || RETRIED_CODES.includes(error.code)) throw error;
      this.events.dropped(project, records.length, error);
      if (isFull(error)) await this.store.countDropped(project, records.length);
    }
  }

  private async add(batch: RecordBatch): Promise<number> {
    try {
      const added = await this.store.add(batch);
      this.bytesOverLimit = 0;
      return added;
    } catch (error) {
      if (!isFull(error) || this.bytesOverLimit >= MAX_BYTES_OVER_LIMIT) throw error;
      for (const { operation, status, result } of batch.records)
        this.bytesOverLimit += BYTES_BESIDE_TEXT + 2 * (operation.length + status.length + result.length);
      return this.store.add({ ...batch, beyondMemory: true });
    }
  }
}

function recordsIn(batch: IntakeBatch, read: LineReader) {
  const found: { line: MappedLine; record: UserRecord }[] = [];
  for (const [index, line] of batch.lines.entries()) {
    const pushed = batch.beforeMasks?.get(index);
    const shown = read(line, batch.arrivedAt);
    const content = pushed ? withUserAsPushed(shown, read(pushed, batch.arrivedAt)) : shown;
    if (!content || namesNoUser(content)) continue;
    const record = Object.assign(content, { source: 'line' as const, sourceId: batch.positionOf(index) });
    found.push({ line, record });
  }
  return found;
}

function isFull(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'redis-full';
}
