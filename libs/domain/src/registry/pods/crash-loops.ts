import type { CrashLoop, PodExit } from '@bls/protocol';
import { uniq } from 'es-toolkit';
import { MINUTE, type Millis } from '../../time/index.js';
import { MAX_NAMED_INSTANCES } from '../history/deploys.js';
import { historyOf, recordEvents } from '../history/history.js';
import type { ProjectContext } from '../state/registry-state.js';
import type { PodState } from '../state/stored-values.js';
import type { DiscoveredPod } from './discovered-pod.js';

/** The kubelet, too, forgets a container's crashes after this long. */
const LOOP_GAP = 10 * MINUTE;

/** A loop is over once the pod is Ready, and has run for twice as long as it did before its last crash. */
export function isSteady({ phase, startedAt, exits }: DiscoveredPod, now: Millis, offlineAfter: Millis) {
  const last = exits.at(-1);
  const lastRun = last ? last.at - last.startedAt : 0;
  return phase === 'ready' && now - startedAt >= Math.min(Math.max(2 * lastRun, offlineAfter), LOOP_GAP);
}

/** A pod's loop begins when one container exits twice within minutes. `exits` are all that are known. */
export function loopOf(known: PodState | undefined, found: DiscoveredPod, exits: PodExit[], now: Millis) {
  if (known?.loop) return { ...known.loop, restarts: known.loop.restarts + found.restarts - known.restarts };
  const last = exits.at(-1);
  const earlier = exits.findLast((exit) => exit !== last && exit.container === last?.container);
  if (last && earlier && last.at - earlier.at < LOOP_GAP && last.at !== known?.exits?.at(-1)?.at)
    return { since: earlier.at, restarts: found.reason ? 1 : 2 };
  // The loop began before the registry could see it.
  if (found.reason === 'CrashLoopBackOff' && found.restarts > 1)
    return { since: Math.min(found.phaseSince || now, now), restarts: found.restarts };
  return undefined;
}

/** The pods of a project that loop at one time make one event, which is rewritten until the last has stopped. */
export function recordCrashLoop({ state, projectName, now }: ProjectContext, newRestarts: number): void {
  const open = historyOf(state, projectName).events.find(
    (event): event is CrashLoop => event.kind === 'crash-loop' && event.until === null,
  );
  const looping = [...state.instancesOf(projectName).values()].flatMap(({ id, pod }) =>
    pod?.loop ? { id, since: pod.loop.since, reason: pod.lastExit } : [],
  );
  if (!open && looping.length === 0) return;
  const loop: CrashLoop = {
    kind: 'crash-loop',
    at: Math.min(open?.at ?? now, ...looping.map(({ since }) => since)),
    until: looping.length > 0 ? null : now,
    restarts: (open?.restarts ?? 0) + newRestarts,
    instances: uniq([...(open?.instances ?? []), ...looping.map(({ id }) => id)]).slice(
      0,
      MAX_NAMED_INSTANCES,
    ),
    reason: looping[0]?.reason ?? open?.reason,
  };
  recordEvents(state, projectName, [loop], open);
}
