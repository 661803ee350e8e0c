import { incidentsOf, MINUTE, type AlertFailure, ProjectSnapshot, StateRepository } from '@bls/domain';
import { PROJECT_STATUSES, type Project } from '@bls/protocol';
import { type Metrics } from '@bls/service-kit';

const PROJECT_GAUGES: [name: string, help: string, read: (project: Project) => number | boolean][] = [
  ['up', 'Whether it is not offline', ({ status }) => status !== 'offline'],
  ['degraded', 'Whether some, but too few, instances are online', ({ status }) => status === 'degraded'],
  [
    'stale',
    'Whether its pods cannot be watched, so that its status is the last known',
    ({ stale }) => stale === true,
  ],
  ['silenced', 'Whether an operator has silenced its alerts', ({ silence }) => silence !== undefined],
  [
    'instances_online',
    'Instances online',
    ({ instances }) => instances.filter((i) => i.status === 'online').length,
  ],
  ['last_seen_timestamp_seconds', 'When its newest heartbeat came', ({ lastSeenAt }) => lastSeenAt / 1000],
];

export class RegistryMetrics {
  readonly countFolded: (counts: { accepted: number; rejected: number }) => void;
  readonly countDelivery: (channel: string, failure: AlertFailure | null) => void;

  constructor(metrics: Metrics, snapshot: ProjectSnapshot, repository: StateRepository) {
    const heartbeats = metrics.counter('bls_heartbeats_total', 'Entries folded by this replica', 'outcome');
    const deliveries = metrics.counter(
      'bls_alert_deliveries_total',
      'Attempts to deliver an alert',
      'channel',
      'outcome',
    );
    this.countFolded = ({ accepted, rejected }) => {
      heartbeats.inc({ outcome: 'accepted' }, accepted);
      heartbeats.inc({ outcome: 'rejected' }, rejected);
    };
    this.countDelivery = (channel, failure) =>
      deliveries.inc({ channel, outcome: failure ? 'failed' : 'delivered' });
    this.countFolded({ accepted: 0, rejected: 0 });
    addGauges(metrics, snapshot, repository);
  }
}

function addGauges(metrics: Metrics, snapshot: ProjectSnapshot, repository: StateRepository): void {
  const projects = () => [...snapshot.version.byName.values()].map(({ project }) => project);

  for (const [name, help, read] of PROJECT_GAUGES) {
    metrics.gauge(`bls_project_${name}`, help, () =>
      projects().map((project) => ({ labels: labelsOf(project), value: read(project) })),
    );
  }
  metrics.gauge('bls_projects', 'Projects by status', () =>
    PROJECT_STATUSES.map((status) => ({
      labels: { status },
      value: projects().filter((project) => project.status === status).length,
    })),
  );
  metrics.gauge(
    'bls_heartbeat_flood_per_minute',
    'Heartbeats a minute of each project that floods the list',
    () =>
      repository.state
        .read('floods')
        .filter(({ at }) => repository.now() - at < 2 * MINUTE)
        .map(({ projectName, perMinute }) => ({ labels: { project: projectName }, value: perMinute })),
  );
  metrics.gauge(
    'bls_registry_blind',
    'Whether the project gauges are only the last known',
    () => snapshot.version.stale,
  );
  metrics.gauge(
    'bls_kubernetes_blind',
    'Whether pod discovery is on and some pods cannot be watched',
    () => repository.state.read('cluster')?.current === false,
  );
  metrics.gauge('bls_heartbeat_list_length', 'Entries on the heartbeat list', () => snapshot.listLength);
  metrics.gauge('bls_alerts_pending', 'Alert messages that wait for delivery', () => {
    return [...incidentsOf(repository.state).deliveries.values()].filter(({ state }) => state === 'pending')
      .length;
  });
}

function labelsOf({ projectName, labels }: Project): Record<string, string> {
  const own = Object.entries(labels).map(([name, value]) => [name.replace(/\W/g, '_'), value] as const);
  return { ...Object.fromEntries(own), project: projectName };
}
