import { because } from '@bls/protocol';
import { projectNameFault } from '../../text/index.js';
import { SECOND, type Millis } from '../../time/index.js';
import { recordStaleSpan } from '../history/history.js';
import { countInstances } from '../intake/capacity.js';
import type { RegistryState } from '../state/registry-state.js';
import type { ClusterState, ProjectPods } from '../state/stored-values.js';
import { addProject, dropInstance, removeProject } from '../status/removal.js';
import { nextWorkloads } from '../workloads/store-workloads.js';
import { releaseToHeartbeats } from './beating-pods.js';
import { isPod } from './pod-instance.js';
import type { ClusterView, PodWatcher } from './pod-watcher.js';
import { projectMembers, type Members, type ProjectMembers } from './project-members.js';
import { MAX_RECORDS_A_COMMIT, storePods, type PodContext } from './store-pods.js';

/** How often the time at which pods were last seen moves on. */
const CONFIRM_EVERY = 5 * SECOND;
const MAX_LEFT_OUT = 20;

/** Spares a quiet cluster the comparison of every pod in every round. */
export class PodApplier {
  /** What the last comparison was made from, if it found nothing to write. */
  private settled: { inputs: unknown[]; at: Millis; until: Millis } | null = null;

  constructor(private readonly watcher: Pick<PodWatcher, 'view'>) {}

  /** Gives false when more has changed than one commit should hold. */
  apply(state: RegistryState, now: Millis): boolean {
    const cluster = this.watcher.view();
    const inputs = [state, state.read('cluster'), state.policy.version(), ...(cluster?.identity ?? [null])];
    const { settled } = this;
    const confirmedAt = state.read('cluster')?.confirmedAt ?? settled?.at ?? 0;
    const isDue = now - confirmedAt >= CONFIRM_EVERY || now >= (settled?.until ?? 0);
    if (!isDue && settled?.inputs.every((input, index) => input === inputs[index])) return true;

    const before = state.uncommittedCount;
    const finished = applyPods(state, cluster, now);
    this.settled =
      state.uncommittedCount === before ? { inputs, at: now, until: nextThreshold(state, now) } : null;
    return finished;
  }
}

/** When the trouble of some workload will have lasted long enough to change its status. */
function nextThreshold(state: RegistryState, now: Millis): Millis {
  let soonest = Infinity;
  for (const [name, { pods }] of state.projects)
    for (const { troubleSince = 0 } of pods?.workloads ?? []) {
      const at = troubleSince + state.policy.of(name).offlineAfter;
      if (at > now) soonest = Math.min(soonest, at);
    }
  return soonest;
}

/**
 * Makes the stored instances equal to the cluster's pods. It compares everything each time, so it can be repeated,
 * and by any replica. Gives false when more has changed than one commit should hold.
 */
function applyPods(state: RegistryState, cluster: ClusterView | null, now: Millis): boolean {
  const members = projectMembers(state, cluster);
  const names = new Set(members.byProject.keys());
  for (const [name, { pods }] of state.projects) if (pods) names.add(name);
  if (!cluster && names.size === 0 && !state.read('cluster')) return true;

  const recordLimit = state.uncommittedCount + MAX_RECORDS_A_COMMIT;
  const instanceCount = countInstances(state);
  const context: PodContext = { state, now, recordLimit, instanceCount, leftOut: [] };
  for (const name of names) {
    applyToProject(context, name, members);
    if (state.uncommittedCount >= recordLimit) return false;
  }
  recordCluster(context, cluster, members);
  return true;
}

function applyToProject(context: PodContext, name: string, members: ProjectMembers): void {
  const { byProject, projectOfPod, knowledgeOf } = members;
  const found = byProject.get(name) ?? { pods: [], workloads: [] };
  const { state, now } = context;
  const own = state.policy.of(name).namespaces;
  const isOwn = (namespace: string) => own?.includes(namespace) ?? true;
  const before = state.projects.get(name)?.pods;

  // A replica may have a newer or a wrong config file, so pods that it does not watch are first only stale.
  const keepsUnwatched = now - (before?.staleSince ?? now) <= state.policy.fadeAfter;
  const isStale = (namespace: string) =>
    isOwn(namespace) &&
    (knowledgeOf(namespace) === 'unwatched' ? keepsUnwatched : knowledgeOf(namespace) === 'stale');
  let stale = before?.workloads?.some(({ namespace }) => isStale(namespace)) ?? false;
  let anyMoved = false;
  for (const instance of before ? state.instancesOf(name).values() : []) {
    if (!instance.pod) continue;
    const { namespace, uid, heartbeatId } = instance.pod;
    const knowledge = knowledgeOf(namespace);
    const hasMoved = !isOwn(namespace) || (projectOfPod.get(uid) ?? name) !== name;
    anyMoved ||= hasMoved;
    if (hasMoved) dropInstance(state, name, instance);
    else if (knowledge === 'current') continue;
    else if (knowledge === 'unwatched' && heartbeatId !== undefined)
      releaseToHeartbeats(state, name, instance);
    else if (isStale(namespace)) stale = true;
    else dropInstance(state, name, instance);
  }
  if (before && stale) return setPods(context, name, { ...before, staleSince: before.staleSince ?? now });

  const fault = projectNameFault(name);
  const projectName = name.slice(0, 100);
  if (fault) return void context.leftOut.push({ projectName, ...because('invalid-pod-project', fault) });
  storePods(context, name, found);
  if (state.uncommittedCount >= context.recordLimit) return;
  if (!state.projects.get(name) && found.workloads.length > 0) {
    if (state.projects.size < state.policy.maxProjects) addProject(state, name);
    else context.leftOut.push({ projectName: name, ...because('max-projects', state.policy.maxProjects) });
  }
  if (!state.projects.get(name)) return;

  const instances = [...state.instancesOf(name).values()];
  const workloads =
    found.workloads.length > 0
      ? nextWorkloads({ state, projectName: name, now }, found.workloads)
      : undefined;
  // Deleting a workload is an outage, unless it had been scaled to zero. Moving to another project is none.
  const endsQuietly = anyMoved || state.projects.get(name)?.verdict?.status === 'idle';
  if (before && !workloads && instances.every(({ stopped }) => endsQuietly && stopped))
    return removeProject(state, name, now);
  if (before?.staleSince !== undefined) recordStaleSpan(state, name, before.staleSince, now);
  const pods = { ...placeOf(found, own !== undefined), workloads };
  setPods(context, name, workloads || instances.some(isPod) ? pods : undefined);
}

function placeOf({ pods, workloads }: Members, hasOwnNamespaces: boolean): ProjectPods {
  const live = pods.filter(({ phase }) => phase !== 'ended');
  const namespaces = [...new Set(live.map(({ namespace }) => namespace))].sort();
  // Where they differ, the first workload's label holds.
  const labelled = workloads.length > 0 ? workloads.toReversed() : pods;
  const labels = Object.fromEntries(labelled.flatMap((member) => Object.entries(member.labels)));
  return { namespaces, ambiguous: (namespaces.length > 1 && !hasOwnNamespaces) || undefined, labels };
}

function setPods({ state }: PodContext, name: string, pods: ProjectPods | undefined): void {
  if (JSON.stringify(state.projects.get(name)?.pods) !== JSON.stringify(pods))
    state.updateProject(name, { pods });
}

/** Stored, so that the doctor of every replica reports what the working one sees. */
function recordCluster(context: PodContext, cluster: ClusterView | null, { keptOut }: ProjectMembers): void {
  const { state, now, leftOut } = context;
  const before = state.read('cluster');
  const after: ClusterState | null = cluster && {
    confirmedAt: before && now - before.confirmedAt < CONFIRM_EVERY ? before.confirmedAt : now,
    current: cluster.gaps.length === 0,
    faults: cluster.gaps.filter((fault) => fault !== null),
    lacks: cluster.lacks.slice(0, MAX_LEFT_OUT),
    keptOut: [...keptOut].slice(0, MAX_LEFT_OUT).map(([name, namespaces]) => [name, [...namespaces]]),
    leftOut: leftOut.slice(0, MAX_LEFT_OUT),
  };
  if (JSON.stringify(before) !== JSON.stringify(after)) state.write('cluster', after);
}
