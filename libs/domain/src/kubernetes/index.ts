export { clusterFinding, ClusterWatcher, type ClusterWatcherParts } from './cluster-watcher.js';
export { selects } from './label-selector.js';
export * from './objects.js';
export type * from './ports.js';
