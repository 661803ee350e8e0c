import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';

const POLL_EVERY = 100;
/** An ACL, or a managed service that has removed the command. */
const REFUSED = /^NOPERM|unknown command|not (?:allowed|supported)|unsupported|disabled/i;

/** `CONFIG` is often refused, so a snapshot is known by Redis having written or loaded one. */
const hasSnapshot = (info: string) =>
  /rdb_saves:[1-9]/.test(info) ||
  (/rdb_last_load_keys_loaded:[1-9]/.test(info) && info.includes('aof_enabled:0'));

const FILES = [
  {
    name: 'append-only file',
    exists: (info: string) => info.includes('aof_enabled:1'),
    command: 'bgrewriteaof',
    failure: 'aof_last_bgrewrite_status:err',
  },
  { name: 'snapshot', exists: hasSnapshot, command: 'bgsave', failure: 'rdb_last_bgsave_status:err' },
] as const;

/** The append-only file and the snapshot hold deleted lines until they are written again. */
export class RedisFiles {
  constructor(private readonly redis: RedisStore) {}

  async rewrite(): Promise<boolean> {
    // A rewrite that is under way began before the last deletion.
    const before = await this.whenIdle();
    let isAllowed = true;
    for (const { name, exists, command, failure } of FILES) {
      if (!before.some(exists)) continue;
      const started = await this.redis.onEachMaster((master) =>
        master[command]().then(
          () => true,
          (error: unknown) => {
            if (REFUSED.test(messageOf(error))) return false;
            if (messageOf(error).includes('already in progress')) return true;
            throw error;
          },
        ),
      );
      if ((await this.whenIdle()).some((info) => info.includes(failure)))
        throw new Error(`Redis could not rewrite its ${name}, which still holds the lines. See Redis's log.`);
      isAllowed &&= !started.includes(false);
    }
    return isAllowed;
  }

  private async whenIdle(): Promise<string[]> {
    for (; ; await sleep(POLL_EVERY, undefined, { ref: false })) {
      const infos = await this.redis.onEachMaster((master) => master.info('persistence'));
      if (!infos.some((info) => /(?:aof_rewrite|rdb_bgsave)_(?:in_progress|scheduled):1/.test(info)))
        return infos;
    }
  }
}
