import type { PodWarning } from '@bls/protocol';
import { projectIn } from '../../logs/index.js';
import { compareText, groupedBy } from '../../text/index.js';
import type { RegistryState } from '../state/registry-state.js';
import type { WorkloadWithPods } from '../workloads/discovered-workload.js';
import { comesFrom } from './beating-pods.js';
import { workloadId, type DiscoveredPod, type Membership } from './discovered-pod.js';
import type { ClusterView } from './pod-watcher.js';

const MAX_WARNINGS = 3;

export interface Members {
  pods: (DiscoveredPod & { warnings?: PodWarning[] })[];
  workloads: WorkloadWithPods[];
}

export interface ProjectMembers {
  byProject: Map<string, Members>;
  /** By uid. */
  projectOfPod: Map<string, string>;
  /** The heartbeat projects whose name other pods claim, with the namespaces of those pods. */
  keptOut: Map<string, Set<string>>;
}

/** Sorts what is known of the cluster by project. */
export function projectMembers(state: RegistryState, cluster: ClusterView | null): ProjectMembers {
  const { pods = [], workloads = [], warnings = [] } = cluster?.objects() ?? {};
  const claims = groupedBy(pods, ({ projectName }) => projectName);
  const ofWorkload = groupedBy(pods, ({ workload }) => workload);
  const ofPod = groupedBy(warnings, ({ podUid }) => podUid);
  const admitted = new Map<string, string[] | undefined>();
  const keptOut = new Map<string, Set<string>>();
  const byProject = new Map<string, Members>();

  const membersOf = ({ projectName: claimed, namespace }: Membership): Members | undefined => {
    if (cluster?.knowledgeOf(namespace) !== 'current') return undefined;
    const configured = state.policy.of(claimed).namespaces;
    if (!configured && !admitted.has(claimed))
      admitted.set(claimed, admittedNamespaces(state, claimed, claims.get(claimed) ?? []));
    const name = projectIn(namespace, claimed, configured ?? admitted.get(claimed));
    if (name !== claimed && !configured) keptOut.set(claimed, new Set(keptOut.get(claimed)).add(namespace));
    if (state.policy.of(name).namespaces?.includes(namespace) === false) return undefined;
    if (!byProject.has(name)) byProject.set(name, { pods: [], workloads: [] });
    return byProject.get(name);
  };
  for (const pod of pods) {
    const own = ofPod
      .get(pod.uid)
      ?.map(({ warning }) => warning)
      .sort((a, b) => a.at - b.at);
    membersOf(pod)?.pods.push(own ? { ...pod, warnings: own.slice(-MAX_WARNINGS) } : pod);
  }
  for (const workload of workloads.sort((a, b) => compareText(workloadId(a), workloadId(b)))) {
    const own = ofWorkload.get(workloadId(workload)) ?? [];
    // An admission webhook can give pods a label that their template lacks.
    membersOf(own[0] ?? workload)?.workloads.push({ ...workload, pods: own });
  }
  const projectOfPod = new Map(
    [...byProject].flatMap(([name, members]) => members.pods.map(({ uid }) => [uid, name] as const)),
  );
  return { byProject, projectOfPod, keptOut };
}

/**
 * Anyone who can create a pod can give it any label. So a project that sends heartbeats admits only the namespaces
 * that it is already in, and those whose pods send them. Undefined admits every namespace.
 */
function admittedNamespaces(
  state: RegistryState,
  projectName: string,
  claims: DiscoveredPod[],
): string[] | undefined {
  const project = state.projects.get(projectName);
  const instances = project ? [...state.instancesOf(projectName).values()] : [];
  if (instances.every(({ pod }) => pod && pod.heartbeatId === undefined)) return undefined;
  const senders = instances.flatMap((instance): { namespace: string }[] => {
    const isSender = comesFrom(instance);
    return instance.pod ? [instance.pod] : claims.filter((pod) => pod.name === instance.id || isSender(pod));
  });
  return [...senders, ...(project?.pods?.workloads ?? [])].map(({ namespace }) => namespace);
}
