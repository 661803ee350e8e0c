import { strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { HEARTBEAT_LIST_KEY, type ProjectList } from '@bls/protocol';
import { keepBeating } from '../data/heartbeats.js';
import {
  count,
  megabytes,
  millis,
  percent,
  residentBytes,
  startRedis,
  startService,
  timed,
  under,
  until,
  type Lab,
  type Report,
} from '../harness/index.js';

const PROBES = 20;
const PROBE_THRESHOLD = 2000;

export async function measureFreshness(
  lab: Lab,
  report: Report,
  instances: number,
  projects: number,
): Promise<void> {
  const redis = await startRedis(lab);
  const config = { projects: [{ match: 'probe-*', offlineAfter: `${PROBE_THRESHOLD}ms` }] };
  const folder = await startService(lab, 'registry', redis, { config });
  keepBeating(lab, redis, instances, projects, 5000);
  await sleep(15_000);
  const steady = await timed(() => sleep(15_000), [folder, redis]);
  // The second replica does not fold, so what it shows has come the longer way.
  const { api } = await startService(lab, 'registry', redis, { config });
  const { projects: all } = await api.get<ProjectList>('/api/projects', { limit: 10_000 });
  strictEqual(
    all.flatMap((project) => project.instances).filter(({ status }) => status === 'online').length,
    instances,
  );

  const [appearing, falling] = [[] as number[], [] as number[]];
  for (let n = 0; n < PROBES; n++) {
    const [projectName, lastActiveAt] = [`probe-${n}`, Date.now()];
    const shows = (status: string) => async () =>
      (await api.get<ProjectList>('/api/projects', { name: projectName, stale: true })).projects[0]
        ?.status === status;
    await redis.client.rpush(HEARTBEAT_LIST_KEY, JSON.stringify({ projectName, lastActiveAt }));
    await until('the heartbeat', shows('online'), { everyMs: 10 });
    appearing.push(Date.now() - lastActiveAt);
    await until('the silence', shows('offline'), { everyMs: 10 });
    falling.push(Date.now() - lastActiveAt - PROBE_THRESHOLD);
    await sleep((n * 37) % 200);
  }
  const ours = `the longest of ${PROBES}`;
  report.row({
    measure: `A heartbeat shows, with ${count(instances)} instances beating every 5 s`,
    ours,
    target: under(Math.max(...appearing), 1000, millis),
  });
  report.row({
    measure: 'A silence shows, past its threshold',
    ours,
    target: under(Math.max(...falling), 1000, millis),
  });
  report.row({
    measure: 'The folding replica and Redis meanwhile',
    ours: `${percent(steady.cpuMs / steady.wallMs)} of a core; ${megabytes(residentBytes(folder))} resident`,
  });
  report.row(await redis.longestCommand('Longest Redis command meanwhile'));
}
