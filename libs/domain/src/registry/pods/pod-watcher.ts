import type { PodWarning, WorkloadKind } from '@bls/protocol';
import {
  ClusterWatcher,
  selects,
  timestampOf,
  type ClusterWatcherParts,
  type Controller,
  type DiscoverySettings,
  type PodEvent,
} from '../../kubernetes/index.js';
import type { RoutingRules } from '../../logs/index.js';
import { discoveredWorkload, type DiscoveredWorkload } from '../workloads/discovered-workload.js';
import { discoveredPod, MAX_MESSAGE, type DiscoveredPod } from './discovered-pod.js';

const WORKLOADS = ['deployments', 'statefulsets', 'daemonsets'] as const;

type WorkloadResource = (typeof WORKLOADS)[number];
type Warning = { podUid?: string; warning: PodWarning };
type Items = { pods: DiscoveredPod; events: Warning } & Record<WorkloadResource, DiscoveredWorkload>;

/** What one replica knows of the cluster at one moment. */
export type ClusterView = NonNullable<ReturnType<PodWatcher['view']>>;

/** Every replica watches, so the one that takes the lease over already knows the cluster. */
export class PodWatcher extends ClusterWatcher<Items> {
  constructor({ routing, ...parts }: ClusterWatcherParts & { routing: RoutingRules }) {
    const workload =
      (kind: WorkloadKind) =>
      (controller: Controller, { labels, labelSelector }: DiscoverySettings) =>
        selects(labelSelector, controller.spec.template.metadata?.labels) &&
        !controller.metadata?.deletionTimestamp
          ? discoveredWorkload(kind, controller, { routing, labels })
          : null;
    super(parts, {
      pods: (pod, { labels }) => discoveredPod(pod, { routing, labels }),
      deployments: workload('Deployment'),
      statefulsets: workload('StatefulSet'),
      daemonsets: workload('DaemonSet'),
      events: warningOf,
    });
  }

  /** Null while discovery is off. */
  view() {
    this.followSettings();
    const { api, watches } = this;
    if (!api) return null;
    const behind = watches.filter(({ isCurrent }) => !isCurrent);
    const needed = behind.filter(
      ({ selection: { resource }, isForbidden }) =>
        resource === 'pods' || (resource !== 'events' && !isForbidden),
    );
    const namespacesOf = (some: typeof watches) => new Set(some.map(({ selection }) => selection.namespace));
    const [watched, stale] = [namespacesOf(watches), namespacesOf(needed)];
    // When pods cannot be watched, the other failures in that namespace say nothing new.
    const blind = namespacesOf(needed.filter(({ selection }) => selection.resource === 'pods'));
    const told = behind.filter(
      ({ selection }) => selection.resource === 'pods' || !blind.has(selection.namespace),
    );
    return {
      objects: () => ({
        pods: this.itemsOf('pods'),
        workloads: WORKLOADS.flatMap((resource) => this.itemsOf(resource)),
        warnings: this.itemsOf('events'),
      }),
      knowledgeOf(namespace: string) {
        const scope = watched.has(null) ? null : namespace;
        return stale.has(scope) ? 'stale' : watched.has(scope) ? 'current' : 'unwatched';
      },
      /** One for each watch that a status needs and that is not current; null while it has not failed yet. */
      gaps: told.filter((watch) => needed.includes(watch)).map(({ fault }) => fault),
      /** What the registry goes on without: workloads that it may not read, and events. */
      lacks: told.flatMap((watch) => (needed.includes(watch) ? [] : (watch.fault ?? []))),
      /** These stay the same until anything above changes. */
      identity: [api, JSON.stringify(watches.map((watch) => [watch.changes, watch.isCurrent, watch.fault]))],
    };
  }
}

function warningOf(event: PodEvent): Warning {
  const { metadata, involvedObject, reason = '', message = '', count, lastTimestamp, series } = event;
  const at = timestampOf(series?.lastObservedTime ?? lastTimestamp ?? metadata?.creationTimestamp);
  const warning = { at, reason, message: message.slice(0, MAX_MESSAGE), count: series?.count ?? count ?? 1 };
  return { podUid: involvedObject.uid, warning };
}
