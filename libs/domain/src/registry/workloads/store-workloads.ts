import { SECOND, type Deploy } from '@bls/protocol';
import { addDeploy } from '../history/deploys.js';
import { historyOf, correctStatuses } from '../history/history.js';
import { workloadId } from '../pods/discovered-pod.js';
import type { ProjectContext } from '../state/registry-state.js';
import type { WorkloadState } from '../state/stored-values.js';
import { changesBetween, type WorkloadWithPods } from './discovered-workload.js';
import { judgeWorkload, worstStatus, type Judgement, type WorkloadPod } from './workload-status.js';

/** A controller says that it wants no pods within this time of deleting the last one. */
const CONTROLLER_LAG = 10 * SECOND;

/** Judges one project's workloads, and records their deploys. Its pods must have been stored. */
export function nextWorkloads(context: ProjectContext, found: readonly WorkloadWithPods[]): WorkloadState[] {
  const { state, projectName, now } = context;
  const known = new Map(
    state.projects.get(projectName)?.pods?.workloads?.map((each) => [workloadId(each), each]),
  );
  const stored = new Map([...state.instancesOf(projectName).values()].map(({ pod }) => [pod?.uid, pod]));
  const { offlineAfter } = state.policy.of(projectName);
  const times = { now, offlineAfter, maxStart: state.policy.fadeAfter };
  const workloads = found.map((workload) => {
    const before = known.get(workloadId(workload));
    const pods = workload.pods.map((pod): WorkloadPod => {
      const remembered = stored.get(pod.uid);
      const wasReady = !!remembered && remembered.startingSince === undefined;
      return { ...pod, loop: remembered?.loop, wasReady };
    });
    const judgement = judgeWorkload(before, workload, pods, times);
    // A new version of Kubernetes can add defaults to a template, but it leaves the generation alone.
    const isDeployed =
      before &&
      before.generation !== workload.generation &&
      before.template.digest !== workload.template.digest;
    const next = isDeployed ? beginDeploy(context, before, judgement.state) : judgement.state;
    return followDeploy(context, workload, { ...judgement, state: next });
  });
  excuseScaleDown(context, [...known.values()], workloads);
  return workloads;
}

/**
 * A DaemonSet's controller deletes its pods before it says that it wants none, and the watch of any workload can
 * lag behind that of its pods. So a scale to zero can first look like an outage, which is then taken back.
 */
function excuseScaleDown(context: ProjectContext, before: WorkloadState[], after: WorkloadState[]): void {
  const { state, projectName, now } = context;
  const { verdict } = state.projects.get(projectName) ?? {};
  if (verdict?.status !== 'offline' || now - verdict.since > CONTROLLER_LAG) return;
  const idle = after.filter(({ status }) => status === 'idle').map(workloadId);
  const down = before.filter(({ status }) => status === 'offline');
  // A workload has a grace period only while none of its pods has had a fault.
  const wasScaledDown = (workload: WorkloadState) =>
    idle.includes(workloadId(workload)) && workload.graceUntil !== undefined && !workload.reasons?.length;
  if (down.length === 0 || !down.every(wasScaledDown) || state.policy.of(projectName).minInstances) return;
  const earlier = historyOf(state, projectName).changes.slice(0, -1);
  const status = worstStatus(after.map((workload) => workload.status));
  correctStatuses(state, projectName, [...earlier, [verdict.since, status]]);
}

function beginDeploy(context: ProjectContext, before: WorkloadState, after: WorkloadState): WorkloadState {
  const { state, projectName, now } = context;
  const workload = workloadId(after);
  const isRollback = after.template.digest === before.earlierDigest;
  if (isRollback || before.deploy?.state === 'running')
    endDeploy(context, workload, { state: isRollback ? 'rolled-back' : 'replaced' });
  addDeploy(state, projectName, {
    at: now,
    version: after.version ?? '',
    previous: before.version ?? null,
    instances: [],
    workload,
    changes: changesBetween(before.template, after.template),
    state: 'running',
  });
  const earlierDigest = isRollback ? undefined : before.template.digest;
  return { ...after, deploy: { at: now, state: 'running' }, earlierDigest };
}

/** A deploy that has failed can still finish, as when a missing image is pushed. */
function followDeploy(
  context: ProjectContext,
  { isRolledOut, pods }: WorkloadWithPods,
  judgement: Judgement,
) {
  const { state: workload, culprits } = judgement;
  const { offlineAfter } = context.state.policy.of(context.projectName);
  const { deploy, revision, reasons } = workload;
  if (!deploy) {
    const revisions = new Set(pods.flatMap((pod) => (pod.phase === 'ended' ? [] : [pod.revision])));
    return revisions.size === 1 ? { ...workload, revision: [...revisions][0] } : workload;
  }
  const end = (state: Deploy['state']) => endDeploy(context, workloadId(workload), { state, reasons });
  if (isRolledOut && workload.troubleSince === undefined) {
    end('finished');
    return { ...workload, deploy: undefined };
  }
  // Pods from before the deploy may be what it is meant to fix.
  const isAtFault =
    culprits && (culprits.controller || culprits.pods.some((pod) => pod.revision !== revision));
  if (!isAtFault || deploy.state === 'failed' || context.now - deploy.at < offlineAfter) return workload;
  end('failed');
  return { ...workload, deploy: { ...deploy, state: 'failed' as const } };
}

function endDeploy(
  { state, projectName, now }: ProjectContext,
  workload: string,
  end: Partial<Deploy>,
): void {
  const { running = [], deploys = [] } = state.versions.get(projectName) ?? {};
  const latest = deploys.findLast((deploy) => deploy.workload === workload);
  const changed = deploys.map((deploy) => (deploy === latest ? { ...deploy, ...end, endedAt: now } : deploy));
  if (latest) state.versions.set(projectName, { running, deploys: changed });
}
