import {
  inParallel,
  type CopyBatch,
  type CopyProgress,
  type LineNumber,
  type LineRange,
  type Millis,
  type ProjectProgress,
} from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import { logKeys } from '../log-keys.js';
import ADD_LOST from './add-lost.lua';
import BEGIN from './begin-batch.lua';
import FINISH from './finish-batch.lua';
import RESEND from './resend-batch.lua';

const KEY = 'bls:logs:history';
const [COPIED, LOST, RETURNED] = ['copied:', 'lost:', 'returned:'];
const AT_ONCE = 500;

/** One hash for all projects, so that a batch over many is finished in one step, also on a cluster. */
export class RedisCopyProgress implements CopyProgress {
  constructor(private readonly redis: RedisStore) {}

  async hasBegun(): Promise<boolean> {
    return (await this.redis.run(KEY, (client) => client.hexists(KEY, 'revision'))) === 1;
  }

  async pending(): Promise<CopyBatch[]> {
    return [...(await this.fields('batch:*')).values()].map((batch) => JSON.parse(batch) as CopyBatch);
  }

  async begin(batch: CopyBatch, seen: ReadonlyMap<string, ProjectProgress>): Promise<boolean> {
    const starts = batch.ranges.flatMap(({ project }) => [project, seen.get(project)?.copiedTo ?? 0]);
    return (await this.redis.script(BEGIN, [KEY], [batch.id, JSON.stringify(batch), ...starts])) === 1;
  }

  async resend({ id }: CopyBatch): Promise<boolean> {
    return (await this.redis.script(RESEND, [KEY], [id])) === 1;
  }

  async sinceResend(): Promise<Millis> {
    const resentAt = await this.redis.run(KEY, (client) => client.hget(KEY, 'resent'));
    return (await this.redis.now()) - Number(resentAt);
  }

  async finish({ id, ranges }: CopyBatch): Promise<void> {
    await this.redis.script(FINISH, [KEY], [id, ...ranges.flatMap(({ project, end }) => [project, end])]);
  }

  async all(): Promise<Map<string, ProjectProgress>> {
    const [fields, all] = [await this.fields('*'), new Map<string, ProjectProgress>()];
    for (const field of fields.keys()) {
      const project = /^(?:copied|lost|returned):([^]*)/.exec(field)?.[1];
      if (project === undefined) continue;
      const [copiedTo = 0, lost = 0, returned] = [COPIED, LOST, RETURNED].map((kind) =>
        fields.get(kind + project),
      );
      all.set(project, {
        copiedTo: +copiedTo,
        lost: +lost,
        returned: returned ? (JSON.parse(returned) as LineRange) : undefined,
      });
    }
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

  /**
   * Makes the copy start again from the oldest line in Redis. It leaves out the lines that history has. Pending batches
   * stay, or another replica would send their lines at the same time.
   */
  async reset(): Promise<void> {
    await this.forget([...(await this.all()).keys()]);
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

  private async fields(pattern: string): Promise<Map<string, string>> {
    const fields = new Map<string, string>();
    let cursor = '0';
    do {
      const [next, pairs] = await this.redis.run(KEY, (client) =>
        client.hscan(KEY, cursor, 'MATCH', pattern, 'COUNT', AT_ONCE),
      );
      for (let at = 0; at < pairs.length; at += 2) fields.set(pairs[at] as string, pairs[at + 1] as string);
      cursor = next;
    } while (cursor !== '0');
    return fields;
  }
}
