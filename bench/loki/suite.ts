import { deepStrictEqual, ok } from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import type { LogStats } from '@bls/protocol';
import { MAIN_SERVICES } from '../containers/main-services.js';
import { containerEvents, FIRST_ORDER } from '../data/containers.js';
import { batches } from '../data/log-lines.js';
import { Random } from '../data/random.js';
import { ship } from '../data/shippers.js';
import {
  atMost,
  count,
  defineSuite,
  median,
  startRedis,
  startService,
  timed,
  times,
  until,
  wallAndCpu,
  type Api,
  type Measured,
} from '../harness/index.js';
import { INDEXED } from '../logs/corpus.js';
import { answerOf, startLoki } from './loki.js';
import { ODD_LINES, randomLogQuery, randomMetricQuery } from './random-queries.js';

const GAP_MS = 4;
const ODD_SPAN = 60_000;

/** Each turn asks something else, as a person does. */
const QUESTIONS: Record<string, (turn: number) => string> = {
  'The newest lines of a service': () => '{app="checkout"}',
  'Lines with a word': (turn) => `{app="payments"} |= "attempt ${1 + (turn % 5)} of"`,
  'One pasted number, all services': (turn) => `{namespace="production"} |= "${FIRST_ORDER + 977 * turn}"`,
  'Lines by a JSON field': (turn) => `{app="checkout"} | json | status >= 500 | durationMs > ${100 + turn}`,
  'Lines by a pattern': (turn) => `{app="payments"} |~ "timed out after ${10 + turn}[0-9] ms"`,
  'Log volume, all services': () =>
    'sum by (app) (count_over_time({namespace="production"} | drop __error__ [5s]))',
  'Rate of a word by pod': (turn) => `sum by (pod) (rate({app="inventory"} |= "wh-${turn}" [1m]))`,
  'Status over time, from JSON': (turn) =>
    `sum by (status) (count_over_time({app="checkout"} | json | durationMs > ${turn} [1m]))`,
  'p95 from logfmt': (turn) =>
    `quantile_over_time(0.95, {app="inventory"} | logfmt | quantity > ${turn % 5} | unwrap latency_ms [1m]) by (app)`,
  'Bytes by service': () => 'sum by (app) (bytes_rate({namespace="production"} [1m]))',
};

const nanos = (time: number) => `${time}000000`;

export const suite = defineSuite({
  about: "Loki's reading API beside Loki, whose program BENCH_LOKI names: the same answers, and the time",
  sizes: {
    lines: { full: 300_000, about: 'lines that are made; about five in six are pushed' },
    rounds: { full: 7, about: 'timed repeats of each question' },
    queries: { full: 1000, about: 'random queries whose answers are compared' },
    seed: { full: 1, about: 'of the random queries' },
  },
  options: { profiles: 'a folder for CPU profiles of the logs service' },
  async run({ lab, report, sizes: { lines, rounds, queries, seed }, options }) {
    if (!process.env.BENCH_LOKI) return report.leftOut('Loki', 'BENCH_LOKI is not set');
    const redis = await startRedis(lab);
    const env = { ...INDEXED, LOG_SEARCH_BUDGET: '60s' };
    const [loki, service] = await Promise.all([
      startLoki(lab, process.env.BENCH_LOKI),
      startService(lab, 'logs', redis, { env, ...options }),
    ]);
    const both = <T>(work: (api: Api) => Promise<T>) => Promise.all([work(loki.api), work(service.api)]);
    const stored = () =>
      until('intake', async () => (await service.api.get<LogStats>('/api/logs/stats')).totals.backlog === 0);
    const end = Math.floor(Date.now() / 60_000) * 60_000;
    const random = new Random(seed);

    // No two lines share a time, so a limit cuts both answers at one line. Many lie exactly on a step.
    const start = end - ODD_SPAN;
    const streams = [0, 1, 2].map((pod) => ({
      stream: { app: 'odd', pod: `odd-${pod}`, ...(pod === 2 && { zone: 'b' }) },
      values: Array.from({ length: 80 }, (_, at) => [
        nanos(start + 250 * (3 * at + pod)),
        random.pick(ODD_LINES),
        random.chance(0.3) ? { trace: random.pick(['t1', 't2']) } : {},
      ]),
    }));
    await both((api) => api.post('/loki/api/v1/push', { streams }));
    await stored();
    const different: string[] = [];
    let answered = 0;
    for (let nth = 0; nth < queries; nth++) {
      const [from, to] = [start + 125 * random.below(200), end - 125 * random.below(200)];
      const range = { start: nanos(from), end: nanos(to) };
      const [path, query] = random.pick<[string, Record<string, string | number>]>([
        [
          'query_range',
          {
            ...range,
            query: randomLogQuery(random),
            limit: random.pick([1, 7, 1000]),
            direction: random.pick(['forward', 'backward']),
          },
        ],
        [
          'query_range',
          { ...range, query: randomMetricQuery(random), step: random.pick(['1', '2000ms', '5s', '15']) },
        ],
        ['query', { time: nanos(to), query: randomMetricQuery(random) }],
      ]);
      const [theirs, ours] = await both((api) => answerOf(api, path, query));
      answered += Number(/^\d/.test(theirs[0] ?? ''));
      if (isDeepStrictEqual(theirs, ours)) continue;
      const only = (some: string[], others: string[]) =>
        `${some.length}: ${some.find((text) => !others.includes(text))}`;
      different.push(
        `${path} ${JSON.stringify(query)}\n  Loki ${only(theirs, ours)}\n  Ours ${only(ours, theirs)}`,
      );
    }
    report.table('Random queries');
    report.row({
      measure: `Answers that differ from Loki's, of ${count(queries)} (${count(answered)} with lines or points)`,
      ours: count(different.length),
    });
    for (const text of different) report.note(text);

    // Lines that we answer otherwise on purpose are left out: stack traces, secrets, and access logs, whose own time wins.
    let pushed = 0;
    const startAt = end - ODD_SPAN - lines * GAP_MS;
    for (const batch of batches(
      containerEvents(MAIN_SERVICES, { seed: 1, startAt, gapMs: GAP_MS }),
      lines,
      4000,
    )) {
      const events = batch.filter(({ text, pod }) => !/\n|access_token/.test(text) && pod.app !== 'gateway');
      pushed += events.length;
      await both((api) =>
        ship(
          api,
          events.map((event) => ({ ...event, shipper: 'loki', nanos: '000000' })),
        ),
      );
    }
    await stored();
    await until(
      'an idle service',
      async () => (await timed(() => new Promise((done) => setTimeout(done, 2000)), [service])).cpuMs < 300,
    );

    report.table(`${count(pushed)} container lines`, 'Loki');
    const ratios = [];
    for (const [measure, queryOf] of Object.entries(QUESTIONS)) {
      const runs: Measured<unknown>[][] = [[], []];
      const request = (turn: number) => ({
        query: queryOf(turn),
        start: nanos(startAt),
        end: nanos(start - 5000 * (turn + 1)),
        step: '5s',
        limit: 1000,
      });
      for (let turn = 0; turn <= rounds; turn++)
        for (const [side, { api, ...program }] of [loki, service].entries())
          runs[side]?.push(
            await timed(
              () => api.discard('GET', '/loki/api/v1/query_range', { query: request(turn) }),
              side ? [program, redis] : [program],
            ),
          );
      const [theirAnswer, ourAnswer] = await both((api) => answerOf(api, 'query_range', request(0)));
      deepStrictEqual(ourAnswer, theirAnswer, `${measure}: the answers differ.`);
      const [theirs, ours] = runs.map(([first, ...later]) => ({
        firstMs: first?.wallMs ?? NaN,
        wallMs: median(later.map(({ wallMs }) => wallMs)),
        cpuMs: median(later.map(({ cpuMs }) => cpuMs)),
      })) as [Timing, Timing];
      const shown = (timing: Timing) => `${wallAndCpu(timing)}; first ${count(timing.firstMs)} ms`;
      report.row({ measure, theirs: shown(theirs), ours: shown(ours) });
      ratios.push(ours.wallMs / theirs.wallMs);
    }
    const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
    report.row({ measure: 'Geometric mean of the ratios', ours: '', target: atMost(mean, 0.5, times) });
    ok(different.length === 0, "Some answers differ from Loki's.");
  },
});

type Timing = Record<'firstMs' | 'wallMs' | 'cpuMs', number>;
