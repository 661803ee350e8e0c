import { deepStrictEqual, equal } from 'node:assert';
import { EVERY_LINE, logFilter, planAggregate, type LogFilter } from '@bls/domain';
import type { HistoryReport, LogAggregate } from '@bls/protocol';
import { logLines } from '../data/log-lines.js';
import {
  atLeast,
  atMost,
  count,
  cpuMillis,
  defineSuite,
  megabytes,
  millis,
  progress,
  residentBytes,
  sideBySide,
  startRedis,
  startService,
  times,
  until,
  type BenchService,
} from '../harness/index.js';
import { fillList, INDEXED, PROJECT, searchIds, SUBSTRING, takeIn } from '../logs/corpus.js';
import { startClickHouse } from './clickhouse.js';

const LINES_AT_ONCE = 200_000;
const P95 = { by: ['instance'], stat: ['p95(durationMs)'] };
const ROUNDS = { rounds: 3 };

export const suite = defineSuite({
  about:
    'History in ClickHouse beside Redis alone: disk, CPU of the copy, and searches as the lines grow tenfold',
  sizes: {
    lines: { full: 10_000_000, about: 'lines in all' },
    redisMb: { full: 64, about: 'what Redis keeps beside history, in MB' },
  },
  async run({ lab, report, sizes }) {
    const clickHouse = await startClickHouse(lab);
    const [small, large] = [await startRedis(lab), await startRedis(lab)];
    const limit = { LOG_MAX_SIZE: `${Math.round(sizes.redisMb * 1024)}KB` };
    const tiered = await startService(lab, 'logs', small, {
      env: { ...INDEXED, ...limit, ...clickHouse.env },
    });
    const alone = await startService(lab, 'logs', large, { env: INDEXED });
    const history = () => tiered.api.get<HistoryReport>('/api/logs/history');

    const source = logLines();
    const cpu = { tiered: 0, alone: 0, clickHouse: 0, lines: 0 };
    let [stored, firstTraceId] = [0, ''];
    /** The first lines warm both services up, and their CPU does not count. */
    const growTo = async (total: number) => {
      for (let lines; (lines = Math.min(LINES_AT_ONCE, total - stored)) > 0; stored += lines) {
        progress(`${count(stored)} of ${count(sizes.lines)} lines`);
        const traceId = await fillList(large, 'incoming', lines, source);
        firstTraceId ||= traceId;
        await small.client.restore('incoming', 0, await large.client.dumpBuffer('incoming'));
        const before = [cpuMillis(alone), cpuMillis(tiered), cpuMillis(clickHouse.server)] as const;
        await takeIn(large, alone, 'incoming');
        const aloneAfter = cpuMillis(alone);
        await takeIn(small, tiered, 'incoming');
        await until('the copy', async () => (await history()).projects[0]?.waiting === 0, { everyMs: 500 });
        if (stored === 0) continue;
        cpu.alone += aloneAfter - before[0];
        cpu.tiered += cpuMillis(tiered) - before[1];
        cpu.clickHouse += cpuMillis(clickHouse.server) - before[2];
        cpu.lines += lines;
      }
    };
    const findTrace = async () => {
      const search = (service: BenchService) => ({
        run: () => searchIds(service.api, `traceId:${firstTraceId}`),
      });
      const runs = await sideBySide({ tiered: search(tiered), alone: search(alone) }, { rounds: 7 });
      deepStrictEqual(runs.tiered.answer, runs.alone.answer);
      return { wallMs: runs.tiered.wallMs, memory: residentBytes(tiered) };
    };
    await growTo(Math.ceil(sizes.lines / 10));
    const atTenth = await findTrace();
    await growTo(sizes.lines);
    const atFull = await findTrace();

    const { bytes, projects } = await history();
    equal(projects[0]?.lines, sizes.lines, 'History does not hold each line once');
    const perLine = (cpuMs: number) => `${count((cpuMs * 1000) / cpu.lines)} µs a line`;
    const [copyCpu, bytesALine] = [cpu.tiered - cpu.alone, (bytes ?? NaN) / sizes.lines];
    report.table(`${count(sizes.lines)} lines, with ${sizes.redisMb} MB of them in Redis`, 'Compared with');
    report.row({
      measure: 'Bytes a line on disk, against the line as pushed',
      theirs: count((projects[0]?.rawBytes ?? NaN) / sizes.lines),
      ours: count(bytesALine),
      target: atMost(bytesALine, 110, count),
    });
    report.row({
      measure: 'CPU that the copy adds in our service, against intake',
      theirs: perLine(cpu.alone),
      ours: perLine(copyCpu),
      target: atMost(copyCpu / cpu.alone, 1, times, 'the CPU'),
    });
    report.row({ measure: "ClickHouse's CPU for inserts and merges", ours: perLine(cpu.clickHouse) });
    report.row({
      measure: 'One trace id, against a tenth of the lines',
      theirs: millis(atTenth.wallMs),
      ours: millis(atFull.wallMs),
      target: atMost(atFull.wallMs / atTenth.wallMs, 3, times, 'the time'),
    });
    report.row({
      measure: "Our service's memory, against a tenth of the lines",
      theirs: megabytes(atTenth.memory),
      ours: megabytes(atFull.memory),
      target: atMost(atFull.memory / atTenth.memory, 1.1, times, 'the memory'),
    });

    const compare = async (
      measure: string,
      ask: (service: BenchService) => Promise<unknown>,
      direct: () => Promise<unknown>,
    ) => {
      const runs = await sideBySide(
        { tiered: { run: () => ask(tiered) }, alone: { run: () => ask(alone) }, direct: { run: direct } },
        ROUNDS,
      );
      deepStrictEqual(runs.tiered.answer, runs.alone.answer);
      const ours = millis(runs.tiered.wallMs);
      report.row({
        measure: `${measure}, against the same SQL sent directly`,
        theirs: millis(runs.direct.wallMs),
        ours,
        target: atMost(runs.tiered.wallMs / runs.direct.wallMs, 1.3, times, 'the time'),
      });
      report.row({
        measure: `${measure}, against Redis alone`,
        theirs: millis(runs.alone.wallMs),
        ours,
        target: atLeast(runs.alone.wallMs / runs.tiered.wallMs, 3, times, 'as fast'),
      });
    };
    const below = (end: number, filter: LogFilter) => ({
      project: PROJECT,
      ranges: [{ start: 0, end }],
      filter,
    });
    await compare(
      'A substring',
      ({ api }) => searchIds(api, SUBSTRING),
      async () => {
        const filter = logFilter({ q: SUBSTRING });
        for (let end: number | undefined = Infinity; end !== undefined;) {
          const { lines, more } = await clickHouse.direct.lines(below(end, filter), 'newest-first', 1000);
          end = more ? lines.at(-1)?.number : undefined;
        }
      },
    );
    await compare(
      'A p95 by one field',
      ({ api }) => api.get<LogAggregate>('/api/logs/aggregate', { project: PROJECT, ...P95 }),
      () =>
        clickHouse.direct.aggregate(below(Infinity, EVERY_LINE), {
          ...planAggregate(P95).question,
          project: PROJECT,
        }),
    );
  },
});
