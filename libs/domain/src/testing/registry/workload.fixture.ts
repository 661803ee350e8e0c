import { expectedInstances, type Project } from '@bls/protocol';
import { pod, workload } from './pod.fixture.js';
import { runningRegistry } from './registry.fixture.js';
import { HOUR, SECOND } from '../../time/index.js';

export const ALERTED = 50 * SECOND;

/** Plays the controller of one workload, and the kubelet of its pods. */
export function controller(registry, name, options) {
  const { kind = 'Deployment', namespace = 'shop' } = options;
  const iso = (ago = 0) => new Date(registry.clock.time - ago).toISOString();
  const createdAt = iso(options.age ?? 0);
  const pods = new Map();
  let [spec, generation, revision] = [{ replicas: 3, ...options }, 1, 'r1'];
  const publish = (more = {}) => {
    const all = [...pods.values()];
    const [ready, updated] = [
      all.filter((each) => each.ready),
      all.filter((each) => each.revision === revision),
    ];
    const counts =
      kind === 'DaemonSet'
        ? {
            desiredNumberScheduled: spec.replicas,
            numberReady: ready.length,
            updatedNumberScheduled: updated.length,
          }
        : { replicas: all.length, readyReplicas: ready.length, updatedReplicas: updated.length };
    const metadata = {
      uid: `${namespace}-${name}`,
      generation,
      creationTimestamp: createdAt,
      labels: spec.labels,
    };
    registry.cluster.put(
      workload(name, { ...spec, metadata, status: { observedGeneration: generation, ...counts, ...more } }),
    );
  };
  const objectOf = (id, { revision: hash, image, createdAt: creationTimestamp, ...parts }) => {
    const owner = kind === 'Deployment' ? { kind: 'ReplicaSet', name: `${name}-${hash}` } : { kind, name };
    const labels = {
      app: 'shop',
      [kind === 'Deployment' ? 'pod-template-hash' : 'controller-revision-hash']: hash,
    };
    const metadata = { labels, creationTimestamp, ownerReferences: [owner] };
    return pod(`${name}-${id}`, { namespace, image, metadata, ...parts });
  };
  const self = {
    publish,
    set(id, parts = {}) {
      const fresh = { revision, image: spec.image, createdAt: iso(options.age ?? 0) };
      pods.set(id, { ...fresh, ...pods.get(id), ready: true, ...parts });
      registry.cluster.put(objectOf(id, pods.get(id)));
      publish();
    },
    start: (id, parts = {}) => self.set(id, { ready: false, createdAt: iso(), ...parts }),
    /** The container has just been killed for the nth time, or runs again after that. */
    crash(id, restartCount, runs = false) {
      const ended = { reason: 'OOMKilled', exitCode: 137, startedAt: iso(5 * SECOND), finishedAt: iso() };
      const container = runs
        ? { ...pods.get(id).container, restartCount, state: { running: { startedAt: iso() } } }
        : {
            restartCount,
            state: { waiting: { reason: 'CrashLoopBackOff' } },
            lastState: { terminated: ended },
          };
      self.set(id, { ready: runs, container });
    },
    remove(...ids) {
      for (const id of ids) {
        registry.cluster.delete(objectOf(id, pods.get(id)));
        pods.delete(id);
      }
      publish();
    },
    apply(changes, newRevision = revision) {
      [spec, generation, revision] = [{ ...spec, ...changes }, generation + 1, newRevision];
      publish();
    },
  };
  return self;
}

export async function cluster(options = {}) {
  const registry = await runningRegistry({
    kubernetes: {},
    limits: { maxInstancesPerProject: 100 },
    ...options,
  });
  return Object.assign(registry, {
    async running(name, { replicas = 3, ...parts } = {}) {
      const own = controller(registry, name, { replicas, age: HOUR, ...parts });
      for (let id = 0; id < replicas; id++) own.set(id);
      await registry.pass(SECOND);
      return own;
    },
    summary() {
      const project = registry.project('shop') as Project;
      const online = project.instances.filter(({ status }) => status === 'online').length;
      return `${project.status} ${online}/${expectedInstances(project)}`;
    },
    alerts: () => registry.hook.attempts.map(({ body }) => `${body.title}: ${body.text}`),
    deploys: () => registry.repository.state.versions.get('shop')?.deploys ?? [],
  });
}
