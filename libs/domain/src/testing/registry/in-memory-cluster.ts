import type {
  ClusterApi,
  ClusterFailure,
  ClusterObject,
  ClusterSelection,
  Resource,
  WatchListener,
} from '../../kubernetes/index.js';

/** Without a kind it is a pod. */
type Stored = ClusterObject & { kind?: string };

interface Change {
  kind: 'changed' | 'deleted';
  object: Stored;
}

interface OpenWatch {
  tell(change: Change, version: number): void;
  end(failure: ClusterFailure | null): void;
}

/** An API server. A label selector is one `name=value`. */
export class InMemoryCluster {
  pageSize = 2;
  lists = 0;
  /** Decides for each call whether it fails. */
  failureOf: (verb: 'list' | 'watch', namespace: string | null, resource: Resource) => ClusterFailure | null =
    () => null;

  openLog: ClusterApi['openLog'] = () => Promise.resolve({ kind: 'not-found', message: 'No kubelet runs.' });

  private readonly objects = new Map<string, Stored>();
  private readonly changes: Change[] = [];
  private readonly watches = new Set<OpenWatch>();
  private oldestVersion = 0;

  put(object: Stored): void {
    const before = this.objects.get(keyOf(object));
    if (before && before.metadata?.uid !== object.metadata?.uid)
      this.record({ kind: 'deleted', object: before });
    this.objects.set(keyOf(object), object);
    this.record({ kind: 'changed', object });
  }

  delete(object: Stored): void {
    this.objects.delete(keyOf(object));
    this.record({ kind: 'deleted', object });
  }

  endWatches(failure: ClusterFailure | null = null): void {
    for (const watch of this.watches) watch.end(failure);
  }

  /** A watch from any earlier version is refused from now on. */
  forgetChanges(): void {
    this.oldestVersion = this.changes.length;
  }

  connect(): ClusterApi {
    const own = new Set<OpenWatch>();
    return {
      list: (selection, page = '0') => {
        const failure = this.failureOf('list', selection.namespace, selection.resource);
        if (failure) return Promise.resolve(failure);
        if (page === '0' && selection.resource === 'pods') this.lists++;
        const all = [...this.objects.values()].filter((object) => fits(object, selection));
        const end = Number(page) + this.pageSize;
        const next = end < all.length ? String(end) : undefined;
        return Promise.resolve({
          kind: 'page',
          items: all.slice(Number(page), end),
          next,
          version: String(this.changes.length),
        });
      },
      watch: (selection, version, listener) => this.watch(selection, Number(version), listener, own),
      openLog: (request) => this.openLog(request),
      close: () => own.forEach((watch) => watch.end(null)),
    };
  }

  private watch(
    selection: ClusterSelection,
    from: number,
    listener: WatchListener,
    own: Set<OpenWatch>,
  ): Promise<ClusterFailure | null> {
    return new Promise((resolve) => {
      const failure = this.failureOf('watch', selection.namespace, selection.resource);
      if (failure) return resolve(failure);
      listener.opened();
      if (from < this.oldestVersion) return resolve({ kind: 'expired', message: 'too old resource version' });
      const watch: OpenWatch = {
        tell({ kind, object }, version) {
          if (fits(object, selection)) listener[kind](object);
          listener.reached(String(version));
        },
        end: (ending) => {
          for (const watches of [own, this.watches]) watches.delete(watch);
          resolve(ending);
        },
      };
      for (const watches of [own, this.watches]) watches.add(watch);
      this.changes.slice(from).forEach((change, index) => watch.tell(change, from + index + 1));
    });
  }

  private record(change: Change): void {
    this.changes.push(change);
    for (const watch of this.watches) watch.tell(change, this.changes.length);
  }
}

function keyOf({ kind, metadata }: Stored): string {
  return `${kind}/${metadata?.namespace}/${metadata?.name}`;
}

function fits(
  { kind = 'Pod', metadata }: Stored,
  { resource, namespace, labelSelector }: ClusterSelection,
): boolean {
  const labels = Object.entries(metadata?.labels ?? {}).map((label) => label.join('='));
  return (
    resource === `${kind.toLowerCase()}s` &&
    (namespace === null || namespace === metadata?.namespace) &&
    (!labelSelector || labels.includes(labelSelector))
  );
}
