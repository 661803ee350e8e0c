import { deepEqual, ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  incidentQuestions,
  logListKey,
  type LogDifferences,
  type LogStats,
  type Overview,
} from '@bls/protocol';
import { Random } from '../data/random.js';
import {
  count,
  defineSuite,
  median,
  progress,
  startRedis,
  startService,
  timed,
  under,
  until,
} from '../harness/index.js';
import { INDEXED } from '../logs/corpus.js';

const DATABASE = 'pg-main-1.db.svc';
const FAILING = 5;
/** The incident fills the end of the run. */
const CALM_SHARE = 0.8;
const ROUNDS = 7;

export const suite = defineSuite({
  about: 'the time that the first screen takes to explain an incident',
  sizes: {
    projects: { full: 60, about: 'projects that log' },
    lines: { full: 1_000_000, about: 'lines in the range, over all projects' },
    seconds: { full: 150, about: 'how long the lines take to arrive' },
  },
  async run({ lab, report, sizes: { projects, lines, seconds } }) {
    const redis = await startRedis(lab);
    const service = await startService(lab, 'all', redis, { env: INDEXED });
    const [{ api }, random, start] = [service, new Random(1), Date.now()];
    progress('pushing lines');
    for (let second = 0; second < seconds; second++) {
      await sleep(Math.max(start + second * 1000 - Date.now(), 0));
      for (let project = 0; project < projects; project++) {
        const isFailing = project < FAILING && second >= CALM_SHARE * seconds + project;
        const batch = Array.from({ length: Math.ceil(lines / seconds / projects) }, () =>
          lineOf(random, project, isFailing),
        );
        await redis.client.rpush(logListKey(`app-${project}`), ...batch);
      }
    }
    const isStored = async () => {
      const { totals } = await api.get<LogStats>('/api/logs/stats');
      return totals.lines >= lines && totals.backlog === 0;
    };
    await until('intake', isStored, { seconds: 600, everyMs: 1000 });

    const screen = async () => {
      const overview = await api.get<Overview>('/api/timeline');
      const questions = incidentQuestions(overview);
      ok(questions && overview.caveats, 'The timeline is partial, or shows no incident.');
      // An incident as long as the range costs the most, so both questions are asked of every line.
      const [shared] = await Promise.all(
        Object.values(questions).map((question) =>
          api.get<LogDifferences>('/api/logs/differences', { ...question, from: start }),
        ),
      );
      const found = [overview.incident.length, shared?.differences[0]?.value];
      deepEqual(
        found,
        [FAILING, DATABASE],
        `Another incident was found: ${JSON.stringify(overview.incident)}`,
      );
    };
    const runs = [];
    for (let round = 0; round <= ROUNDS; round++) runs.push(await timed(screen, [service, redis]));
    const milliseconds = (time: number) => `${count(Math.round(time))} ms`;
    const later = runs.slice(1);
    const time = median(later.map(({ wallMs }) => wallMs));
    report.table(`The timeline and both comparisons, for ${projects} projects and ${count(lines)} lines`);
    report.row({ measure: 'First time', ours: milliseconds(runs[0]?.wallMs ?? NaN) });
    report.row({
      measure: 'Median of the later times',
      ours: milliseconds(time),
      target: under(time, 500, milliseconds),
    });
    report.row({
      measure: 'CPU of those, with Redis',
      ours: milliseconds(median(later.map(({ cpuMs }) => cpuMs))),
    });
  },
});

function lineOf(random: Random, project: number, isFailing: boolean): string {
  const [pod, took] = [random.below(3), random.skewed(900)];
  const [level, status, msg] =
    isFailing && random.chance(0.5)
      ? ['error', 504, `timeout after ${took}ms connecting to ${DATABASE}:5432`]
      : random.chance(0.005)
        ? ['error', 500, `could not parse the body of order ${random.below(1e9)}`]
        : ['info', 200, `served order ${random.below(1e9)} in ${took}ms`];
  const traceId = random.below(2 ** 32).toString(16) + random.below(2 ** 32).toString(16);
  const log = JSON.stringify({
    level,
    msg,
    status,
    took,
    path: `/api/v1/item${random.below(12)}`,
    tenant: `t-${random.skewed(200)}`,
    traceId,
  });
  const kubernetes = {
    pod_name: `app-${project}-7d4b9-${pod}`,
    namespace_name: 'prod',
    container_name: 'app',
    container_image: `shop/app-${project}:1.0`,
    host: `node-${(project + pod) % 10}`,
  };
  return JSON.stringify({ time: new Date().toISOString(), stream: 'stdout', log, kubernetes });
}
