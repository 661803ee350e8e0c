import type { Deploy } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import { addDeploy, changeLatestDeploy } from '../history/deploys.js';
import { workloadId } from '../pods/discovered-pod.js';
import type { PodContext } from '../pods/store-pods.js';
import type { WorkloadState } from '../state/stored-values.js';
import { changesBetween, type WorkloadWithPods } from './discovered-workload.js';
import { judgeWorkload, type Judgement, type WorkloadPod } from './workload-status.js';

/** Judges one project's workloads, and records their deploys. Its pods must have been stored. */
export function nextWorkloads(
  context: PodContext,
  projectName: string,
  found: readonly WorkloadWithPods[],
): WorkloadState[] {
  const { state, now, policy } = context;
  const known = new Map(
    state.projects.get(projectName)?.pods?.workloads?.map((each) => [workloadId(each), each]),
  );
  const stored = new Map([...state.instancesOf(projectName).values()].map(({ pod }) => [pod?.uid, pod]));
  const times = { now, offlineAfter: policy.of(projectName).offlineAfter, maxStart: policy.fadeAfter };

  return found.map((workload) => {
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
