import type { ProjectStatus } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import type { BlindSpan, Instance } from '../state/stored-values.js';

export function projectStatus(online: number, minInstances = 1): ProjectStatus {
  if (online === 0) return 'offline';
  return online < minInstances ? 'degraded' : 'online';
}

export function sendsHeartbeats({ pod }: Instance): boolean {
  return !pod || pod.heartbeatId !== undefined;
}

/** The instance with the project's newest heartbeat, by Redis's clock. A Ready pod counts as seen just now. */
export function newestOf(instances: { values(): Iterable<Instance> }): Instance | undefined {
  const seenAt = ({ pod, status, seenAt }: Instance) => (pod && status === 'online' ? Infinity : seenAt);
  let newest: Instance | undefined;
  for (const instance of instances.values()) {
    if (!newest || (seenAt(instance) - seenAt(newest) || instance.lastActiveAt - newest.lastActiveAt) >= 0) {
      newest = instance;
    }
  }
  return newest;
}

/** Fading counts up to the newest heartbeat, not up to now, so an offline project keeps its last pods. */
export function hasFaded(instance: Instance, newest: Instance, fadeAfter: Millis): boolean {
  return !instance.pod && instance.status !== 'online' && newest.seenAt - instance.seenAt > fadeAfter;
}

/**
 * When an instance counts as silent. One that was in time when a blind span began gets its whole
 * threshold again from the end of it. Later spans only stop the count, so a Redis that keeps failing
 * cannot hide an outage for good.
 */
export function silentAt(seenAt: Millis, offlineAfter: Millis, blindSpans: readonly BlindSpan[]): Millis {
  let deadline = seenAt + offlineAfter;
  let restarted = false;
  for (const span of blindSpans.slice(blindSpans.findLastIndex(({ to }) => to <= seenAt) + 1)) {
    if (span.from > deadline) break;
    deadline = restarted ? deadline + span.to - span.from : span.to + offlineAfter;
    restarted = true;
  }
  return deadline;
}
