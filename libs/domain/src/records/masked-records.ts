import { createHmac } from 'node:crypto';
import { minBy, sum, sumBy } from 'es-toolkit';
import { textMasksOf, type LogPolicies, type TextMasks } from '../logs/index.js';
import { MAX_RECORDS_PER_USER } from './policy.js';
import type {
  OperationRecords,
  RecordBatch,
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
export class MaskedRecords {
  constructor(
    private readonly store: OperationRecords,
    private readonly keys: UserKeys,
    private readonly policies: LogPolicies,
  ) {}

  add(batch: RecordBatch): Promise<number> {
    const masks = this.masksOf(batch.project);
    if (!masks) return this.store.add(batch);
    const masksAllUsers = USER_FIELDS.some((field) => masks.masksField(field));
    const isMasked = ({ userId, hasMaskedUser }: UserRecord) =>
      masksAllUsers || hasMaskedUser === true || masks.mask(userId) !== userId;
    const records = batch.records.map((record) => ({
      ...maskContent(record, masks),
      userId: isMasked(record) ? userHash(this.keys.current, record.userId) : record.userId,
    }));
    return this.store.add({ ...batch, records });
  }

  async holding(owner: RecordOwner, period: RecordPeriod): Promise<UserHolding> {
    const holdings = await this.underEachId(owner, (stored) => this.store.holding(stored, period));
    const held = holdings.filter(({ total }) => total > 0);
    return {
      inPeriod: sumBy(held, ({ inPeriod }) => inPeriod),
      total: sumBy(held, ({ total }) => total),
      oldest: minBy(held, ({ oldest }) => oldest ?? 0)?.oldest ?? null,
      capped: held.some(({ capped }) => capped) || (held.at(-1)?.capped ?? null),
    };
  }

  async read(
    owner: RecordOwner,
    period: RecordPeriod = {},
    take = MAX_RECORDS_PER_USER,
  ): Promise<UserRecord[]> {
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

  private masksOf(project: string): TextMasks | undefined {
    const { masks } = this.policies(project);
    return masks && textMasksOf(masks);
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
