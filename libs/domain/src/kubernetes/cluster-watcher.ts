import { finding, type Finding } from '@bls/protocol';
import type { Resources } from './objects.js';
import type { ClusterApi, ClusterFault, ClusterObject, DiscoverySettings, Resource } from './ports.js';
import { ResourceWatch, type WatchLimits } from './resource-watch.js';

export interface ClusterWatcherParts extends WatchLimits {
  /** Undefined while nothing is to be watched. */
  settings: () => DiscoverySettings | undefined;
  connect: (settings: DiscoverySettings) => ClusterApi;
}

/** For each resource to watch, what to keep of an object. Null leaves the object out. */
type Readers<Items> = {
  [R in keyof Items & Resource]: (object: Resources[R], settings: DiscoverySettings) => Items[R] | null;
};

/** Keeps one watch for each resource and namespace, as the config file says. */
export class ClusterWatcher<Items> {
  /** Undefined while nothing is to be watched. */
  api: ClusterApi | undefined;
  watches: ResourceWatch[] = [];
  private settingsText: string | undefined;

  constructor(
    private readonly parts: ClusterWatcherParts,
    private readonly readers: Readers<Items>,
  ) {}

  /** Begins the watches that are due. Resolves when those have ended. */
  async resume(): Promise<void> {
    this.followSettings();
    await Promise.all(this.watches.map((watch) => watch.resume()));
  }

  close(): void {
    this.api?.close();
  }

  itemsOf<R extends keyof Items>(resource: R): Items[R][] {
    return this.watches.flatMap(({ selection, isForbidden, items }) =>
      selection.resource === resource && !isForbidden ? ([...items.values()] as Items[R][]) : [],
    );
  }

  followSettings(): void {
    const settings = this.parts.settings();
    const text = JSON.stringify(settings);
    if (text === this.settingsText) return;
    this.close();
    this.settingsText = text;
    const api = (this.api = settings && this.parts.connect(settings));
    this.watches = [];
    if (!api || !settings) return;
    type Reader = (object: ClusterObject, settings: DiscoverySettings) => unknown;
    for (const [resource, read] of Object.entries(this.readers) as [Resource, Reader][]) {
      // The selector picks pods, and a workload need not have the labels of its pods.
      const labelSelector = resource === 'pods' ? settings.labelSelector : undefined;
      for (const namespace of new Set(settings.namespaces ?? [null])) {
        const selection = { resource, namespace, labelSelector };
        this.watches.push(new ResourceWatch(api, selection, (object) => read(object, settings), this.parts));
      }
    }
  }
}

/** What the doctor says of a call that the API server refused or did not answer, and of what is `lost` by it. */
export function clusterFinding(
  fault: ClusterFault,
  lost: 'status' | 'workloads' | 'warnings' | 'logs',
): Finding {
  const severity = lost === 'status' || lost === 'logs' ? 'error' : 'warning';
  return { ...finding(severity, 'kubernetes', fault, lost), check: `kubernetes-${fault.kind}` };
}
