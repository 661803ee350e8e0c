import { createHmac } from 'node:crypto';
import { MASK } from '@bls/protocol';
import { sum } from 'es-toolkit';
import type { TextMasks } from '../logs/index.js';
import type {
  OperationRecords,
  RecordBatch,
  RecordedProject,
  RecordOwner,
  RecordPeriod,
  UserHolding,
  UserKeys,
} from './ports.js';
import type { UserRecord } from './record.js';

/** The names under which `maskFields` can mean a record's user. */
const USER_FIELDS = ['userId', 'user_id', 'user-id'];

/**
 * Masks records on their way in and out. A user whose id is masked is stored under a keyed hash of it. Reading and
 * erasing look under the id and its hashes, so they work across a change of masks.
 */
export class MaskedRecords implements OperationRecords {
  constructor(
    private readonly store: OperationRecords,
    private readonly keys: UserKeys,
    private readonly masksOf: (project: string) => TextMasks | undefined,
  ) {}

  add(batch: RecordBatch): Promise<number> {
    return this.store.add(this.masked(batch));
  }

  countDropped(project: string, count: number): Promise<void> {
    return this.store.countDropped(project, count);
  }

  projects(): Promise<RecordedProject[]> {
    return this.store.projects();
  }

  async holding(owner: RecordOwner, period: RecordPeriod): Promise<UserHolding> {
    const holdings = await this.underEachId(owner, (stored) => this.store.holding(stored, period));
    return holdings.reduce((all, each) =>
      each.total === 0
        ? all
        : {
            inPeriod: all.inPeriod + each.inPeriod,
            total: all.total + each.total,
            oldest: Math.min(all.oldest ?? Infinity, each.oldest ?? Infinity),
            capped: all.capped || each.capped,
          },
    );
  }

  async read(owner: RecordOwner, period: RecordPeriod, take: number): Promise<UserRecord[]> {
    const masks = this.masksOf(owner.project);
    const parts = await this.underEachId(owner, (stored) => this.store.read(stored, period, take));
    const page = parts
      .flat()
      .sort((a, b) => b.startTime - a.startTime)
      .slice(0, take);
    return page.map((record) => ({ ...(masks ? maskContent(record, masks) : record), userId: owner.userId }));
  }

  async erase(owner: RecordOwner): Promise<number> {
    return sum(await this.underEachId(owner, (stored) => this.store.erase(stored)));
  }

  private async underEachId<T>(owner: RecordOwner, use: (stored: RecordOwner) => Promise<T>) {
    const hashes = (await this.keys.all()).map((key) => userHash(key, owner.userId));
    return Promise.all([owner.userId, ...hashes].map((userId) => use({ ...owner, userId })));
  }

  private masked(batch: RecordBatch): RecordBatch {
    const masks = this.masksOf(batch.project);
    if (!masks) return batch;
    const masksAllUsers = USER_FIELDS.some((field) => masks.masksField(field));
    const isMasked = ({ userId, hasMaskedUser }: UserRecord) =>
      masksAllUsers || hasMaskedUser === true || masks.mask(userId) !== userId;
    const records = batch.records.map((record) => ({
      ...maskContent(record, masks),
      userId: isMasked(record) ? userHash(this.keys.current, record.userId) : record.userId,
    }));
    return { ...batch, records };
  }
}

export function userHash(key: string, userId: string): string {
  return `#${createHmac('sha256', key).update(userId).digest('base64url').slice(0, 22)}`;
}

function maskContent(record: UserRecord, masks: TextMasks): UserRecord {
  const { operation, status, result, fields } = record;
  return {
    ...record,
    operation: masks.mask(operation, 'operation'),
    status: masks.mask(status, 'status'),
    result: masks.mask(result, 'result'),
    // Inside another object, so that a field such as `id` is not taken for a line's own.
    ...(fields && {
      fields: (JSON.parse(masks.mask(JSON.stringify({ '': fields }))) as Record<'', typeof fields>)[''],
    }),
  };
}

/** The record of a line that a mask changed: the user as pushed, and the rest as masked. */
export function withUserAsPushed<T extends { userId: string }>(masked: T | null, pushed: T | null) {
  if (!pushed) return null;
  return { ...(masked ?? pushed), userId: pushed.userId, hasMaskedUser: masked?.userId !== pushed.userId };
}

/** A line that was masked before it came again, as after `restore-lists`, no longer says whose it is. */
export function namesNoUser({ userId }: { userId: string }): boolean {
  return userId.includes(MASK);
}
