import { strictEqual } from 'node:assert';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { logListKey, type Command, type LogStats } from '@bls/protocol';
import { keepBeating } from '../data/heartbeats.js';
import { batches, logLines } from '../data/log-lines.js';
import {
  atMost,
  count,
  defineSuite,
  freePort,
  median,
  megabytes,
  progress,
  residentBytes,
  startRedis,
  startService,
  times,
  until,
  type Api,
} from '../harness/index.js';
import { SUBSTRING } from '../logs/corpus.js';

const PROJECTS = Array.from({ length: 10 }, (_, n) => `project-${n}`);
const VIEWERS = 20;
/** Small enough that every bound is reached in the first half of the run. */
const BOUNDS = {
  LOG_TOTAL_SIZE: '32MB',
  LOG_CACHE_SIZE: '32MB',
  RECORDS_TOTAL_SIZE: '4MB',
  COMMAND_AUDIT_MAX_SIZE: '1MB',
};

export const suite = defineSuite({
  about: 'three services under mixed load, watching their memory',
  sizes: {
    minutes: { full: 20, about: 'how long' },
    rate: { full: 2000, about: 'log lines a second' },
    instances: { full: 2000, about: 'instances that beat every 5 s' },
  },
  async run({ lab, report, sizes: { minutes, rate, instances } }) {
    const redis = await startRedis(lab);
    const registry = await startService(lab, 'registry', redis);
    const env = {
      ...BOUNDS,
      LOG_STORAGE: 'indexed',
      REGISTRY_URL: registry.api.url,
      COMMAND_ALLOWED_HOSTS: '127.0.0.1',
      COMMAND_RATE_LIMIT: '1000',
    };
    const [logs, commander] = [
      await startService(lab, 'logs', redis, { env }),
      await startService(lab, 'commander', redis, { env }),
    ];
    const port = await freePort();
    const target = createServer((_request, response) => response.end('{}')).listen(port, '127.0.0.1');
    lab.onClose(() => target.close());
    keepBeating(lab, redis, instances, instances / 10, 5000);
    for (const project of PROJECTS) await logs.api.post('/api/logs', 'The first line', { project });

    const endsAt = performance.now() + minutes * 60_000;
    const every = async (ms: number, work: (turn: number) => Promise<unknown>) => {
      for (let turn = 0, dueAt = performance.now(); dueAt < endsAt; turn++) {
        await work(turn);
        await sleep((dueAt += ms) - performance.now());
      }
    };
    const projectOf = (turn: number) => PROJECTS[turn % PROJECTS.length] ?? '';
    const source = logLines({ startAt: Date.now(), gapMs: 1000 / rate });
    const samples = {
      registry: [] as number[],
      logs: [] as number[],
      commander: [] as number[],
      Redis: [] as number[],
    };
    let pushed = PROJECTS.length;
    await Promise.all([
      every(50, async (turn) => {
        for (const batch of batches(source, rate / 20))
          await redis.client.rpush(logListKey(projectOf(turn)), ...batch);
        pushed += rate / 20;
      }),
      every(2000, (turn) =>
        logs.api.get('/api/logs', { project: projectOf(turn), q: turn % 2 ? SUBSTRING : 'userId:u100007' }),
      ),
      every(1000, (turn) => logs.api.get('/api/logs/histogram', { project: projectOf(turn) })),
      every(500, (turn) => logs.api.get('/api/records', { userId: `u${100_000 + (turn % 100)}` })),
      every(200, () => registry.api.discard('GET', '/api/projects')),
      every(250, async () => {
        await registry.api.post('/api/heartbeats', {
          projectName: 'target',
          apiBaseUrl: `http://127.0.0.1:${port}`,
        });
        strictEqual(
          (
            await commander.api.post<Command>('/api/commands', {
              projectName: 'target',
              apiName: '/api/reload',
            })
          ).status,
          'succeeded',
        );
      }),
      ...Array.from({ length: VIEWERS }, (_, viewer) =>
        every(30_000, () => watchTail(logs.api, projectOf(viewer), 29_000)),
      ),
      every(5000, async (turn) => {
        for (const [name, service] of Object.entries({ registry, logs, commander }))
          samples[name as 'logs'].push(residentBytes(service));
        samples.Redis.push(await redis.usedBytes());
        if (turn % 12 === 0)
          progress(
            Object.entries(samples)
              .map(([name, all]) => `${name} ${megabytes(all.at(-1) ?? 0)}`)
              .join(', '),
          );
      }),
    ]);

    const stats = () => logs.api.get<LogStats>('/api/logs/stats');
    await until('intake', async () => (await stats()).totals.backlog === 0);
    strictEqual(
      (await stats()).projects.reduce((total, { lines, removed }) => total + lines + removed.budget, 0),
      pushed,
    );
    report.table(`${count(minutes)} minutes of mixed load`, 'Third quarter');
    for (const [name, all] of Object.entries(samples)) {
      const [third, last] = [0.5, 0.75].map((from) =>
        median(all.slice(from * all.length, (from + 0.25) * all.length)),
      ) as [number, number];
      report.row({
        measure: `Memory of ${name}, in the last quarter`,
        theirs: megabytes(third),
        ours: megabytes(last),
        target: atMost(last / third, 1.05, times),
      });
    }
    report.row(await redis.longestCommand());
    report.note(
      `No request failed. Each of ${count(pushed)} lines was stored, or counted as removed by the budget.`,
    );
  },
});

async function watchTail(api: Api, project: string, length: number): Promise<void> {
  const { body } = await api.open('GET', '/api/logs/tail', { query: { project } });
  const leaveAt = performance.now() + length;
  for await (const chunk of body) {
    strictEqual((chunk as Buffer).includes('event: gap'), false);
    if (performance.now() > leaveAt - 1000) break;
  }
}
