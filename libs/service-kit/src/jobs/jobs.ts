import type { SchedulerRegistry } from '@nestjs/schedule';
import { Counter, Gauge, type Registry } from 'prom-client';
import type { Logger } from '../runtime/logger.js';
import { JobRunner, type Job } from './job-runner.js';
import type { Leases } from './leases.js';

export type { Job };

/** The scheduled work of a process. `@Interval` is not used: it overlaps itself and runs on every replica. */
export class Jobs {
  private readonly runners: JobRunner[] = [];
  private readonly runs: Counter<'task' | 'outcome'>;
  private readonly lastLength: Gauge<'task'>;
  private scheduler: SchedulerRegistry | undefined;

  constructor(
    private readonly leases: Leases,
    private readonly logger: Logger,
    metrics: Registry,
  ) {
    // The label is `task` because Prometheus keeps `job` for itself.
    this.runs = new Counter({
      name: 'bls_job_runs_total',
      help: 'Runs of scheduled jobs',
      labelNames: ['task', 'outcome'],
      registers: [metrics],
    });
    this.lastLength = new Gauge({
      name: 'bls_job_last_run_seconds',
      help: 'How long the last run of a job took',
      labelNames: ['task'],
      registers: [metrics],
    });
  }

  add(job: Job): void {
    // Prometheus sees no increase in a series that appears with its first count.
    this.runs.inc({ task: job.name, outcome: 'failed' }, 0);
    this.runners.push(
      new JobRunner(job, this.leases, this.logger, (outcome, length) => {
        this.runs.inc({ task: job.name, outcome });
        this.lastLength.set({ task: job.name }, length / 1000);
      }),
    );
  }

  start(scheduler: SchedulerRegistry): void {
    this.scheduler = scheduler;
    for (const runner of this.runners) {
      scheduler.addInterval(
        runner.job.name,
        setInterval(() => runner.tick(), runner.tickEvery),
      );
      runner.tick();
    }
  }

  /** Waits for running jobs and gives up their leases. */
  async stop(): Promise<void> {
    for (const runner of this.runners) this.scheduler?.deleteInterval(runner.job.name);
    await Promise.all(this.runners.map((runner) => runner.stop()));
  }
}
