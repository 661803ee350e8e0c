import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  MASK_KINDS,
  type Command,
  type ErrorGroups,
  type HistoryReport,
  type LogRulesReport,
  type LogStats,
  type ProjectList,
} from '@bls/protocol';
import { ALERT_RULES } from '../data/alert-rules.js';
import { keepBeating } from '../data/heartbeats.js';
import {
  atLeast,
  atMost,
  count,
  defineSuite,
  freePort,
  median,
  megabytes,
  percent,
  progress,
  residentBytes,
  startClickHouse,
  startRedis,
  startService,
  times,
  until,
  type Api,
} from '../harness/index.js';
import { SUBSTRING } from '../logs/corpus.js';
import { canStartCluster, startCluster } from '../pods/cluster.js';
import { createPods, setReady } from '../pods/pods.js';
import { CONTAINERS, PROJECTS, producers } from './producers.js';

const VIEWERS = 20;
const SENDS_A_SECOND = 2;

/** Small enough that every bound is reached in the first half of the run. */
function boundsFor(minutes: number, rate: number) {
  const thousandsOfLines = (minutes * 60 * rate) / 1000;
  const kilobytes = (size: number) => `${Math.ceil(size)}KB`;
  return {
    LOG_TOTAL_SIZE: kilobytes(12 * thousandsOfLines),
    LOG_CACHE_SIZE: kilobytes(12 * thousandsOfLines),
    RECORDS_TOTAL_SIZE: kilobytes(1.5 * thousandsOfLines),
    COMMAND_AUDIT_MAX_SIZE: kilobytes(50 * minutes),
  };
}

function projectFields(name: string, minutes: number) {
  // A rule is not judged when its window has no number to measure, or reaches back to lines that the budget removed.
  const rules = ALERT_RULES.filter(
    ({ stat }) => !(CONTAINERS.includes(name) && stat?.includes('durationMs')),
  );
  const logAlerts = rules.map((rule) => ({ ...rule, window: `${Math.ceil(4 * minutes)}s` }));
  return { name, maskText: MASK_KINDS, maskFields: ['phone'], logAlerts, alertOnNewError: true };
}

export const suite = defineSuite({
  about:
    'three services under mixed load, watching their memory; with history and pods after `source .ci/install`',
  sizes: {
    minutes: { full: 20, about: 'how long' },
    rate: { full: 2000, about: 'log lines a second' },
    instances: { full: 2000, about: 'instances that beat every 5 s' },
    pods: { full: 500, about: 'pods, of which one changes every second' },
  },
  async run({ lab, report, sizes: { minutes, rate, instances, pods } }) {
    const redis = await startRedis(lab);
    const clickHouse = process.env.TEST_CHDB ? await startClickHouse(lab) : undefined;
    const cluster = canStartCluster() ? await startCluster(lab) : undefined;
    if (cluster) await createPods(cluster, pods);
    const config = {
      projects: PROJECTS.map((name) => projectFields(name, minutes)),
      ...(cluster && { kubernetes: { kubeconfig: cluster.kubeconfig } }),
    };
    const logsPort = String(await freePort());
    const LOGS_URL = `http://127.0.0.1:${logsPort}`;
    const registry = await startService(lab, 'registry', redis, { env: { LOGS_URL }, config });
    const env = {
      ...boundsFor(minutes, rate),
      LOG_STORAGE: 'indexed',
      REGISTRY_URL: registry.api.url,
      LOGS_URL,
      COMMAND_ALLOWED_HOSTS: '127.0.0.1',
      COMMAND_RATE_LIMIT: '1000',
    };
    const [logs, commander] = [
      await startService(lab, 'logs', redis, { env: { ...env, ...clickHouse?.env, PORT: logsPort }, config }),
      await startService(lab, 'commander', redis, { env, config }),
    ];
    const port = await freePort();
    const target = createServer((_request, response) => response.end('{}')).listen(port, '127.0.0.1');
    lab.onClose(() => target.close());
    keepBeating(lab, redis, instances, instances / 10, 5000);
    for (const project of PROJECTS) await logs.api.post('/api/logs', 'The first line', { project });

    const endsAt = performance.now() + minutes * 60_000;
    const every = async (ms: number, work: (turn: number) => Promise<unknown>) => {
      for (let turn = 0, dueAt = performance.now(); Math.max(dueAt, performance.now()) < endsAt; turn++) {
        await work(turn);
        await sleep((dueAt += ms) - performance.now());
      }
    };
    const projectOf = (turn: number) => PROJECTS[turn % PROJECTS.length] ?? '';
    const linesASend = Math.ceil(rate / PROJECTS.length / SENDS_A_SECOND);
    const senders = producers(redis, logs.api, rate);
    const samples = {
      registry: [] as number[],
      logs: [] as number[],
      commander: [] as number[],
      Redis: [] as number[],
    };
    const sent = Object.fromEntries(PROJECTS.map((project) => [project, 1]));
    await Promise.all([
      ...senders.map(async ({ project, send }, at) => {
        await sleep((at * 1000) / SENDS_A_SECOND / senders.length);
        await every(1000 / SENDS_A_SECOND, async () => {
          await send(linesASend);
          sent[project] = (sent[project] ?? 0) + linesASend;
        });
      }),
      every(2000, (turn) =>
        logs.api.get('/api/logs', { project: projectOf(turn), q: turn % 2 ? SUBSTRING : 'userId:u100007' }),
      ),
      every(1000, (turn) => logs.api.get('/api/logs/histogram', { project: projectOf(turn) })),
      every(3000, (turn) =>
        logs.api.get('/api/logs/aggregate', {
          project: projectOf(turn),
          by: ['instance', 'pod'],
          stat: ['count', 'p95(durationMs)'],
        }),
      ),
      every(3000, (turn) => logs.api.get('/api/logs/errors', { project: projectOf(turn) })),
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
      cluster &&
        every(2000, async (turn) => {
          await setReady(cluster, turn % pods, false);
          await sleep(1000);
          await setReady(cluster, turn % pods, true);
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
    const lines = Object.values(sent).reduce((total, each) => total + each);
    report.row({
      measure: 'Lines a second; a producer waits for each answer',
      ours: count(lines / (minutes * 60)),
      target: atLeast(lines / (minutes * 60 * rate), 0.99, percent, 'of the rate'),
    });
    report.row(await redis.longestCommand());

    await checkLines(logs.api, sent);
    if (clickHouse)
      report.row({
        measure: 'Lines that the budget removed before history had them',
        ours: `of ${count(lines)}`,
        target: atMost(await missingInHistory(logs.api, sent), 0, count),
      });
    if (cluster) await checkPods(registry.api, pods);
    const { rules } = await registry.api.get<LogRulesReport>('/api/alerts/rules');
    const unjudged = rules.find(({ rule, judgedAt = 0 }) => rule && judgedAt < Date.now() - 60_000);
    ok(rules.length > 0 && !unjudged, `A rule was not judged: ${JSON.stringify(unjudged)}`);
    report.note(
      `No request failed, and ${rules.length} alert rules were judged. Each of ${count(lines)} lines was stored, or counted as removed by the budget. ${clickHouse ? 'History was on.' : 'History was off, because TEST_CHDB is not set.'} ${cluster ? `All ${count(pods)} pods were online at the end.` : 'There were no pods, because kube-apiserver or etcd is not on PATH.'}`,
    );
  },
});

/** Every line is accounted for in its own project, and so every stack trace was joined to its line. */
async function checkLines(logs: Api, sent: Record<string, number>): Promise<void> {
  const stats = () => logs.get<LogStats>('/api/logs/stats');
  await until('intake', async () => (await stats()).totals.backlog === 0);
  const stored = (await stats()).projects.map(({ project, lines, removed }) => [
    project,
    lines + removed.budget,
  ]);
  deepStrictEqual(Object.fromEntries(stored), sent);
  ok(
    (await stats()).projects.some(({ removed }) => removed.budget > 0),
    'The budget was never reached.',
  );
  for (const project of PROJECTS)
    ok(
      (await logs.get<ErrorGroups>('/api/logs/errors', { project })).totalGroups > 0,
      `${project} has no error group`,
    );
}

/** Gives how many lines history lacks. Only the budget may have removed them, which counts them as lost. */
async function missingInHistory(logs: Api, sent: Record<string, number>): Promise<number> {
  const history = async () => (await logs.get<HistoryReport>('/api/logs/history')).projects;
  await until('the copy', async () => (await history()).every(({ waiting }) => waiting === 0), {
    everyMs: 500,
  });
  const copied = await history();
  let total = 0;
  for (const [name, sentLines] of Object.entries(sent)) {
    const { lines = 0, lost = 0 } = copied.find(({ project }) => project === name) ?? {};
    const missing = sentLines - lines;
    ok(
      missing >= 0 && missing <= lost,
      `History holds ${lines} of ${sentLines} lines of ${name}, and counts ${lost} as lost`,
    );
    total += missing;
  }
  return total;
}

function checkPods(registry: Api, pods: number): Promise<void> {
  const online = async () =>
    (await registry.get<ProjectList>('/api/projects', { q: 'service-', limit: 10_000 })).projects
      .flatMap(({ instances }) => instances)
      .filter(({ status }) => status === 'online').length;
  return until('every pod to be online', async () => (await online()) === pods, { seconds: 10 });
}

async function watchTail(api: Api, project: string, length: number): Promise<void> {
  const { body } = await api.open('GET', '/api/logs/tail', { query: { project } });
  const leaveAt = performance.now() + length;
  for await (const chunk of body) {
    strictEqual((chunk as Buffer).includes('event: gap'), false);
    if (performance.now() > leaveAt - 1000) break;
  }
}
