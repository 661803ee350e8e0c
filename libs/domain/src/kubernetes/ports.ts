import type { Resources, Pod } from './objects.js';

export type Resource = keyof Resources;
export type ClusterObject = Pick<Pod, 'metadata'>;

/** The `kubernetes` section of the config file. */
export interface DiscoverySettings {
  /** Absent for every namespace. */
  namespaces?: string[];
  labelSelector?: string;
  /** Absent inside the cluster. Several files are separated as in `KUBECONFIG`. */
  kubeconfig?: string;
  context?: string;
  labels?: string[];
  logs?: boolean;
}

export interface ClusterSelection {
  resource: Resource;
  /** Null for every namespace. */
  namespace: string | null;
  labelSelector?: string;
}

export interface ClusterFailure {
  /** `expired`: the server no longer has the changes since that version, or that page. */
  kind:
    | 'expired'
    | 'unauthorized'
    | 'forbidden'
    | 'invalid'
    | 'not-found'
    | 'unreachable'
    | 'kubeconfig'
    | 'too-many';
  message: string;
}

export interface ClusterFault extends ClusterFailure {
  verb: 'list' | 'watch' | 'get';
  resource: string;
  namespace: string | null;
}

export interface ObjectPage {
  kind: 'page';
  items: ClusterObject[];
  /** Asks for the next page; absent on the last. */
  next?: string;
  /** A watch goes on from here. */
  version: string;
}

export interface WatchListener {
  /** The server has accepted the watch. */
  opened(): void;
  changed(object: ClusterObject): void;
  deleted(object: ClusterObject): void;
  /** Every change up to this version has been told. */
  reached(version: string): void;
}

export interface ContainerLogRequest {
  namespace: string;
  pod: string;
  container: string;
  /** The run before the latest restart. Otherwise the current run is followed until it ends. */
  previous: boolean;
  /** In whole seconds. */
  sinceTime: string;
}

export interface ContainerLog {
  kind: 'log';
  /** Each line begins with its time and a space. A stream that is cut just ends. */
  chunks: AsyncIterable<string>;
  close(): void;
}

/** A cluster's API server. A failed call is a value. */
export interface ClusterApi {
  list(selection: ClusterSelection, page?: string): Promise<ObjectPage | ClusterFailure>;
  /** Tells of the changes since a version. It ends within seconds, with null when nothing went wrong. */
  watch(
    selection: ClusterSelection,
    version: string,
    listener: WatchListener,
  ): Promise<ClusterFailure | null>;
  openLog(request: ContainerLogRequest): Promise<ContainerLog | ClusterFailure>;
  /** Ends the calls under way. */
  close(): void;
}
