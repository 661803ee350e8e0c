import type { IdleUser, RecordedProject, RecordAccounting, RecordUsage } from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import CLEAR_TOTALS from './clear-totals.lua';
import REMOVE_PROJECT from './remove-project.lua';
import READ_USAGE from './read-usage.lua';
import { PROJECTS_KEY, recordKeys } from './record-keys.js';
import REMOVE from './remove-users.lua';
import { scored } from './scored.js';

const USERS_PER_STEP = 100;
const COUNTS = [
  'records',
  'bytes',
  'cappedRecords',
  'evictedUsers',
  'evictedRecords',
  'droppedRecords',
] as const;
const TIMES = ['evictedIdleSince', 'evictedAt', 'droppedAt'] as const;

type Totals = Pick<RecordUsage, (typeof COUNTS)[number] | (typeof TIMES)[number]>;
type Stored = string | null;

export class RedisRecordAccounting implements RecordAccounting {
  constructor(private readonly redis: RedisStore) {}

  async usage(project: string): Promise<RecordUsage> {
    const [totalsKey, activity] = recordKeys(project).accounting;
    const [users, idlestSince, values] = await this.redis.script<[number, Stored, Stored[]]>(
      READ_USAGE,
      [totalsKey, activity],
      [...COUNTS, ...TIMES],
    );
    const totals = Object.fromEntries([
      ...COUNTS.map((field, index) => [field, Number(values[index])]),
      ...TIMES.map((field, index) => [field, timeOf(values[COUNTS.length + index])]),
    ]) as Totals;
    return { project, users, idlestSince: timeOf(idlestSince), ...totals };
  }

  idlest(project: string): Promise<IdleUser[]> {
    const [, activity, sizes] = recordKeys(project).accounting;
    return this.redis.run([activity, sizes], async (client) => {
      const users = scored(await client.zrange(activity, 0, USERS_PER_STEP - 1, 'WITHSCORES'));
      const counted = users.length > 0 ? await client.hmget(sizes, ...users.map(([userId]) => userId)) : [];
      return users.map(([userId, since], index) => ({
        userId,
        since,
        bytes: Number(counted[index]?.split(' ')[1] ?? 0),
      }));
    });
  }

  async evict(project: string, users: readonly IdleUser[]): Promise<number> {
    const keys = recordKeys(project);
    const [evicted] = await this.redis.script<[number, number]>(
      REMOVE,
      [...keys.accounting, ...users.map(({ userId }) => keys.user(userId))],
      ['evict', ...users.flatMap(({ userId, since }) => [userId, since])],
    );
    return evicted;
  }

  async forget({ project, writtenAt }: RecordedProject): Promise<void> {
    await this.redis.script(CLEAR_TOTALS, recordKeys(project).accounting);
    await this.redis.script(REMOVE_PROJECT, [PROJECTS_KEY], [project, writtenAt]);
  }

  async memory(): Promise<{ used: number; max: number | null }> {
    const servers = await this.redis.memory();
    const sum = (figure: 'used' | 'max') =>
      servers.reduce((total, server) => total + (server[figure] ?? 0), 0);
    return { used: sum('used'), max: servers.some(({ max }) => max === null) ? null : sum('max') };
  }
}

function timeOf(stored: Stored | undefined): number | null {
  return typeof stored === 'string' ? Number(stored) : null;
}
