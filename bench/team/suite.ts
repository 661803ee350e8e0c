import { ok, strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HistoryReport, LogRulesReport, LogsPage, LogStats } from '@bls/protocol';
import { containerEvents, type Service } from '../data/containers.js';
import { ship } from '../data/shippers.js';
import {
  atLeast,
  count,
  defineSuite,
  freePort,
  median,
  megabytes,
  millis,
  peakResidentBytes,
  percent,
  percentile,
  progress,
  cpuMillis,
  residentBytes,
  startClickHouse,
  startRedis,
  startService,
  timed,
  until,
  type Api,
  type Lab,
  type Report,
} from '../harness/index.js';
import { canStartCluster, startCluster } from '../pods/cluster.js';
import { createPods } from '../pods/pods.js';
import { measureCeiling } from './ceiling.js';
import { fleet, printedBytes, take, withRules } from './fleet.js';
import { screens, watchTail } from './people.js';

/** Each node's shipper posts once a second. */
const NODES = 12;
const TAILS = 5;
const SCREEN_EVERY = 2000;
const PROBE_EVERY = 5000;

type Sizes = Record<'minutes' | 'pods' | 'gigabytes' | 'rules', number>;

export const suite = defineSuite({
  about: "a team's load on the three services; with history and pods after `source .ci/install`",
  sizes: {
    minutes: { full: 30, about: 'how long' },
    projects: { full: 60, about: 'projects' },
    pods: { full: 400, about: 'pods' },
    gigabytes: { full: 50, about: 'what the containers print in a day, without envelopes' },
    rules: { full: 100, about: 'alert rules on logs' },
    burst: { full: 800_000, about: 'lines that are posted to find the highest rate' },
  },
  options: { part: 'steady or ceiling; both when absent' },
  async run({ lab, report, sizes, options }) {
    const services = fleet(sizes.projects, sizes.pods);
    if (options.part !== 'ceiling') await lab.part((part) => measureSteady(part, report, services, sizes));
    if (options.part !== 'steady') await measureCeiling(lab, report, services, sizes.burst);
  },
});

async function measureSteady(lab: Lab, report: Report, services: Service[], sizes: Sizes): Promise<void> {
  const redis = await startRedis(lab);
  const clickHouse = process.env.TEST_CHDB ? await startClickHouse(lab) : undefined;
  const cluster = canStartCluster() ? await startCluster(lab) : undefined;
  if (cluster) await createPods(cluster, sizes.pods);
  const config = {
    projects: withRules(services, sizes.rules),
    ...(cluster && { kubernetes: { kubeconfig: cluster.kubeconfig } }),
  };
  const ports = { registry: await freePort(), logs: await freePort(), commander: await freePort() };
  const urls = Object.entries(ports).map(([name, port]) => [
    `${name.toUpperCase()}_URL`,
    `http://127.0.0.1:${port}`,
  ]);
  const env = { ...(Object.fromEntries(urls) as object), ...clickHouse?.env, LOG_STORAGE: 'indexed' };
  const start = (name: keyof typeof ports) =>
    startService(lab, name, redis, { env: { ...env, PORT: String(ports[name]) }, config });
  const [logs, registry, commander] = [
    await start('logs'),
    await start('registry'),
    await start('commander'),
  ];
  const processes = Object.entries({
    registry,
    logs,
    commander,
    Redis: redis,
    ...(clickHouse && { ClickHouse: clickHouse.server }),
  });

  const rate = (sizes.gigabytes * 1e9) / 86_400 / printedBytes(services);
  const events = containerEvents(services, { seed: 1, startAt: Date.now(), gapMs: 1000 / rate });
  const [length, cpuBefore] = [sizes.minutes * 60_000, processes.map(([, each]) => cpuMillis(each))];
  const endsAt = performance.now() + length;
  const every = async (ms: number, work: (turn: number) => Promise<unknown>, delay = 0) => {
    await sleep(delay);
    for (let turn = 0, dueAt = performance.now(); Math.max(dueAt, performance.now()) < endsAt; turn++) {
      await work(turn);
      await sleep((dueAt += ms) - performance.now());
    }
  };
  const projectOf = (turn: number) => services[turn % services.length]?.name ?? '';
  const opened = Object.entries(screens(registry.api, logs.api)).map(([name, open]) => ({
    name,
    open,
    times: [] as number[],
    partial: 0,
  }));
  const [delays, memory] = [[] as number[], [] as number[][]];
  let sent = 0;

  await Promise.all([
    ...Array.from({ length: NODES }, (_, node) => {
      const flush = () => {
        const lines = take(events, Math.round(rate / NODES));
        sent += lines.length;
        return ship(logs.api, lines);
      };
      return every(1000, flush, (node * 1000) / NODES);
    }),
    every(SCREEN_EVERY, async (turn) => {
      const screen = opened[turn % opened.length];
      if (!screen) return;
      const { wallMs, answer } = await timed(() => screen.open(projectOf(turn), turn));
      screen.times.push(wallMs);
      if (!answer) screen.partial++;
    }),
    ...Array.from({ length: TAILS }, (_, at) =>
      every(30_000, () => watchTail(logs.api, projectOf(at), 28_000)),
    ),
    every(PROBE_EVERY + 37, async (turn) => delays.push(await delayOf(logs.api, `probe-${turn}-end`))),
    every(60_000, () => {
      memory.push(processes.map(([, each]) => residentBytes(each)));
      return Promise.resolve(progress(`${count(sent)} lines; ${memory.at(-1)?.map(megabytes).join(', ')}`));
    }),
  ]);

  report.table(`${count(sizes.minutes)} minutes at ${count(rate)} lines a second`);
  const share = sent / ((length / 1000) * rate);
  report.row({
    measure: 'Lines that were taken',
    ours: count(sent),
    target: atLeast(share, 0.99, percent, 'of the rate'),
  });
  processes.forEach(([name, each], at) => {
    const cpu = percent((cpuMillis(each) - (cpuBefore[at] ?? 0)) / length);
    const [half, end] = [memory[memory.length >> 1]?.[at] ?? 0, residentBytes(each)].map(megabytes);
    report.row({
      measure: name,
      ours: `${cpu} of a core; ${half} half way, ${end} at the end, ${megabytes(peakResidentBytes(each))} at most`,
    });
  });
  for (const { name, times } of [{ name: 'Until a line is searchable', times: delays }, ...opened])
    report.row({
      measure: name,
      ours: `${millis(median(times))}; 99th percentile ${millis(percentile(times, 0.99))}`,
    });
  const partials = opened.flatMap(({ name, partial }) =>
    partial > 0 ? `${count(partial)} of "${name}"` : [],
  );
  report.row({ measure: 'Screens with a partial answer', ours: partials.join('; ') || '0' });
  report.row({
    measure: 'Hours that a gigabyte of Redis holds',
    ours: count(((2 ** 30 / (await redis.usedBytes())) * sizes.minutes) / 60),
  });
  report.row(await redis.longestCommand());

  const { rules } = await registry.api.get<LogRulesReport>('/api/alerts/rules');
  const judged = rules.filter(({ rule, judgedAt = 0 }) => rule && judgedAt > Date.now() - 90_000);
  strictEqual(judged.length, sizes.rules, 'Not every rule was judged.');
  await checkLines(logs.api, sent + delays.length, Boolean(clickHouse));
  report.note(
    `No request failed, every rule was judged, and each line was stored once. History was ${clickHouse ? 'on' : 'off, because TEST_CHDB is not set'}. ${cluster ? 'The registry watched a real API server.' : 'No pods were watched, because kube-apiserver or etcd is not on PATH.'}`,
  );
}

/** A search of all projects does not hurry intake along. */
async function delayOf(logs: Api, message: string): Promise<number> {
  const from = Date.now();
  const isFound = async () => (await logs.get<LogsPage>('/api/logs', { q: message, from })).logs.length > 0;
  await logs.post('/api/logs', { timestamp: from, message }, { project: 'probe' });
  await until('the line', isFound, { everyMs: 50 });
  return Date.now() - from;
}

/** The count is right only if every stack trace was joined to its line. */
async function checkLines(logs: Api, sent: number, hasHistory: boolean): Promise<void> {
  const stats = () => logs.get<LogStats>('/api/logs/stats');
  await until('intake', async () => (await stats()).totals.backlog === 0);
  const { projects } = await stats();
  strictEqual(
    projects.reduce((total, { lines, removed }) => total + lines + removed.budget, 0),
    sent,
  );
  if (!hasHistory) return;
  const copied = async () => (await logs.get<HistoryReport>('/api/logs/history')).projects;
  const isWhole = async () => (await copied()).reduce((total, { lines = 0 }) => total + lines, 0) === sent;
  await until('history to hold every line', isWhole, { everyMs: 500, seconds: 60 });
  ok(
    (await copied()).every(({ lost }) => !lost),
    'History counts lines as lost.',
  );
}
