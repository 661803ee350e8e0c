import { memoize, sortBy } from 'es-toolkit';
import { projectIn } from '../../logs/index.js';
import { compareText, groupedBy } from '../../text/index.js';
import type { RegistryState } from '../state/registry-state.js';
import { sendsHeartbeats } from '../status/instances.js';
import type { WorkloadWithPods } from '../workloads/discovered-workload.js';
import { comesFrom } from './beating-pods.js';
import { workloadId, type DiscoveredPod, type Membership } from './discovered-pod.js';
import type { FoundPod } from './pod-instance.js';
import type { ClusterView } from './pod-watcher.js';

const MAX_WARNINGS = 3;

export type Members = { pods: FoundPod[]; workloads: WorkloadWithPods[] };

export type ProjectMembers = ReturnType<typeof projectMembers>;

/** Sorts what is known of the cluster by project. */
export function projectMembers(state: RegistryState, cluster: ClusterView | null) {
  const knowledgeOf = (namespace: string) => cluster?.knowledgeOf(namespace) ?? 'unwatched';
  const { pods = [], workloads = [], warnings = [] } = cluster?.objects() ?? {};
  const claims = groupedBy(pods, ({ projectName }) => projectName);
  const ofWorkload = groupedBy(pods, ({ workload }) => workload);
  const ofPod = groupedBy(warnings, ({ podUid }) => podUid);
  const admittedBy = memoize((name: string) => admittedNamespaces(state, name, claims.get(name) ?? []));
  // The heartbeat projects whose name other pods claim, with the namespaces of those pods.
  const keptOut = new Map<string, Set<string>>();
  const byProject = new Map<string, Members>();

  const membersOf = ({ projectName: claimed, namespace }: Membership): Members | undefined => {
    if (knowledgeOf(namespace) !== 'current') return undefined;
    const configured = state.policy.of(claimed).namespaces;
    const name = projectIn(namespace, claimed, configured ?? admittedBy(claimed));
    if (name !== claimed && !configured) keptOut.set(claimed, new Set(keptOut.get(claimed)).add(namespace));
    if (state.policy.of(name).namespaces?.includes(namespace) === false) return undefined;
    if (!byProject.has(name)) byProject.set(name, { pods: [], workloads: [] });
    return byProject.get(name);
  };
  for (const pod of pods) {
    const own = ofPod.get(pod.uid)?.map(({ warning }) => warning);
    membersOf(pod)?.pods.push(own ? { ...pod, warnings: sortBy(own, ['at']).slice(-MAX_WARNINGS) } : pod);
  }
  for (const workload of workloads.sort((a, b) => compareText(workloadId(a), workloadId(b)))) {
    const own = ofWorkload.get(workloadId(workload)) ?? [];
    // An admission webhook can give pods a label that their template lacks.
    membersOf(own[0] ?? workload)?.workloads.push({ ...workload, pods: own });
  }
  const projectOfPod = new Map(
    [...byProject].flatMap(([name, members]) => members.pods.map(({ uid }) => [uid, name] as const)),
  );
  return { byProject, projectOfPod, keptOut, knowledgeOf };
}

/**
 * Anyone who can create a pod can give it any label. So a project that sends heartbeats admits only the namespaces
 * that it is already in, and those whose pods send them. Undefined admits every namespace.
 */
function admittedNamespaces(state: RegistryState, projectName: string, claims: DiscoveredPod[]) {
  const project = state.projects.get(projectName);
  const instances = project ? [...state.instancesOf(projectName).values()] : [];
  if (!instances.some(sendsHeartbeats)) return undefined;
  const senders = instances.flatMap((instance): { namespace: string }[] => {
    const isSender = comesFrom(instance);
    return instance.pod ? [instance.pod] : claims.filter((pod) => pod.name === instance.id || isSender(pod));
  });
  return [...senders, ...(project?.pods?.workloads ?? [])].map(({ namespace }) => namespace);
}
