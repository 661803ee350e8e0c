import { setTimeout as sleep } from 'node:timers/promises';
import { HEARTBEAT_LIST_KEY, type Heartbeat } from '@bls/protocol';
import type { BenchRedis, Lab } from '../harness/index.js';

const STEPS_A_ROUND = 50;

export function heartbeatOf(instance: number, projects: number, lastActiveAt = Date.now()): Heartbeat {
  const apiBaseUrl = `http://10.0.${instance >> 8}.${instance & 255}:8080`;
  return { projectName: `project-${instance % projects}`, apiBaseUrl, lastActiveAt };
}

/** Pushes `total` entries that go round the instances, the last of them dated now. */
export async function pushHeartbeats(
  redis: BenchRedis,
  total: number,
  projects: number,
  instances = projects,
) {
  const start = Date.now() - Math.ceil(total / instances);
  for (let first = 0; first < total; first += 1000) {
    const entries = Array.from({ length: Math.min(1000, total - first) }, (_, at) =>
      JSON.stringify(
        heartbeatOf((first + at) % instances, projects, start + Math.floor((first + at) / instances)),
      ),
    );
    await redis.client.rpush(HEARTBEAT_LIST_KEY, ...entries);
  }
}

/** Keeps instances beating, spread evenly over each interval, until the lab closes. */
export function keepBeating(
  lab: Lab,
  redis: BenchRedis,
  instances: number,
  projects: number,
  everyMs: number,
): void {
  let beating = true;
  const done = (async () => {
    for (let step = 0, dueAt = performance.now(); beating; step = (step + 1) % STEPS_A_ROUND) {
      const entries = [];
      for (let instance = step; instance < instances; instance += STEPS_A_ROUND)
        entries.push(JSON.stringify(heartbeatOf(instance, projects)));
      if (entries.length > 0) await redis.client.rpush(HEARTBEAT_LIST_KEY, ...entries);
      await sleep((dueAt += everyMs / STEPS_A_ROUND) - performance.now());
    }
  })();
  lab.onClose(() => ((beating = false), done));
}
