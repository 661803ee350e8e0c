import type { LogsPage, LogStats } from '@bls/protocol';
import { logListKey } from '@bls/protocol';
import {
  timed,
  until,
  type Api,
  type BenchRedis,
  type BenchService,
  type Measured,
} from '../harness/index.js';

export const PROJECT = 'shop';
export const INDEXED = {
  LOG_STORAGE: 'indexed',
  LOG_MAX_SIZE: '8GB',
  LOG_TOTAL_SIZE: '8GB',
  LOG_SEARCH_BUDGET: '5m',
};

/** Part of a word, in another letter case: no summary of words can rule it out. */
export const SUBSTRING = 'connrefus';

/** Hands a ready list to intake in one step, so that the time and CPU are intake's alone. */
export function takeIn(redis: BenchRedis, service: BenchService, key: string): Promise<Measured<void>> {
  const stats = () => service.api.get<LogStats>('/api/logs/stats', { project: PROJECT });
  return timed(async () => {
    await redis.client.rename(key, logListKey(PROJECT));
    await until('intake', async () => (await stats()).totals.backlog === 0, { seconds: 1800, everyMs: 250 });
  }, [service, redis]);
}

/** What Redis holds under a pattern, by its own count. */
export async function heldBytes(redis: BenchRedis, match: string): Promise<number> {
  const keys = ((await redis.client.scanStream({ match, count: 10_000 }).toArray()) as string[][]).flat();
  const sizes = await Promise.all(
    [...new Set(keys)].map((key) => redis.client.memory('USAGE', key, 'SAMPLES', 0)),
  );
  return sizes.reduce<number>((total, size) => total + (size ?? 0), 0);
}

/** The ids of all matching lines, in order of id. */
export async function searchIds(api: Api, text: string): Promise<string[]> {
  const ids: string[] = [];
  for (let cursor: string | null | undefined; cursor !== null;) {
    const page: LogsPage = await api.get('/api/logs', {
      project: PROJECT,
      q: text,
      limit: 1000,
      cursor,
    });
    ids.push(...page.logs.map(({ id }) => id));
    cursor = page.nextCursor;
  }
  return ids.sort();
}

export async function newestIds(api: Api, project = PROJECT): Promise<string[]> {
  return (await api.get<LogsPage>('/api/logs', { project, limit: 100 })).logs.map(({ id }) => id);
}
