import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, type StoreFiles } from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';

const POLL_EVERY = 100;
/** An ACL, or a managed service that has removed the command. */
const REFUSED = /^NOPERM|unknown command|not (?:allowed|supported)|unsupported|disabled/i;

/** The append-only file holds every line as it was pushed, until it is rewritten. */
export class RedisFiles implements StoreFiles {
  constructor(private readonly redis: RedisStore) {}

  async rewrite(): Promise<boolean> {
    // A rewrite that is under way began before the last deletion.
    if (!(await this.whenIdle()).some((info) => info.includes('aof_enabled:1'))) return true;
    const started = await this.redis.onEachMaster((master) =>
      master.bgrewriteaof().then(
        () => true,
        (error: unknown) => {
          if (REFUSED.test(messageOf(error))) return false;
          if (messageOf(error).includes('already in progress')) return true;
          throw error;
        },
      ),
    );
    if ((await this.whenIdle()).some((info) => info.includes('aof_last_bgrewrite_status:err')))
      throw new Error(
        "Redis could not rewrite its append-only file, which still holds the lines. See Redis's log.",
      );
    return !started.includes(false);
  }

  private async whenIdle(): Promise<string[]> {
    for (; ; await sleep(POLL_EVERY, undefined, { ref: false })) {
      const infos = await this.redis.onEachMaster((master) => master.info('persistence'));
      if (!infos.some((info) => /aof_rewrite_(?:in_progress|scheduled):1/.test(info))) return infos;
    }
  }
}
