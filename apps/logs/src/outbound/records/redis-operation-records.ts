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
import { scored } from '../scored.js';
import ADD_PROJECT from './add-project.lua';
import addRecords from './add-records.lua';
import COUNT_DROPPED from './count-dropped.lua';
import { PROJECTS_KEY, recordKeys } from './record-keys.js';
import { decodeRecord, encodeRecord } from './record-member.js';
import REMOVE from './remove-records.lua';

const ADD = `#!lua\n${addRecords}`;
const ADD_BEYOND_MEMORY = `#!lua flags=allow-oom\n${addRecords}`;

const MAX_PROJECTS = 10_000;
const RECORDS_PER_ADD = 50;
const RECORDS_PER_READ = 200;
const USERS_PER_READ = 100;
const PROJECTS_PER_READ = 1000;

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
    const [key, sizes] = [recordKeys(project).user(userId), recordKeys(project).accounting[2]];
    const [inPeriod, total, [, oldest], counted] = await this.redis.run([key, sizes], (client) =>
      Promise.all([
        client.zcount(key, from ?? '-inf', to ?? '+inf'),
        client.zcard(key),
        client.zrange(key, 0, 0, 'WITHSCORES'),
        client.hget(sizes, userId),
      ]),
    );
    const capped = counted?.split(' ')[2];
    return {
      inPeriod,
      total,
      oldest: oldest ? Number(oldest) : null,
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

  erase(owner: RecordOwner): Promise<number> {
    return this.removeFrom(owner, 'erase');
  }

  async *users(project: string): AsyncGenerator<string[]> {
    const [, activity] = recordKeys(project).accounting;
    for await (const users of this.scan(activity, USERS_PER_READ)) yield users.map(([userId]) => userId);
  }

  async remove(owner: RecordOwner, records: readonly UserRecord[]): Promise<number> {
    let removed = 0;
    for (const members of chunk(records.map(encodeRecord), RECORDS_PER_READ))
      removed += await this.removeFrom(owner, 'some', members);
    return removed;
  }

  /** A scan, since a write moves its project in the order, and pages by rank would then skip another. */
  async projects(): Promise<RecordedProject[]> {
    const found = new Map<string, number>();
    for await (const projects of this.scan(PROJECTS_KEY, PROJECTS_PER_READ))
      for (const [project, writtenAt] of projects) found.set(project, writtenAt);
    return [...found].map(([project, writtenAt]) => ({ project, writtenAt }));
  }

  private async removeFrom({ project, userId }: RecordOwner, mode: 'erase' | 'some', members: string[] = []) {
    const keys = [...recordKeys(project).accounting, recordKeys(project).user(userId)];
    return (await this.redis.script<[number, number]>(REMOVE, keys, [mode, userId, ...members]))[1];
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
