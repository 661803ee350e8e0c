import { SECOND, type Deploy } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import { addDeploy, changeLatestDeploy } from '../history/deploys.js';
import { correctLastStatus } from '../history/history.js';
import { workloadId } from '../pods/discovered-pod.js';
import type { PodContext } from '../pods/store-pods.js';
import type { WorkloadState } from '../state/stored-values.js';
import { changesBetween, type WorkloadWithPods } from './discovered-workload.js';
import { judgeWorkload, worstStatus, type Judgement, type WorkloadPod } from './workload-status.js';

/** A controller says that it wants no pods within this time of deleting the last one. */
const CONTROLLER_LAG = 10 * SECOND;

/** Judges one project's workloads, and records their deploys. Its pods must have been stored. */
export function nextWorkloads(
  context: PodContext,
  projectName: string,
  found: readonly WorkloadWithPods[],
): WorkloadState[] {
  const { state, now } = context;
  const known = new Map(
    state.projects.get(projectName)?.pods?.workloads?.map((each) => [workloadId(each), each]),
  );
  const stored = new Map([...state.instancesOf(projectName).values()].map(({ pod }) => [pod?.uid, pod]));
  const times = {
    now,
    offlineAfter: state.policy.of(projectName).offlineAfter,
    maxStart: state.policy.fadeAfter,
  };

  const workloads = found.map((workload) => {
    const before = known.get(workloadId(workload));
    const pods = workload.pods.map((pod): WorkloadPod => {
      const remembered = stored.get(pod.uid);
      return {
        ...pod,
        loop: remembered?.loop,
        wasReady: !!remembered && remembered.startingSince === undefined,
      };
    });
    const judgement = judgeWorkload(before, workload, pods, times);
    // A new version of Kubernetes can add defaults to a template, but it leaves the generation alone.
    const isDeployed =
      before &&
      before.generation !== workload.generation &&
      before.template.digest !== workload.template.digest;
    const next = isDeployed ? beginDeploy(context, projectName, before, judgement.state) : judgement.state;
    return followDeploy(context, projectName, workload, { ...judgement, state: next }, times.offlineAfter);
  });
  excuseScaleDown(context, projectName, [...known.values()], workloads);
  return workloads;
}

/**
 * A DaemonSet's controller deletes its pods before it says that it wants none, and the watch of any workload can
 * lag behind that of its pods. So a scale to zero can first look like an outage, which is then taken back.
 */
function excuseScaleDown(
  { state, now }: PodContext,
  projectName: string,
  before: WorkloadState[],
  after: WorkloadState[],
): void {
  const { verdict } = state.projects.get(projectName) ?? {};
  if (verdict?.status !== 'offline' || now - verdict.since > CONTROLLER_LAG) return;
  const idle = after.filter(({ status }) => status === 'idle').map(workloadId);
  const down = before.filter(({ status }) => status === 'offline');
  // A workload has a grace period only while none of its pods has had a fault.
  const wasScaledDown = (workload: WorkloadState) =>
    idle.includes(workloadId(workload)) && workload.graceUntil !== undefined && !workload.reasons?.length;
  if (down.length > 0 && down.every(wasScaledDown) && state.policy.of(projectName).minInstances === undefined)
    correctLastStatus(state, projectName, worstStatus(after.map(({ status }) => status)));
}

function beginDeploy(
  { state, now }: PodContext,
  projectName: string,
  before: WorkloadState,
  after: WorkloadState,
): WorkloadState {
  const workload = workloadId(after);
  const isRollback = after.template.digest === before.earlierDigest;
  if (isRollback || before.deploy?.state === 'running')
    changeLatestDeploy(state, projectName, workload, {
      state: isRollback ? 'rolled-back' : 'replaced',
      endedAt: now,
    });
  addDeploy(state, projectName, {
    at: now,
    version: after.version ?? '',
    previous: before.version ?? null,
    instances: [],
    workload,
    changes: changesBetween(before.template, after.template),
    state: 'running',
  });
  return {
    ...after,
    deploy: { at: now, state: 'running' },
    earlierDigest: isRollback ? undefined : before.template.digest,
  };
}

/** A deploy that has failed can still finish, as when a missing image is pushed. */
function followDeploy(
  { state, now }: PodContext,
  projectName: string,
  { isRolledOut, pods }: WorkloadWithPods,
  { state: workload, culprits }: Judgement,
  offlineAfter: Millis,
): WorkloadState {
  const { deploy, revision, reasons } = workload;
  if (!deploy) {
    const revisions = new Set(pods.flatMap((pod) => (pod.phase === 'ended' ? [] : [pod.revision])));
    return revisions.size === 1 ? { ...workload, revision: [...revisions][0] } : workload;
  }
  const end = (outcome: Deploy['state']) =>
    changeLatestDeploy(state, projectName, workloadId(workload), { state: outcome, endedAt: now, reasons });
  if (isRolledOut && workload.troubleSince === undefined) {
    end('finished');
    return { ...workload, deploy: undefined };
  }
  // Pods from before the deploy may be what it is meant to fix.
  const isAtFault =
    culprits && (culprits.controller || culprits.pods.some((pod) => pod.revision !== revision));
  if (!isAtFault || deploy.state === 'failed' || now - deploy.at < offlineAfter) return workload;
  end('failed');
  return { ...workload, deploy: { ...deploy, state: 'failed' } };
}
