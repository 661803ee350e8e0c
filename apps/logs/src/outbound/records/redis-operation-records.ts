import {
  Refusal,
  type OperationRecords,
  type RecordBatch,
  type RecordedProject,
  type RecordOwner,
  type RecordPeriod,
  type UserHolding,
  type UserRecord,
} from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import { chunk } from 'es-toolkit';
import ADD_PROJECT from './add-project.lua';
import addRecords from './add-records.lua';
import COUNT_DROPPED from './count-dropped.lua';
import READ_HOLDING from './read-holding.lua';
import { PROJECTS_KEY, recordKeys } from './record-keys.js';
import { decodeRecord, encodeRecord } from './record-member.js';
import REMOVE_RECORDS from './remove-records.lua';
import REMOVE from './remove-users.lua';
import { scored } from './scored.js';

const ADD = `#!lua\n${addRecords}`;
const ADD_BEYOND_MEMORY = `#!lua flags=allow-oom\n${addRecords}`;

const MAX_PROJECTS = 10_000;
const RECORDS_PER_ADD = 50;
const RECORDS_PER_READ = 200;
const USERS_PER_READ = 100;
const PROJECTS_PER_READ = 1000;

type Stored = string | null;

export class RedisOperationRecords implements OperationRecords {
  constructor(private readonly redis: RedisStore) {}

  async add({ project, records, keepPerUser, arrivedAt, beyondMemory }: RecordBatch): Promise<number> {
    await this.addProject(project);
    const keys = recordKeys(project);
    let added = 0;
    for (const part of chunk(records, RECORDS_PER_ADD)) {
      const users = [...entriesByUser(part)];
      added += await this.redis.script<number>(
        beyondMemory ? ADD_BEYOND_MEMORY : ADD,
        [...keys.accounting, ...users.map(([userId]) => keys.user(userId))],
        [
          keepPerUser,
          arrivedAt,
          ...users.flatMap(([userId, entries]) => [userId, entries.length / 2, ...entries]),
        ],
      );
    }
    return added;
  }

  async countDropped(project: string, count: number): Promise<void> {
    await this.redis.script(COUNT_DROPPED, [recordKeys(project).accounting[0]], [count]);
  }

  async holding({ project, userId }: RecordOwner, { from, to }: RecordPeriod): Promise<UserHolding> {
    const keys = recordKeys(project);
    const [inPeriod, total, oldest, counted] = await this.redis.script<[number, number, Stored, Stored]>(
      READ_HOLDING,
      [keys.user(userId), keys.accounting[2]],
      [userId, from ?? '-inf', to ?? '+inf'],
    );
    const capped = counted?.split(' ')[2];
    return {
      inPeriod,
      total,
      oldest: oldest === null ? null : Number(oldest),
      capped: capped ? capped === '1' : null,
    };
  }

  async read({ project, userId }: RecordOwner, period: RecordPeriod, take: number): Promise<UserRecord[]> {
    const key = recordKeys(project).user(userId);
    const [newest, oldest] = [period.to ?? '+inf', period.from ?? '-inf'];
    const records: UserRecord[] = [];
    for (let done = 0; done < take && records.length === done; done += RECORDS_PER_READ) {
      const size = Math.min(RECORDS_PER_READ, take - done);
      const reply = await this.redis.run(key, (client) =>
        client.zrange(key, newest, oldest, 'BYSCORE', 'REV', 'LIMIT', done, size, 'WITHSCORES'),
      );
      records.push(...scored(reply).map(([member, time]) => decodeRecord(userId, member, time)));
    }
    return records;
  }

  async erase({ project, userId }: RecordOwner): Promise<number> {
    const keys = recordKeys(project);
    const [, records] = await this.redis.script<[number, number]>(
      REMOVE,
      [...keys.accounting, keys.user(userId)],
      ['erase', userId, 0],
    );
    return records;
  }

  async *users(project: string): AsyncGenerator<string[]> {
    const [, activity] = recordKeys(project).accounting;
    for await (const users of this.scan(activity, USERS_PER_READ)) yield users.map(([userId]) => userId);
  }

  async remove({ project, userId }: RecordOwner, records: readonly UserRecord[]): Promise<number> {
    const keys = recordKeys(project);
    let removed = 0;
    for (const members of chunk(records.map(encodeRecord), RECORDS_PER_READ)) {
      removed += await this.redis.script<number>(
        REMOVE_RECORDS,
        [...keys.accounting, keys.user(userId)],
        [userId, ...members],
      );
    }
    return removed;
  }

  /** A scan, since a write moves its project in the order, and pages by rank would then skip another. */
  async projects(): Promise<RecordedProject[]> {
    const found = new Map<string, number>();
    for await (const projects of this.scan(PROJECTS_KEY, PROJECTS_PER_READ))
      for (const [project, writtenAt] of projects) found.set(project, writtenAt);
    return [...found].map(([project, writtenAt]) => ({ project, writtenAt }));
  }

  private async *scan(key: string, count: number) {
    let cursor = '0';
    do {
      const [next, reply] = await this.redis.run(key, (client) => client.zscan(key, cursor, 'COUNT', count));
      yield scored(reply);
      cursor = next;
    } while (cursor !== '0');
  }

  private async addProject(project: string): Promise<void> {
    if ((await this.redis.script(ADD_PROJECT, [PROJECTS_KEY], [project, MAX_PROJECTS])) === 1) return;
    const message = `${MAX_PROJECTS} projects already have operation records, so ${JSON.stringify(project)} can have none. Check producers for generated project names.`;
    throw new Refusal('conflict', 'too-many-projects', message);
  }
}

/** Each user's records as `ZADD` takes them. */
function entriesByUser(records: readonly UserRecord[]): Map<string, (number | string)[]> {
  const users = new Map<string, (number | string)[]>();
  for (const record of records) {
    const entries = users.get(record.userId) ?? [];
    entries.push(record.startTime, encodeRecord(record));
    users.set(record.userId, entries);
  }
  return users;
}
