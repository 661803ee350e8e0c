import type { LogStats } from '@bls/protocol';
import { containerEvents, type Service } from '../data/containers.js';
import { bodiesOf, post } from '../data/shippers.js';
import {
  count,
  percent,
  startRedis,
  startService,
  timed,
  until,
  type Lab,
  type Report,
} from '../harness/index.js';
import { INDEXED } from '../logs/corpus.js';
import { take } from './fleet.js';

const LINES_A_BATCH = 4000;
const WARM_UP_SHARE = 0.25;

/** Posts as fast as the replicas answer. A steady rate above the result makes the backlog grow. */
export async function measureCeiling(
  lab: Lab,
  report: Report,
  services: Service[],
  lines: number,
): Promise<void> {
  const events = containerEvents(services, { seed: 2, startAt: Date.now() - lines, gapMs: 1 });
  const batches = Array.from({ length: Math.ceil(lines / LINES_A_BATCH) }, () =>
    bodiesOf(take(events, LINES_A_BATCH)),
  );
  const warmUp = Math.floor(WARM_UP_SHARE * batches.length);
  report.table('The most that intake takes, with no searches and no history');
  for (const length of [1, 2])
    await lab.part(async (part) => {
      const redis = await startRedis(part);
      const env = { ...INDEXED, LOGS_ROLE: 'intake' };
      const replicas = await Promise.all(
        Array.from({ length }, () => startService(part, 'logs', redis, { env })),
      );
      const totals = async () => (await replicas[0]?.api.get<LogStats>('/api/logs/stats'))?.totals;
      const store = async (some: typeof batches) => {
        await Promise.all(
          replicas.map(async ({ api }) => {
            for (let bodies; (bodies = some.shift());) await post(api, bodies);
          }),
        );
        // The last lines of each pod can wait two seconds for a stack trace.
        await until('intake', async () => ((await totals())?.backlog ?? 0) < LINES_A_BATCH, { everyMs: 200 });
      };
      await store(batches.slice(0, warmUp));
      const { wallMs, cpuMs } = await timed(() => store(batches.slice(warmUp)), [...replicas, redis]);
      const rate = ((batches.length - warmUp) * LINES_A_BATCH * 1000) / wallMs;
      report.row({
        measure: `Lines a second, with ${length} of them`,
        ours: `${count(rate)}, on ${percent(cpuMs / wallMs)} of a core`,
      });
    });
}
