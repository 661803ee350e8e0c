import { finding, MINUTE, projectFinding, SECOND, type Finding } from '@bls/protocol';
import {
  clusterFinding,
  ClusterWatcher,
  type ClusterApi,
  type ClusterFault,
  type ClusterWatcherParts,
} from '../../kubernetes/index.js';
import { messageOf } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import type { IngestReplicas } from '../ingest/ports.js';
import { projectIn, type RoutingRules } from '../ingest/routing.js';
import { ContainerReader, type ContainerReaderParts } from './container-reader.js';
import { podContainers, type PodContainer } from './pod-containers.js';
import type { FollowReport } from './ports.js';

/** Each takes a connection through the API server. */
const MAX_FOLLOWED_CONTAINERS = 200;
const LOOKBACK = 5 * MINUTE;
const RETRY_AFTER_FAULT = 5 * SECOND;

interface ContainerFollowerParts extends ContainerReaderParts, ClusterWatcherParts {
  routing: RoutingRules;
  ingestReplicas: IngestReplicas;
  now: () => Millis;
}

interface Followed {
  reader: ContainerReader;
  hasSlot: boolean;
  isReading?: boolean;
  /** The run whose lines are all stored. */
  drained?: string;
  retryAt?: Millis;
  fault?: ClusterFault;
  unstored?: [project: string, message: string];
}

/** With `kubernetes.logs`, reads the containers' logs through the API server, in place of a shipper. */
export class ContainerFollower {
  readonly watcher: ClusterWatcher<{ pods: PodContainer[] }>;
  private followed = new Map<string, Followed>();

  constructor(private readonly parts: ContainerFollowerParts) {
    const routing = { ...parts.routing, namespacesOf: undefined };
    this.watcher = new ClusterWatcher(parts, { pods: (pod) => podContainers(pod, routing) });
  }

  /** Begins to read the containers that are due, without waiting for them. Null while it is turned off. */
  async resume(): Promise<FollowReport | null> {
    const { api, watches } = this.watcher;
    const containers = this.watcher.itemsOf('pods').flat();
    const earlier = this.followed;
    this.followed = new Map(containers.map(({ id }) => [id, earlier.get(id) ?? this.newEntry()]));
    if (!api) return null;

    let free = MAX_FOLLOWED_CONTAINERS - [...this.followed.values()].filter(({ hasSlot }) => hasSlot).length;
    const leftOut = new Set<string>();
    for (const container of containers) {
      const entry = this.followed.get(container.id);
      if (!entry || entry.drained === container.run) continue;
      const own = this.parts.routing.namespacesOf?.(container.project);
      const project = projectIn(container.names.namespace, container.project, own);
      entry.hasSlot ||= free-- > 0;
      if (!entry.hasSlot) leftOut.add(project);
      else if (!entry.isReading && this.parts.elapsed() >= (entry.retryAt ?? 0))
        void this.read(api, { ...container, project }, entry);
    }

    const entries = [...this.followed.values()];
    const faults = [...watches, ...entries].flatMap(({ fault }) => fault ?? []);
    const report = {
      faults: [...new Map(faults.map((fault) => [`${fault.kind} ${fault.resource}`, fault])).values()],
      unstored: [...new Map(entries.flatMap(({ unstored }) => (unstored ? [unstored] : [])))],
      leftOut: [...leftOut],
    };
    await this.parts.store.saveReport(report);
    return report;
  }

  /** For the doctor of any replica. */
  async findings(isAsked: (project: string) => boolean): Promise<Finding[]> {
    const { store, settings, ingestReplicas } = this.parts;
    if (settings() && !(await ingestReplicas.anyRunning()))
      return [finding('error', 'container-logs-unread')];
    return followFindings(await store.report(), isAsked);
  }

  private newEntry(): Followed {
    return { reader: new ContainerReader(this.parts, this.parts.now() - LOOKBACK), hasSlot: false };
  }

  private async read(api: ClusterApi, container: PodContainer, entry: Followed): Promise<void> {
    const clear = () => (entry.fault = entry.unstored = undefined);
    entry.isReading = true;
    try {
      const outcome = await entry.reader.read(api, container, clear);
      if (outcome === 'drained') Object.assign(entry, { drained: container.run, hasSlot: !container.isDone });
      // The other two mean that the container has yet to start, or that its pod is gone.
      else if (outcome !== 'interrupted' && outcome.kind !== 'invalid' && outcome.kind !== 'not-found')
        entry.fault = { ...outcome, verb: 'get', resource: 'pods/log', namespace: container.names.namespace };
    } catch (error) {
      entry.unstored = [container.project, messageOf(error)];
    } finally {
      entry.isReading = false;
      entry.retryAt = (entry.fault ?? entry.unstored) ? this.parts.elapsed() + RETRY_AFTER_FAULT : undefined;
    }
  }
}

/** Which containers' lines are missing, among the projects that are asked about. */
export function followFindings(
  report: FollowReport | null,
  isAsked: (project: string) => boolean,
): Finding[] {
  const { faults = [], unstored = [], leftOut = [] } = report ?? {};
  const unfollowed = leftOut.filter(isAsked).sort();
  return [
    ...faults.map((fault) => ({ ...clusterFinding(fault, 'logs'), service: 'logs' as const })),
    ...unstored
      .filter(([project]) => isAsked(project))
      .map(([project, message]) => projectFinding('error', 'container-logs-unstored', project, message)),
    ...(unfollowed.length > 0
      ? [finding('warning', 'containers-not-followed', MAX_FOLLOWED_CONTAINERS, unfollowed)]
      : []),
  ];
}
