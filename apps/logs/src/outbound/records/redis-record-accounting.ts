import type { IdleUser, RecordAccounting, RecordedProject, RecordUsage } from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import { mapValues, sumBy } from 'es-toolkit';
import { scored } from '../scored.js';
import CLEAR_TOTALS from './clear-totals.lua';
import { PROJECTS_KEY, recordKeys } from './record-keys.js';
import REMOVE_PROJECT from './remove-project.lua';
import REMOVE from './remove-records.lua';

const USERS_PER_STEP = 100;
/** The fields of `totals`, each with its value before it is first written. */
const NO_TOTALS = {
  records: 0,
  bytes: 0,
  cappedRecords: 0,
  evictedUsers: 0,
  evictedRecords: 0,
  droppedRecords: 0,
  evictedIdleSince: null,
  evictedAt: null,
  droppedAt: null,
};

export class RedisRecordAccounting implements RecordAccounting {
  constructor(private readonly redis: RedisStore) {}

  async usage(project: string): Promise<RecordUsage> {
    const [key, activity] = recordKeys(project).accounting;
    const [users, [, idlest], totals] = await this.redis.run([key, activity], (client) =>
      Promise.all([client.zcard(activity), client.zrange(activity, 0, 0, 'WITHSCORES'), client.hgetall(key)]),
    );
    return {
      ...NO_TOTALS,
      ...(mapValues(totals, Number) as object),
      project,
      users,
      idlestSince: idlest ? Number(idlest) : null,
    };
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

  async memory(): Promise<{ used: number; max: number }> {
    const servers = await this.redis.memory();
    return { used: sumBy(servers, ({ used }) => used), max: sumBy(servers, ({ max }) => max ?? Infinity) };
  }
}
