import { DAY } from '@bls/protocol';
import { inParallel } from '../concurrency/index.js';
import type { Millis } from '../time/index.js';
import type { RecordParts } from './parts.js';
import type { EvictionCause, IdleUser, RecordUsage } from './ports.js';

/** Shares of Redis's `maxmemory`: idle users are removed above the first, but records always keep the second. */
const EVICT_FROM = 0.95;
const ALWAYS_KEPT = 0.1;

/** Users whose idle times differ by less than this share count as equally idle, and so can go in one step. */
const IDLE_TOLERANCE = 0.01;

const FORGET_EMPTY_AFTER = 7 * DAY;

/** Keeps all projects' records within their budget, by removing the users who are idle longest. */
export class RecordBudget {
  private wasNearLimit = false;

  constructor(private readonly parts: RecordParts) {}

  async enforce(stop: { aborted: boolean }): Promise<void> {
    const { store, accounting, time, events } = this.parts;
    const now = await time.now();
    const usages = await inParallel(await store.projects(), async (recorded) => {
      const usage = await accounting.usage(recorded.project);
      if (usage.users === 0 && now - recorded.writtenAt > FORGET_EMPTY_AFTER)
        await accounting.forget(recorded);
      return usage;
    });
    let held = usages.reduce((sum, { bytes }) => sum + bytes, 0);
    const { limit, cause } = await this.limitFor(held);

    let evicted = 0;
    while (held > limit && !stop.aborted) {
      const [idlest, runnerUp] = usages.sort((a, b) => idleSince(a) - idleSince(b));
      if (!idlest || idlest.idlestSince === null) break;
      const tolerated = idlest.idlestSince + IDLE_TOLERANCE * (now - idlest.idlestSince);
      const until = Math.max(idlest.idlestSince, tolerated, idleSince(runnerUp));
      const users = enoughOf(await accounting.idlest(idlest.project), until, held - limit);
      evicted += await accounting.evict(idlest.project, users);
      const after = await accounting.usage(idlest.project);
      held += after.bytes - idlest.bytes;
      usages[0] = after;
    }
    if (evicted > 0) events.evicted(evicted, cause);
    events.measured(held);
  }

  private async limitFor(held: number): Promise<{ limit: number; cause: EvictionCause }> {
    const { accounting, limits } = this.parts;
    const { used, max } = held > 0 ? await accounting.memory() : { used: 0, max: Infinity };
    const excess = used - EVICT_FROM * max;
    // Logs are removed first, so this acts only when Redis is near its limit in two rounds in a row.
    const isLasting = excess > 0 && this.wasNearLimit;
    this.wasNearLimit = excess > 0;
    const room = isLasting ? Math.max(held - excess, ALWAYS_KEPT * max) : Infinity;
    return {
      limit: Math.min(room, limits.budgetBytes),
      cause: room < limits.budgetBytes ? 'memory' : 'budget',
    };
  }
}

function idleSince(usage: RecordUsage | undefined): Millis {
  return usage?.idlestSince ?? Number.MAX_SAFE_INTEGER;
}

/** The first of the users, as far as they are idle since `until` and their bytes are still needed. */
function enoughOf(users: readonly IdleUser[], until: Millis, needed: number): IdleUser[] {
  const chosen: IdleUser[] = [];
  for (const user of users) {
    if (needed <= 0 || user.since > until) break;
    chosen.push(user);
    needed -= user.bytes;
  }
  return chosen;
}
