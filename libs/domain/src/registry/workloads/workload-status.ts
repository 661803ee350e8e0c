import type { ProjectStatus } from '@bls/protocol';
import { pick } from 'es-toolkit';
import type { Millis } from '../../time/index.js';
import type { DiscoveredPod } from '../pods/discovered-pod.js';
import type { PodState, WorkloadState } from '../state/stored-values.js';
import type { DiscoveredWorkload } from './discovered-workload.js';

const WORST_FIRST: ProjectStatus[] = ['offline', 'degraded', 'online', 'idle'];
const MAX_REASONS = 5;

/** A pod as the cluster shows it, with what the registry remembers of it. */
export type WorkloadPod = DiscoveredPod & Pick<PodState, 'loop'> & { wasReady: boolean };

export interface Judgement {
  state: WorkloadState;
  /** Set once the trouble has lasted: the pods at fault, and whether the controller is. */
  culprits?: { pods: WorkloadPod[]; controller: boolean };
}

export function worstStatus(statuses: readonly ProjectStatus[]): ProjectStatus {
  return WORST_FIRST.find((status) => statuses.includes(status)) ?? 'idle';
}

/** Decides a workload's status. `before` is undefined when the registry sees it for the first time, and a pod may take `maxStart` to start. */
export function judgeWorkload(
  before: WorkloadState | undefined,
  found: DiscoveredWorkload,
  pods: readonly WorkloadPod[],
  { now, offlineAfter, maxStart }: Record<'now' | 'offlineAfter' | 'maxStart', Millis>,
): Judgement {
  const { wanted, template, version, fault } = found;
  const live = pods.filter(({ phase }) => phase !== 'ended');
  const unready = live.filter(({ phase }) => phase === 'unready');
  const ready = live.length - unready.length;
  const isShort = ready < wanted;

  const hasChanged = !before || wanted > before.wanted || template.digest !== before.template.digest;
  const changing = (hasChanged || before.changing) && (isShort || !found.isRolledOut) ? true : undefined;
  const isNew = before ? before.wanted === 0 || before.starting : now - found.createdAt < maxStart;
  const starting = isNew && isShort && ready === 0 ? true : undefined;

  const startsWell = ({ wasReady, reason, restarts, createdAt }: WorkloadPod) =>
    !wasReady && !reason && restarts === 0 && now - createdAt <= maxStart;
  const atFault = unready.filter((pod) => !changing || !startsWell(pod));
  // A controller may wait for one pod to start, or to stop, before it makes the next.
  const isUnderWay = changing && (unready.length > 0 || pods.some(({ stopsBy }) => stopsBy > now));
  const isFailing =
    wanted > 0 && (atFault.length > 0 || (isShort && !isUnderWay) || (!!fault && !found.isRolledOut));

  // A pod in a crash loop is Ready for moments, which must not end the trouble.
  const looping = live.filter(({ loop }) => loop);
  const began = before ? now : Math.min(now, ...atFault.map(({ phaseSince }) => phaseSince));
  const troubleSince =
    isFailing || (looping.length > 0 && wanted > 0) ? (before?.troubleSince ?? began) : undefined;
  const wasDown = before?.status === 'offline' || before?.status === 'degraded';
  const hasLasted = now - (troubleSince ?? now) >= offlineAfter && (isFailing || wasDown);
  const serves = live.some(({ phase, loop }) => phase === 'ready' && !(loop && before?.status === 'offline'));

  const isOffline = !serves && (!starting || hasLasted);
  const status = wanted === 0 ? 'idle' : isOffline ? 'offline' : hasLasted ? 'degraded' : 'online';
  const troubled = status === 'offline' || status === 'degraded' ? [...atFault, ...looping] : null;
  const reasons = troubled?.flatMap(({ loop, reason, exits }) => {
    const cause = loop ? 'CrashLoopBackOff' : reason;
    return cause ? [cause, exits.at(-1)?.reason ?? cause] : [];
  });
  const isBeingReplaced = status === 'offline' && unready.every(startsWell);
  const graceUntil = before?.status === 'offline' ? before.graceUntil : now + offlineAfter;
  const state: WorkloadState = {
    ...before,
    ...pick(found, ['kind', 'name', 'namespace', 'wanted', 'generation', 'template']),
    status,
    ready,
    reasons: reasons && [...new Set([...reasons, ...(fault ? [fault.reason] : [])])].slice(0, MAX_REASONS),
    message: troubled ? (troubled.find(({ message }) => message)?.message ?? fault?.message) : undefined,
    version,
    changing,
    starting,
    troubleSince,
    graceUntil: isBeingReplaced ? graceUntil : undefined,
  };
  return { state, culprits: hasLasted ? { pods: [...atFault, ...looping], controller: !!fault } : undefined };
}
