import { ok } from 'node:assert';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  LOG_LEVELS,
  type HistoryReport,
  type LogAggregate,
  type LogHistogram,
  type LogsPage,
  type LogStats,
} from '@bls/protocol';
import type { ContainerEvent } from '../data/containers.js';
import { ship } from '../data/shippers.js';
import {
  peakResidentBytes,
  startRedis,
  startService,
  timed,
  until,
  type BenchRedis,
  type BenchService,
  type Lab,
  type Process,
} from '../harness/index.js';
import { heldBytes, INDEXED } from '../logs/corpus.js';
import { keyOf, type Answer, type Asked } from './question.js';

const BATCHES_BETWEEN_CHECKS = 10;
const MAX_BACKLOG = 50_000;
/** Background work counts as over when it has taken less than this share of a core for a while. */
const IDLE_SHARE = 0.04;
/** The profiler takes CPU even while nothing else does. */
const IDLE_SHARE_WITH_PROFILER = 0.3;
const PATIENCE = { seconds: 3600, everyMs: 250 };

/** A logs replica with default settings but for its limits, and a Redis of its own. */
export class LogsService {
  private earlierPeak = 0;

  private constructor(
    private readonly redis: BenchRedis,
    private service: BenchService,
    private readonly start: (phase: string, env?: object) => Promise<BenchService>,
    private readonly idleShare: number,
  ) {}

  /** Each start has the name of a phase, which is its folder under `profiles`. */
  static async start(
    lab: Lab,
    phase: string,
    profiles?: string,
    settings: object = {},
  ): Promise<LogsService> {
    const redis = await startRedis(lab);
    const start = (name: string, env?: object) =>
      startService(lab, 'logs', redis, {
        env: { ...INDEXED, ...settings, ...env },
        profiles: profiles && join(profiles, name),
      });
    return new LogsService(
      redis,
      await start(phase),
      start,
      profiles ? IDLE_SHARE_WITH_PROFILER : IDLE_SHARE,
    );
  }

  get processes(): Process[] {
    return [this.service, this.redis];
  }

  async restart(phase: string, env?: object): Promise<void> {
    this.earlierPeak = this.peakBytes();
    await this.service.stop();
    this.service = await this.start(phase, env);
  }

  /** The most memory that the replica has had, over all its starts. */
  peakBytes(): number {
    return Math.max(this.earlierPeak, peakResidentBytes(this.service));
  }

  storedBytes(): Promise<number> {
    return heldBytes(this.redis, 'bls:*');
  }

  async totals(): Promise<LogStats['totals']> {
    return (await this.service.api.get<LogStats>('/api/logs/stats')).totals;
  }

  /** Ends when the lines are stored and copied to history, and the replica has been idle for `idleSeconds`. */
  async takeIn(batches: Iterable<ContainerEvent[]>, idleSeconds: number) {
    const { api } = this.service;
    const isCopied = async () =>
      (await api.get<HistoryReport>('/api/logs/history')).projects.every(({ waiting }) => waiting === 0);
    const isIdle = async () =>
      (await timed(() => sleep(idleSeconds * 1000), this.processes)).cpuMs <
      idleSeconds * 1000 * this.idleShare;
    let [sent, pushedBytes] = [0, 0];
    const work = async () => {
      for (const events of batches) {
        pushedBytes += await ship(api, events);
        if (++sent % BATCHES_BETWEEN_CHECKS === 0)
          await until('intake', async () => (await this.totals()).backlog < MAX_BACKLOG, PATIENCE);
      }
      const isOver = async () =>
        (await isIdle()) && (await this.totals()).backlog === 0 && (await isCopied());
      await until('the end of intake', isOver, PATIENCE);
    };
    const inRedis = await timed(() => timed(work, this.processes), [this.redis]);
    return { cpuMs: inRedis.answer.cpuMs, redisCpuMs: inRedis.cpuMs, pushedBytes };
  }

  /** A histogram's answer also gives the step that the service chose. */
  async ask(asked: Asked): Promise<{ answer: Answer; step?: number }> {
    const { project, from, to, query, by = [], stat = 'count', stepSeconds } = asked;
    const get = async <T extends { unfinished: boolean }>(path: string, more?: object) => {
      const body = await this.service.api.get<T>(path, { project, from, to: to && to - 1, query, ...more });
      ok(!body.unfinished, `The answer to ${JSON.stringify(asked)} is unfinished.`);
      return body;
    };
    const answerOf = (figures: [string, number | null][]) =>
      Object.fromEntries(figures.flatMap(([key, figure]) => (figure ? [[key, figure]] : [])));

    if (asked.answer === 'lines') {
      const { logs } = await get<LogsPage>('/api/logs', { limit: 100 });
      const answer: Answer = {};
      for (const key of logs.map(({ timestamp }) => keyOf(Date.parse(timestamp))))
        answer[key] = (answer[key] ?? 0) + 1;
      return { answer };
    }
    if (asked.answer === 'histogram') {
      const { step, buckets } = await get<LogHistogram>('/api/logs/histogram');
      return {
        step,
        answer: answerOf(
          buckets.flatMap((bucket) =>
            LOG_LEVELS.map((level): [string, number] => [keyOf(bucket.start, level), bucket[level]]),
          ),
        ),
      };
    }
    const step = stepSeconds && `${stepSeconds}s`;
    const { groups } = await get<LogAggregate>('/api/logs/aggregate', { by, stat, step, limit: 1000 });
    return {
      answer: answerOf(
        groups.map(({ start, key, values }) => [
          keyOf(start, ...by.map((field) => key[field])),
          values[stat] ?? null,
        ]),
      ),
    };
  }
}
