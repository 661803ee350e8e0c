import { DAY, type LeftOut, type LeftOutLines } from '@bls/domain';
import type { LeftOutCause } from '@bls/protocol';
import type { RedisStore } from '@bls/service-kit';
import ADD from './add-left-out.lua';
import READ from './read-left-out.lua';

const KEYS = ['bls:logs:{left-out}:kinds', 'bls:logs:{left-out}:counts'];
const MOST_KINDS = 200;

/** A kind is stored as "cause project". */
export class RedisLeftOutLines implements LeftOutLines {
  constructor(private readonly redis: RedisStore) {}

  async add(leftOut: readonly LeftOut[]): Promise<void> {
    const pairs = leftOut
      .slice(0, MOST_KINDS)
      .flatMap(({ cause, project, lines }) => [`${cause} ${project}`, lines]);
    await this.redis.script(ADD, KEYS, [MOST_KINDS, DAY, ...pairs]);
  }

  async recent(): ReturnType<LeftOutLines['recent']> {
    const found = await this.redis.script<[string, string, string][]>(READ, KEYS, [MOST_KINDS, DAY]);
    return found.map(([kind, lines, lastAt]) => ({
      cause: kind.slice(0, kind.indexOf(' ')) as LeftOutCause,
      project: kind.slice(kind.indexOf(' ') + 1),
      lines: Number(lines),
      lastAt: Number(lastAt),
    }));
  }
}
