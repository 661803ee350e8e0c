import {
  MINUTE,
  NEW_ERROR_RULE,
  projectLabels,
  type ProjectSnapshot,
  prometheusLabels,
  type StateRepository,
  type AlertFailure,
  type LogRules,
  deliveriesIn,
} from '@bls/domain';
import { PROJECT_STATUSES, type LogRuleStatus, type Project } from '@bls/protocol';
import type { Metrics } from '@bls/service-kit';
import { sumBy } from 'es-toolkit';

const PROJECT_GAUGES: [name: string, help: string, read: (project: Project) => number | boolean][] = [
  ['up', 'Whether it is not offline', ({ status }) => status !== 'offline'],
  ['degraded', 'Whether some, but too few, instances are online', ({ status }) => status === 'degraded'],
  ['stale', 'Whether its status is only the last known, with its pods unwatched', ({ stale }) => !!stale],
  ['silenced', 'Whether an operator has silenced its alerts', ({ silence }) => silence !== undefined],
  ['instances_online', 'Instances online', onlineIn],
  ['replicas_wanted', 'The replicas that its workloads want', (project) => replicas(project).wanted],
  ['replicas_ready', 'The Ready replicas of its workloads', (project) => replicas(project).ready],
  ['restarts', 'Restarts of the containers of its listed pods', restartsIn],
  ['last_seen_timestamp_seconds', 'When its newest heartbeat came', ({ lastSeenAt }) => lastSeenAt / 1000],
];

/** Gives the functions that count the registry's work. */
export function registryCounters(metrics: Metrics) {
  const heartbeats = metrics.counter('bls_heartbeats_total', 'Entries folded by this replica', 'outcome');
  const deliveries = metrics.counter(
    'bls_alert_deliveries_total',
    'Attempts to deliver an alert',
    'channel',
    'outcome',
  );
  const onFolded = ({ accepted = 0, rejected = 0 }) => {
    heartbeats.inc({ outcome: 'accepted' }, accepted);
    heartbeats.inc({ outcome: 'rejected' }, rejected);
  };
  const onAttempt = (channel: string, failure: AlertFailure | null) =>
    deliveries.inc({ channel, outcome: failure ? 'failed' : 'delivered' });
  onFolded({});
  return { onFolded, onAttempt };
}

export function addProjectGauges(metrics: Metrics, snapshot: ProjectSnapshot, repository: StateRepository) {
  const projects = () => [...snapshot.version.byName.values()].map(({ project }) => project);

  for (const [name, help, read] of PROJECT_GAUGES) {
    metrics.gauge(`bls_project_${name}`, help, () =>
      projects().map((project) => ({
        labels: labelsOf(project.projectName, project.labels),
        value: read(project),
      })),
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
  const pending = () => deliveriesIn(repository.state).filter(({ state }) => state === 'pending').length;
  metrics.gauge('bls_alerts_pending', 'Alert messages that wait for delivery', pending);
}

export function addRuleGauges(metrics: Metrics, rules: LogRules, repository: StateRepository): void {
  const gauge = (name: string, help: string, read: (status: LogRuleStatus) => boolean | null) =>
    metrics.gauge(`bls_log_alert_${name}`, help, () =>
      rules.statuses().flatMap((status) => {
        const { project, rule } = status;
        const own = projectLabels(repository.state, project);
        const labels = { ...labelsOf(project, own), rule: rule?.name ?? NEW_ERROR_RULE };
        const value = read(status);
        return value === null ? [] : { labels, value };
      }),
    );
  gauge('firing', 'Whether a rule fires. Absent while it cannot be judged', ({ rule, state }) =>
    rule && state !== 'unknown' ? state === 'firing' : null,
  );
  gauge('unknown', 'Whether a rule cannot be judged', ({ state }) => state === 'unknown');
  gauge('silenced', "Whether a rule's project is silenced", ({ silenced }) => silenced);
}

function labelsOf(project: string, labels: Project['labels']): Record<string, string> {
  return { ...prometheusLabels(labels), project };
}

function onlineIn({ instances }: Project): number {
  return instances.filter(({ status }) => status === 'online').length;
}

function restartsIn({ instances }: Project): number {
  return sumBy(instances, ({ pod }) => pod?.restarts ?? 0);
}

function replicas(project: Project): { wanted: number; ready: number } {
  const { workloads = [] } = project.kubernetes ?? {};
  if (workloads.length === 0) return { wanted: project.minInstances, ready: onlineIn(project) };
  return { wanted: sumBy(workloads, ({ wanted }) => wanted), ready: sumBy(workloads, ({ ready }) => ready) };
}
