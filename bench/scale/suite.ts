import { ok } from 'node:assert';
import { logLines } from '../data/log-lines.js';
import {
  atMost,
  count,
  cpuMillis,
  defineSuite,
  megabytes,
  millis,
  percent,
  residentBytes,
  sideBySide,
  startRedis,
  startService,
  throughput,
  times,
  type BenchRedis,
  type BenchService,
  type Lab,
  type Report,
} from '../harness/index.js';
import {
  fillList,
  heldBytes,
  histogram,
  INDEXED,
  newestIds,
  RARE_CHINESE_TERM,
  searchIds,
  SUBSTRING,
  takeIn,
} from '../logs/corpus.js';

const GROWTH = 10;
/** Differences under this share are noise on a small machine. */
const NOISE = 1.3;

export const suite = defineSuite({
  about: 'logs at ten times the size, and search on one reader and on two',
  sizes: { lines: { full: 10_000_000, about: 'log lines' } },
  async run({ lab, report, sizes: { lines } }) {
    const redis = await startRedis(lab);
    const service = await startService(lab, 'logs', redis, { env: INDEXED });
    const [source, step] = [logLines(), Math.floor(lines / GROWTH)];
    const traceId = await fillList(redis, 'incoming', step, source);
    const grow = async () => (await takeIn(redis, service, 'incoming')).cpuMs;
    const small = await figuresOf(redis, service, traceId, await grow());
    await lab.part((part) => measureReaders(part, report, redis, traceId, step));

    await redis.longestCommand();
    let intakeCpu = small.intake;
    for (let round = 1; round < GROWTH; round++)
      intakeCpu += await fillList(redis, 'incoming', step, source).then(grow);
    const large = await figuresOf(redis, service, traceId, intakeCpu);
    report.table(`From ${count(step)} to ${count(lines)} lines`, `At ${count(step)}`);
    const row = (
      measure: string,
      figure: keyof typeof small,
      format: (value: number) => string,
      needed: number,
    ) =>
      report.row({
        measure,
        theirs: format(small[figure]),
        ours: format(large[figure]),
        target: atMost(large[figure] / small[figure], needed * NOISE, times),
      });
    row('Intake CPU', 'intake', (ms) => `${count(ms / 1000)} s`, GROWTH);
    row('Redis memory', 'bytes', megabytes, GROWTH);
    row('One trace id', 'trace', millis, GROWTH);
    row('A rare Chinese term, every match', 'rare', millis, GROWTH);
    row('A substring, every match', 'substring', millis, GROWTH);
    row('Histogram by level', 'histogram', millis, GROWTH);
    row('The newest 100', 'newest', millis, 1);
    row("The service's resident memory", 'resident', megabytes, GROWTH);
    report.row(await redis.longestCommand());
  },
});

async function figuresOf(redis: BenchRedis, service: BenchService, traceId: string, intake: number) {
  const { api } = service;
  const time = async (run: () => Promise<object>, rounds: number) => {
    const { only } = await sideBySide({ only: { run } }, { rounds, warmUp: Math.ceil(rounds / 2) });
    ok(Object.keys(only.answer).length > 0);
    return only.wallMs;
  };
  return {
    intake,
    bytes: await heldBytes(redis, 'bls:logs:*'),
    trace: await time(() => searchIds(api, `traceId:${traceId}`), 30),
    rare: await time(() => searchIds(api, RARE_CHINESE_TERM), 10),
    substring: await time(() => searchIds(api, SUBSTRING), 3),
    histogram: await time(() => histogram(api), 20),
    newest: await time(() => newestIds(api), 1000),
    resident: residentBytes(service),
  };
}

async function measureReaders(lab: Lab, report: Report, redis: BenchRedis, traceId: string, lines: number) {
  // One search thread each, so that a reader stands for a pod with one core.
  const env = { ...INDEXED, LOGS_ROLE: 'reader', LOG_SEARCH_THREADS: '1' };
  const readers = [
    await startService(lab, 'logs', redis, { env }),
    await startService(lab, 'logs', redis, { env }),
  ];
  report.table(`From one log reader to two, on ${count(lines)} lines`, 'One reader');
  for (const [measure, q] of [
    ['One trace id', `traceId:${traceId}`],
    ['A substring', SUBSTRING],
  ] as const) {
    const load = async (some: BenchService[]) => {
      const [before, seconds] = [cpuMillis(redis), 8];
      const each = await Promise.all(
        some.map(({ api }) => throughput(() => searchIds(api, q), { seconds, concurrency: 2 })),
      );
      const perSecond = each.reduce((total, one) => total + one.perSecond, 0);
      const share = (cpuMillis(redis) - before) / (seconds * 1000);
      return {
        text: `${count(perSecond)}/s, Redis at ${percent(share)} of a core`,
        ceiling: perSecond / share,
      };
    };
    await load(readers);
    const [one, two] = [await load(readers.slice(0, 1)), await load(readers)];
    report.row({
      measure,
      theirs: one.text,
      ours: `${two.text}; it would be full at ${count(two.ceiling)}/s`,
    });
  }
}
