import { MASK } from '@bls/protocol';
import type { IntakeBatch, IntakeObserver, MappedLine } from '../logs/index.js';
import { Refusal } from '../refusal/index.js';
import type { RecordParts } from './parts.js';
import type { RecordPolicy } from './policy.js';
import type { RecordBatch } from './ports.js';
import type { UserRecord } from './record.js';
import { lineIdentity } from './returned-lines.js';
import { recordIn } from './rule.js';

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

  constructor(private readonly parts: RecordParts) {}

  async observe(batch: IntakeBatch): Promise<void> {
    const { project, arrivedAt } = batch;
    const { store, returned, policyOf, events } = this.parts;
    const policy = policyOf(project);
    const found = recordsIn(batch, policy);
    let records = found.map(({ record }) => record);
    if (records.length === 0) return;
    try {
      if (await returned.any(project)) {
        const lines = found.map(({ line, record }) => ({ identity: lineIdentity(line), record }));
        const seenBefore = await returned.recognise(project, lines);
        records = records.filter((_, index) => !seenBefore[index]);
      }
      const added = await this.add({ project, records, arrivedAt, keepPerUser: policy.keepPerUser });
      events.added('line', added);
    } catch (error) {
      if (!(error instanceof Refusal) || RETRIED_CODES.includes(error.code)) throw error;
      events.dropped(project, records.length, error);
      if (isFull(error)) await store.countDropped(project, records.length);
    }
  }

  private async add(batch: RecordBatch): Promise<number> {
    try {
      const added = await this.parts.masked.add(batch);
      this.bytesOverLimit = 0;
      return added;
    } catch (error) {
      if (!isFull(error) || this.bytesOverLimit >= MAX_BYTES_OVER_LIMIT) throw error;
      for (const { operation, status, result } of batch.records)
        this.bytesOverLimit += BYTES_BESIDE_TEXT + 2 * (operation.length + status.length + result.length);
      return this.parts.masked.add({ ...batch, beyondMemory: true });
    }
  }
}

function recordsIn(batch: IntakeBatch, policy: RecordPolicy) {
  const found: { line: MappedLine; record: UserRecord }[] = [];
  for (const [index, line] of batch.lines.entries()) {
    const pushed = batch.beforeMasks?.get(index);
    let content: Omit<UserRecord, 'source' | 'sourceId'> | null = recordIn(
      pushed ?? line,
      policy,
      batch.arrivedAt,
    );
    // A line that was masked before it came again, as after `restore-lists`, no longer says whose it is.
    if (!content || content.userId.includes(MASK)) continue;
    if (pushed) {
      // The user is taken as pushed, and the rest as masked.
      const [{ userId }, shown] = [content, recordIn(line, policy, batch.arrivedAt)];
      content = { ...(shown ?? content), userId, hasMaskedUser: shown?.userId !== userId };
    }
    const record = Object.assign(content, { source: 'line' as const, sourceId: batch.positionOf(index) });
    found.push({ line, record });
  }
  return found;
}

function isFull(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'redis-full';
}
