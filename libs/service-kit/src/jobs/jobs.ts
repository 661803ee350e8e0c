import type { DiscoveryService } from '@nestjs/core';
import type { SchedulerRegistry } from '@nestjs/schedule';
import type { Counter } from 'prom-client';
import type { Metrics } from '../health/metrics.js';
import type { Logger } from '../runtime/logger.js';
import { JobRunner, tickInterval, type Job } from './job-runner.js';
import type { Leases } from './leases.js';
import { attachRunners } from './scheduled-job.js';

/** Starts, measures and stops the scheduled jobs of a process. */
export class Jobs {
  private readonly runners: JobRunner[] = [];
  private readonly runs: Counter;
  private readonly lastLengths = new Map<string, number>();
  private readonly added: Job[] = [];

  constructor(
    private readonly leases: Leases,
    private readonly logger: Logger,
    metrics: Metrics,
  ) {
    // The label is `task` because Prometheus keeps `job` for itself.
    this.runs = metrics.counter('bls_job_runs_total', 'Runs of scheduled jobs', 'task', 'outcome');
    metrics.gauge('bls_job_last_run_seconds', 'How long the last run of a job took', () =>
      [...this.lastLengths].map(([task, value]) => ({ labels: { task }, value })),
    );
  }

  /** For a job whose interval is known only at start-up. Declare any other with `@ScheduledJob`. */
  add(job: Job): void {
    this.added.push(job);
  }

  /** Call this once the server listens, because a job may call a service of the same process. */
  start(discovery: DiscoveryService, scheduler: SchedulerRegistry): void {
    for (const { instance } of discovery.getProviders())
      if (instance instanceof Object) attachRunners(instance as object, (job) => this.createRunner(job));
    for (const job of this.added) {
      const runner = this.createRunner(job);
      scheduler.addInterval(
        job.name,
        setInterval(() => runner.tick(), tickInterval(job)),
      );
    }
    for (const runner of this.runners) runner.tick();
  }

  /** Waits for running jobs and gives up their leases. Nest clears the timers when it closes. */
  async stop(): Promise<void> {
    await Promise.all(this.runners.map((runner) => runner.stop()));
  }

  private createRunner(job: Job): JobRunner {
    // Prometheus sees no increase in a series that appears with its first count.
    this.runs.inc({ task: job.name, outcome: 'failed' }, 0);
    const runner = new JobRunner(job, this.leases, this.logger, (outcome, length) => {
      this.runs.inc({ task: job.name, outcome });
      this.lastLengths.set(job.name, length / 1000);
    });
    this.runners.push(runner);
    return runner;
  }
}
