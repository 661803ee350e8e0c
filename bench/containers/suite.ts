import { ok } from 'node:assert';
import { containerEvents } from '../data/containers.js';
import { batches } from '../data/log-lines.js';
import {
  atMost,
  count,
  defineSuite,
  megabytes,
  progress,
  startClickHouse,
  times,
  under,
  until,
} from '../harness/index.js';
import { Examiner, reportTimes, type Round } from './examiner.js';
import { HELD_OUT_SET } from './held-out-set.js';
import { LogsService } from './logs-service.js';
import { MAIN_SET } from './main-set.js';
import type { DataSet } from './question.js';
import { VictoriaLogs } from './victorialogs.js';

const SETS: Record<string, DataSet> = { main: MAIN_SET, 'held-out': HELD_OUT_SET };
const PARTS = ['peer', 'questions', 'restart', 'history'];
const GAP_MS = 4;
const LINES_A_BATCH = 4000;
const WARM_UP_ROUNDS = 3;
const RESTARTS = 3;
const MAX_MEMORY = 700 * 2 ** 20;

export const suite = defineSuite({
  about: 'container logs beside VictoriaLogs, whose program BENCH_VICTORIALOGS names',
  sizes: {
    lines: { full: 900_000, about: 'lines; a stack trace counts as one' },
    rounds: { full: 9, about: 'timed repeats of each question' },
    idleSeconds: { full: 3, about: 'how long the service must be idle for intake to count as over' },
  },
  options: {
    parts: `some of ${PARTS.join(',')}, or intake for that alone; all when absent`,
    only: 'asks only the questions whose names have this text',
    set: 'main, the default, or held-out, which checks a result and is never tuned against',
    profiles: 'a folder for CPU profiles of the logs service, one folder a phase',
  },
  async run({ lab, report, sizes: { lines, rounds, idleSeconds }, options }) {
    const { only = '', profiles } = options;
    const set = SETS[options.set ?? 'main'];
    ok(set, `--set must be one of ${Object.keys(SETS).join(', ')}.`);
    const parts = options.parts?.split(',') ?? PARTS;
    for (const part of parts)
      ok([...PARTS, 'intake'].includes(part), `--parts: ${part} is none of ${PARTS.join(', ')}.`);
    const questions = Object.entries(set.questions).filter(([name]) =>
      name.toLowerCase().includes(only.toLowerCase()),
    );
    ok(questions.length > 0, `--only: no question has "${only}" in its name.`);

    const span = Math.ceil((lines * GAP_MS) / 1000) * 1000;
    const start = Math.floor((Date.now() - span) / 60_000) * 60_000;
    const events = () =>
      batches(
        containerEvents(set.services, { seed: 1, startAt: start, gapMs: GAP_MS }),
        lines,
        LINES_A_BATCH,
      );

    const program = parts.includes('peer') ? process.env.BENCH_VICTORIALOGS : undefined;
    if (parts.includes('peer') && !program) report.leftOut('VictoriaLogs', 'BENCH_VICTORIALOGS is not set');
    const peer = program ? await VictoriaLogs.start(lab, program) : undefined;
    const peerCosts = peer && { cpuMs: await peer.takeIn(events()), bytes: await peer.storedBytes() };
    const examiner = new Examiner(Object.fromEntries(questions), { start, end: start + span, lines }, peer);

    const table = (title: string) => {
      progress(title);
      report.table(title, peer && 'VictoriaLogs');
    };
    const costRow = (measure: string, kind: 'cpuMs' | 'bytes', ours: number, bound: number, more = '') => {
      const format = (total: number) =>
        kind === 'bytes' ? count(total / lines) : `${count((total * 1000) / lines)} µs`;
      const theirs = peerCosts?.[kind];
      const beside = theirs !== undefined && {
        theirs: format(theirs),
        target: atMost(ours / theirs, bound, times),
      };
      report.row({ measure, ours: format(ours) + more, ...beside });
    };
    const memoryRow = (service: LogsService) =>
      report.row({
        measure: "The logs replica's peak memory",
        ours: '',
        target: under(service.peakBytes(), MAX_MEMORY, megabytes),
      });
    const askWarm = async (service: LogsService) => {
      const timings = new Map<string, Round[]>();
      for (const name of examiner.names) {
        const runs = [];
        for (let turn = 0; turn < WARM_UP_ROUNDS + rounds; turn++)
          runs.push(await examiner.ask(service, name, turn));
        timings.set(name, runs.slice(WARM_UP_ROUNDS));
      }
      return timings;
    };

    if (parts.some((part) => ['intake', 'questions', 'restart'].includes(part)))
      await lab.part(async (part) => {
        const service = await LogsService.start(part, 'intake', profiles);
        table(`${count(lines)} container lines in Redis`);
        const { cpuMs, redisCpuMs, pushedBytes } = await service.takeIn(events(), idleSeconds);
        costRow(
          "Intake CPU a line, with Redis's",
          'cpuMs',
          cpuMs,
          1.5,
          ` (Redis ${count((redisCpuMs * 1000) / lines)})`,
        );
        costRow(
          'Bytes a line',
          'bytes',
          await service.storedBytes(),
          1,
          ` of ${count(pushedBytes / lines)} posted`,
        );
        if (parts.includes('questions')) {
          if (profiles) await service.restart('questions');
          reportTimes(report, await askWarm(service), { mean: 0.5, worst: 2 });
        }
        memoryRow(service);
        if (!parts.includes('restart')) return;

        table('Each question once, just after a restart of both');
        const timings = new Map(examiner.names.map((name) => [name, [] as Round[]]));
        for (let restart = 0; restart < RESTARTS; restart++) {
          await Promise.all([service.restart('restart'), peer?.restart()]);
          for (const [name, runs] of timings) runs.push(await examiner.ask(service, name, restart));
        }
        reportTimes(report, timings, { mean: 2 });
      });

    if (parts.includes('history'))
      await lab.part(async (part) => {
        const clickHouse = await startClickHouse(part);
        const service = await LogsService.start(part, 'history-intake', profiles, clickHouse.env);
        table('From ClickHouse alone');
        const { cpuMs } = await service.takeIn(events(), idleSeconds);
        costRow("CPU a line for intake and the copy, without ClickHouse's", 'cpuMs', cpuMs, 3);
        await service.restart('history-questions', { LOG_MAX_AGE: '1s' });
        costRow('Bytes a line in ClickHouse', 'bytes', await clickHouse.storedBytes(), 2);
        await until('retention to empty Redis', async () => (await service.totals()).lines === 0, {
          everyMs: 250,
        });
        reportTimes(report, await askWarm(service), { mean: 4, worst: 20 });
        memoryRow(service);
      });

    const faults = [...examiner.faults].map(([name, fault]) => `${name}: ${fault}`);
    ok(faults.length === 0, `Our answers differ from VictoriaLogs'.\n${faults.join('\n')}`);
    if (parts.every((part) => part === 'intake' || part === 'peer')) return;
    ok(
      examiner.unanswered.length === 0,
      `Use more lines. Nothing was found by: ${examiner.unanswered.join('; ')}`,
    );
    report.note(
      peer
        ? 'Every answer was checked against that of VictoriaLogs.'
        : 'No answer was checked, because VictoriaLogs did not run.',
    );
  },
});
