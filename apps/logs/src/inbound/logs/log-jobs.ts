import {
  INTAKE_POLL,
  MINUTE,
  SECOND,
  type IntakeRounds,
  type LogDiscovery,
  type LogRetention,
  type QueueWatch,
} from '@bls/domain';
import type { Jobs, Kit } from '@bls/service-kit';
import { Gauge } from 'prom-client';

export function addIntakeJobs(
  jobs: Jobs,
  rounds: IntakeRounds,
  retention: LogRetention,
  discovery: LogDiscovery,
) {
  jobs.add({ name: 'logs:intake', every: INTAKE_POLL, replicas: 'each', run: (stop) => rounds.run(stop) });
  jobs.add({ name: 'logs:retention', every: SECOND, replicas: 'one', run: () => retention.enforce() });
  jobs.add({
    name: 'logs:discovery',
    every: SECOND,
    replicas: 'one',
    run: (stop) => discovery.findLists(stop),
  });
  jobs.add({
    name: 'logs:recovery',
    every: 30 * MINUTE,
    replicas: 'one',
    run: (stop) => discovery.findStored(stop),
  });
}

export function watchQueues({ jobs, health, metrics }: Kit, watch: QueueWatch): void {
  jobs.add({ name: 'logs:queues', every: 3 * SECOND, replicas: 'each', run: () => watch.measure() });
  health.add('logQueues', () => {
    const { figures, limit } = watch;
    const message = figures.overLimit > 0 ? 'a log queue is longer than LOG_QUEUE_LIMIT' : undefined;
    return Promise.resolve({ status: message ? 'down' : 'up', message, ...figures, limit });
  });
  const backlog: Gauge = new Gauge({
    name: 'bls_log_backlog_lines',
    help: 'Log lines that wait for intake',
    registers: [metrics],
    collect: () => backlog.set(watch.figures.backlog),
  });
}
