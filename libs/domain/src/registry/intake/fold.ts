import type { Explained } from '@bls/protocol';
import { once } from 'es-toolkit';
import { MINUTE } from '../../time/index.js';
import { recordEvents } from '../history/history.js';
import { outlivesPod, podOfHeartbeat, releaseToHeartbeats, withHeartbeat } from '../pods/beating-pods.js';
import type { HeartbeatPage } from '../ports.js';
import type { RegistryState } from '../state/registry-state.js';
import { capacityFor, countInstances, predatesRemoval, type Load, takeRoom } from './capacity.js';
import { instanceIdOf, parseHeartbeat, type ValidHeartbeat } from './heartbeat.js';
import { applyHeartbeat, correctForSlowClock, type Arrival } from './last-seen.js';
import { recordRejection } from './rejections.js';

export interface Folded {
  /** The index of the last entry that was new, and so has never occurred before. */
  landmark: number | null;
  accepted: number;
  rejected: number;
  /** How many heartbeats each project has just sent. A backlog is not among them. */
  recent: Map<string, number>;
}

type Outcome = 'new' | 'known' | Explained;

/** Folds a page of entries into the state. Folding the same entries again changes nothing. */
export function foldPage(state: RegistryState, page: HeartbeatPage, live: boolean): Folded {
  const { now } = page;
  const folded: Folded = { landmark: null, accepted: 0, rejected: 0, recent: new Map() };
  const load = once(() => ({ now, instanceCount: countInstances(state) }));
  const reject = (entry: string, repeated: boolean, { reason, why }: Explained, projectName?: string) => {
    if (repeated) return;
    recordRejection(state, { at: now, reason, why, entry, projectName });
    folded.rejected++;
  };

  for (const [index, entry] of page.entries.entries()) {
    const repeated = index < page.repeated;
    const reading = parseHeartbeat(entry);
    if (!reading.ok) {
      reject(entry, repeated, reading, reading.projectName);
      continue;
    }
    const { projectName, lastActiveAt } = reading.heartbeat;
    const outcome = foldHeartbeat(state, reading.heartbeat, { now, live, repeated }, load);
    if (typeof outcome === 'object') {
      reject(entry, repeated, outcome, projectName);
      continue;
    }
    if (outcome === 'new') folded.landmark = index;
    const project = index < page.pushedAtHead && state.projects.get(projectName);
    if (project && now - (project.pushedAtHeadAt ?? 0) >= MINUTE)
      state.updateProject(projectName, { pushedAtHeadAt: now });
    if (repeated && outcome === 'known') continue;
    folded.accepted++;
    if (live || now - lastActiveAt < MINUTE) {
      folded.recent.set(projectName, (folded.recent.get(projectName) ?? 0) + 1);
    }
  }
  return folded;
}

function foldHeartbeat(
  state: RegistryState,
  heartbeat: ValidHeartbeat,
  arrival: Arrival,
  load: () => Load,
): Outcome {
  const { projectName, lastActiveAt } = heartbeat;
  const project = state.projects.get(projectName);
  const pod = project?.pods && podOfHeartbeat(state.instancesOf(projectName), heartbeat);
  if (pod && !outlivesPod(pod, heartbeat, state.policy.of(projectName).offlineAfter)) {
    const beaten = withHeartbeat(pod, heartbeat, arrival);
    if (beaten !== pod) state.instancesOf(projectName).set(pod.id, beaten);
    return beaten.lastActiveAt === pod.lastActiveAt ? 'known' : 'new';
  }
  if (pod) releaseToHeartbeats(state, projectName, pod);
  const known = project && state.instancesOf(projectName).get(instanceIdOf(heartbeat));

  if (!known) {
    const removal = state.removals.get(projectName);
    if (removal && predatesRemoval(removal, lastActiveAt, arrival)) return 'known';
    const fadedUpTo = project?.fadedUpTo ?? -1;
    if (arrival.repeated && lastActiveAt <= fadedUpTo) return 'known';

    const { full, replaces } = capacityFor(state, projectName, load());
    if (full) return full;
    if (replaces && replaces.seenAt > lastActiveAt) return 'known';
    takeRoom(state, projectName, load(), replaces);
  }

  const updated = applyHeartbeat(known, heartbeat, arrival);
  if (updated === known) return 'known';
  const instance = correctForSlowClock(state, projectName, [known, updated], arrival.now);
  state.instancesOf(projectName).set(instance.id, instance);
  const { id: instanceId, seenAt: at, version } = instance;
  if (known?.status && known.version && version && version !== known.version)
    recordEvents(state, projectName, [{ at, kind: 'version-changed', instanceId, version }]);
  return instance.lastActiveAt === known?.lastActiveAt ? 'known' : 'new';
}
