import { createHash } from 'node:crypto';
import { DAY, type ReturnedLines, type UserRecord } from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import { chunk } from 'es-toolkit';
import RECOGNISE from './recognise-returned.lua';
import { recordKeys } from './record-keys.js';
import { encodeRecord } from './record-member.js';
import REMEMBER from './remember-returned.lua';

const LINES_PER_CALL = 100;
/** Counted from when intake last took one of the lines in again. */
const KEPT_FOR = DAY;

/** Keeps a digest of each line, and so nothing that names a user. */
export class RedisReturnedLines implements ReturnedLines {
  constructor(private readonly redis: RedisStore) {}

  async remember(project: string, lines: readonly { identity: string; position: string }[]): Promise<void> {
    for (const part of chunk(lines, LINES_PER_CALL)) {
      const members = part.map(({ identity, position }) => `${digest(identity)} ${position}`);
      await this.redis.script(REMEMBER, [recordKeys(project).returned], members);
    }
  }

  async any(project: string): Promise<boolean> {
    const key = recordKeys(project).returned;
    return (await this.redis.run(key, (client) => client.exists(key))) === 1;
  }

  async recognise(
    project: string,
    lines: readonly { identity: string; record: UserRecord }[],
  ): Promise<boolean[]> {
    const keys = recordKeys(project);
    const seen: number[] = [];
    for (const part of chunk(lines, LINES_PER_CALL)) {
      const sets = part.map(({ record }) => keys.user(record.userId));
      const args = part.flatMap(({ identity, record }) => [
        digest(identity),
        record.sourceId,
        encodeRecord(record),
      ]);
      seen.push(
        ...(await this.redis.script<number[]>(RECOGNISE, [keys.returned, ...sets], [KEPT_FOR, ...args])),
      );
    }
    return seen.map(Boolean);
  }
}

function digest(identity: string): string {
  return createHash('sha256').update(identity).digest('base64url').slice(0, 16);
}
