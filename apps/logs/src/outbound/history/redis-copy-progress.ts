import {
  inParallel,
  type CopyBatch,
  type CopyProgress,
  type CopyState,
  type LineNumber,
  type LineRange,
  type ProjectProgress,
} from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import { logKeys } from '../log-keys.js';
import ADD_LOST from './add-lost.lua';
import BEGIN from './begin-batch.lua';
import FINISH from './finish-batch.lua';

const KEY = 'bls:logs:history';
const [COPIED, LOST, RETURNED] = ['copied:', 'lost:', 'returned:'];
const AT_ONCE = 500;

/** One hash for all projects, so that a batch over many is finished in one step, also on a cluster. */
export class RedisCopyProgress implements CopyProgress {
  constructor(private readonly redis: RedisStore) {}

  async state(): Promise<CopyState> {
    const [revision, pending] = await this.redis.run(KEY, (client) =>
      client.hmget(KEY, 'revision', 'pending'),
    );
    return { revision: revision ?? '', pending: pending ? (JSON.parse(pending) as CopyBatch) : null };
  }

  async begin(revision: string, batch: CopyBatch): Promise<boolean> {
    return (await this.redis.script(BEGIN, [KEY], [revision, batch.id, JSON.stringify(batch)])) === 1;
  }

  async finish({ id, ranges }: CopyBatch): Promise<void> {
    await this.redis.script(
      FINISH,
      [KEY],
      [id, ...ranges.flatMap(({ project, end }) => [COPIED + project, end])],
    );
  }

  async all(): Promise<Map<string, ProjectProgress>> {
    const all = new Map<string, ProjectProgress>();
    const set = (project: string, figure: Partial<ProjectProgress>) =>
      all.set(project, { copiedTo: 0, lost: 0, ...all.get(project), ...figure });
    let cursor = '0';
    do {
      const [next, pairs] = await this.redis.run(KEY, (client) =>
        client.hscan(KEY, cursor, 'COUNT', AT_ONCE),
      );
      for (let at = 0; at < pairs.length; at += 2) {
        const [field = '', value] = [pairs[at], Number(pairs[at + 1])];
        if (field.startsWith(COPIED)) set(field.slice(COPIED.length), { copiedTo: value });
        if (field.startsWith(LOST)) set(field.slice(LOST.length), { lost: value });
        if (field.startsWith(RETURNED))
          set(field.slice(RETURNED.length), { returned: JSON.parse(pairs[at + 1] ?? '') as LineRange });
      }
      cursor = next;
    } while (cursor !== '0');
    return all;
  }

  async copiedTo(project: string): Promise<LineNumber> {
    return Number(await this.redis.run(KEY, (client) => client.hget(KEY, COPIED + project)));
  }

  async addLost(project: string, lines: number): Promise<void> {
    await this.redis.script(ADD_LOST, [KEY], [LOST + project, lines]);
  }

  async clearLost(project: string): Promise<void> {
    await this.redis.run(KEY, (client) => client.hdel(KEY, LOST + project));
  }

  async setReturned(project: string, lines: LineRange | null): Promise<void> {
    const field = RETURNED + project;
    await this.redis.run(KEY, (client) =>
      lines ? client.hset(KEY, field, JSON.stringify(lines)) : client.hdel(KEY, field),
    );
  }

  /** Makes the copy start again from the oldest line in Redis. It leaves out the lines that history has. */
  async reset(): Promise<void> {
    await this.redis.run(KEY, (client) => client.unlink(KEY));
  }

  async forget(projects: readonly string[]): Promise<void> {
    await inParallel(projects, (project) =>
      this.redis.run(KEY, (client) => client.hdel(KEY, COPIED + project, LOST + project, RETURNED + project)),
    );
  }

  storedEnds(projects: readonly string[]): Promise<LineNumber[]> {
    const endOf = async (key: string) =>
      Number(await this.redis.run(key, (client) => client.hget(key, 'next')));
    return inParallel(projects, (project) => endOf(logKeys(project).state), AT_ONCE);
  }
}
