import { Worker } from 'node:worker_threads';
import { crc32 } from 'node:zlib';
import {
  searchBusy,
  type BlockBytes,
  type Scanner,
  type ScanResult,
  type ScanSource,
  type ScanTask,
  type SearchBudget,
} from '@bls/domain';
import { minBy } from 'es-toolkit';
import { connect, type ThreadSide } from './thread-calls.js';

const MAX_SCANS_UNDER_WAY = 256;
/** Of the cache. Rules and gates read only the newest lines. */
const JUDGE_SHARE = 1 / 8;
/**
 * This many neighbouring lines share a thread, so that a merged block replaces its parts in the cache.
 * With many more, whole projects would go to one thread, and overfill its share of the cache.
 */
const STRIPE_LINES = 2 ** 15;

export interface ThreadOptions {
  store: BlockBytes;
  threads: number;
  cacheBytes: number;
  worker?: URL;
}

/** Searches on threads of their own, so that a heavy search holds up neither probes nor rules and gates. */
export class ThreadScanner implements Scanner {
  private readonly searchers: ScanThread[];
  private readonly judge: ScanThread;
  private underWay = 0;

  constructor({ threads, cacheBytes, ...options }: ThreadOptions) {
    const share = (cacheBytes * (1 - JUDGE_SHARE)) / threads;
    this.searchers = Array.from({ length: threads }, () => new ScanThread({ ...options, cacheBytes: share }));
    this.judge = new ScanThread({ ...options, cacheBytes: cacheBytes * JUDGE_SHARE });
  }

  /** So that the first search does not wait for them. */
  start(): void {
    for (const thread of this.searchers) thread.start();
  }

  async scan(task: ScanTask, { options }: SearchBudget): Promise<ScanResult> {
    if (options.isJudge) return this.judge.scan(task);
    if (this.underWay >= MAX_SCANS_UNDER_WAY && !options.mustFinish) throw searchBusy();

    const shares = new Map<ScanThread, number[]>();
    task.sources.forEach((source, at) => {
      const thread = this.threadFor(source);
      if (!shares.get(thread)?.push(at)) shares.set(thread, [at]);
    });
    const whole: ScanResult = { runs: [], partials: [] };
    const ask = async ([thread, indexes]: [ScanThread, number[]]) => {
      const { runs, partials } = await thread.scan({
        ...task,
        sources: indexes.flatMap((at) => task.sources[at] ?? []),
      });
      indexes.forEach((at, nth) => (whole.runs[at] = runs[nth]));
      whole.partials.push(...partials);
    };
    this.underWay++;
    await Promise.all([...shares].map(ask)).finally(() => this.underWay--);
    return whole;
  }

  async close(): Promise<void> {
    await Promise.all([...this.searchers, this.judge].map((thread) => thread.close()));
  }

  /** A block always goes to the same thread, which has its columns in its cache. Other lines go to the least busy. */
  private threadFor(source: ScanSource): ScanThread {
    if (!('block' in source)) return minBy(this.searchers, ({ underWay }) => underWay) as ScanThread;
    const stripe = Math.floor(source.block.first / STRIPE_LINES);
    return this.searchers[(stripe + crc32(source.project)) % this.searchers.length] as ScanThread;
  }
}

class ScanThread {
  underWay = 0;
  private running: { worker: Worker; remote: ThreadSide } | undefined;

  constructor(private readonly options: Omit<ThreadOptions, 'threads'>) {}

  /** A thread that dies fails its scans with the cause, and the next scan starts another. */
  start(): ThreadSide {
    if (this.running) return this.running.remote;
    const { store, cacheBytes, worker: file = new URL('./scan.worker.js', import.meta.url) } = this.options;
    const worker = new Worker(file, { workerData: { cacheBytes } });
    const remote = connect<ThreadSide, BlockBytes>(worker, {
      summaries: (...args) => store.summaries(...args),
      data: (...args) => store.data(...args),
    });
    let cause: unknown;
    worker.on('error', (error) => (cause = error));
    worker.on('exit', () => {
      this.running = undefined;
      remote.$close(new Error('A search thread has ended.', { cause }));
    });
    this.running = { worker, remote };
    return remote;
  }

  scan(task: ScanTask): Promise<ScanResult> {
    this.underWay++;
    return this.start()
      .scan(task)
      .finally(() => this.underWay--);
  }

  async close(): Promise<void> {
    await this.running?.worker.terminate();
  }
}
