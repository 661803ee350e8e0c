import { difference } from 'es-toolkit';
import { DAY, MINUTE, SECOND, type Millis } from '../../time/index.js';
import { historyOf, correctStatuses } from '../history/history.js';
import type { RegistryState } from '../state/registry-state.js';
import type { Instance, StatusChange } from '../state/stored-values.js';
import { projectStatus } from '../status/instances.js';
import { instanceIdOf, withoutTrailingSlash, type ValidHeartbeat } from './heartbeat.js';

/** A clock that is off by less than this counts as correct. */
export const CLOCK_TOLERANCE = 2 * SECOND;
/** Two records closer than this say too little about the pace of their clock. */
const MIN_PROOF_GAP = 500;

export interface Arrival {
  now: Millis;
  /** The entry was pushed moments ago, as opposed to waiting in a backlog. */
  live: boolean;
  /** The entry may have been folded before. */
  repeated: boolean;
}

/** The latest time in any record that the instance has sent. */
export function latestTimestamp({ lastActiveAt, aheadAt = 0 }: Instance): Millis {
  return Math.max(lastActiveAt, aheadAt);
}

/** The instance after a heartbeat; the same object when the heartbeat tells nothing new. */
export function applyHeartbeat(
  known: Instance | undefined,
  heartbeat: ValidHeartbeat,
  arrival: Arrival,
): Instance {
  const { lastActiveAt } = heartbeat;
  const { now, live, repeated } = arrival;
  if (known?.lastActiveAt === lastActiveAt) {
    return heartbeat.stopping && !known.stopped ? { ...known, stopped: true } : known;
  }
  if (known && (lastActiveAt === known.aheadAt || (repeated && lastActiveAt <= latestTimestamp(known))))
    return known;

  const delay = now - lastActiveAt;
  const late = live && delay > CLOCK_TOLERANCE && delay <= DAY + CLOCK_TOLERANCE;
  const provesSlowClock = late && keepsPace(known?.late, lastActiveAt, now);
  const lateRecord = late ? nextLateRecord(known?.late, lastActiveAt, now) : undefined;
  if (known && !provesSlowClock && !supersedes(known, lastActiveAt)) {
    // Its clock may have been set back; the next record will tell.
    return lateRecord && lateRecord !== known.late ? { ...known, late: lateRecord } : known;
  }

  const skew = provesSlowClock || delay < -CLOCK_TOLERANCE ? -delay : remainingLag(known, delay);
  const seenAt = Math.min(now, lastActiveAt - Math.min(skew ?? 0, 0));
  const latest = Math.max(lastActiveAt, known ? latestTimestamp(known) : 0);
  return {
    id: known?.id ?? instanceIdOf(heartbeat),
    url: heartbeat.apiBaseUrl && withoutTrailingSlash(heartbeat.apiBaseUrl),
    lastActiveAt,
    seenAt: Math.max(seenAt, known?.seenAt ?? 0),
    arrivedAt: now,
    firstSeenAt: known?.firstSeenAt ?? seenAt,
    status: known?.status,
    stopped: heartbeat.stopping || undefined,
    overHttp: heartbeat.overHttp,
    version: heartbeat.version,
    metadata: heartbeat.metadata,
    skew,
    aheadAt: latest > lastActiveAt || delay < -CLOCK_TOLERANCE ? latest : undefined,
    late: lateRecord,
    gaps: known && live && !heartbeat.stopping ? withGap(known, lastActiveAt) : known?.gaps,
  };
}

/** A record dated in the future is replaced by any record made after it arrived. */
function supersedes(known: Instance, lastActiveAt: Millis): boolean {
  const wasAhead = (known.skew ?? 0) > 0;
  return (
    lastActiveAt > (wasAhead ? Math.min(known.arrivedAt - MINUTE, known.lastActiveAt) : known.lastActiveAt)
  );
}

/** Whether the producer's clock has moved as far as ours since an earlier late record. */
function keepsPace(earlier: Instance['late'], lastActiveAt: Millis, now: Millis): boolean {
  if (!earlier) return false;
  const [theirs, ours] = [lastActiveAt - earlier.lastActiveAt, now - earlier.arrivedAt];
  return ours >= MIN_PROOF_GAP && theirs >= ours / 2 && Math.abs(theirs - ours) <= MIN_PROOF_GAP + ours / 10;
}

function nextLateRecord(earlier: Instance['late'], lastActiveAt: Millis, now: Millis): Instance['late'] {
  if (!earlier) return { lastActiveAt, arrivedAt: now };
  const tooSoon =
    now - earlier.arrivedAt < MIN_PROOF_GAP && lastActiveAt - earlier.lastActiveAt < 2 * MIN_PROOF_GAP;
  return tooSoon || lastActiveAt === earlier.lastActiveAt ? earlier : { lastActiveAt, arrivedAt: now };
}

/** A slow clock stays slow through a delayed record, and stops being so with a record that is less late. */
function remainingLag(known: Instance | undefined, delay: Millis): Millis | undefined {
  const skew = known?.skew ?? 0;
  if (skew >= 0 || delay <= CLOCK_TOLERANCE) return undefined;
  return Math.max(skew, -delay);
}

function withGap(known: Instance, lastActiveAt: Millis): Millis[] | undefined {
  const gap = lastActiveAt - known.lastActiveAt;
  // A gap that ends in a restart or a change of clock is not the instance's pace.
  if (gap <= 0 || known.stopped) return known.gaps;
  return [...(known.gaps ?? []).slice(-1), gap];
}

const isBehind = (instance: Instance | undefined) => (instance?.skew ?? 0) < 0;

/**
 * One late record does not show that a clock is slow, so its instance counts as offline until the next.
 * Once the clock has proved slow, this takes that time out of the project's outages.
 */
export function correctForSlowClock(
  state: RegistryState,
  projectName: string,
  [before, after]: [Instance | undefined, Instance],
  now: Millis,
): Instance {
  if (isBehind(before) || !after.late) return after;
  const { offlineAfter } = state.policy.of(projectName);
  const keptArriving = before && !before.stopped && now - before.arrivedAt <= offlineAfter;
  const lateSince = keptArriving ? (before.lateSince ?? before.arrivedAt) : now;
  if (!isBehind(after)) return { ...after, lateSince };
  return keptArriving ? recordAsOnline(state, projectName, after, lateSince) : after;
}

function recordAsOnline(state: RegistryState, name: string, instance: Instance, since: Millis): Instance {
  const history = historyOf(state, name);
  const own = history.events.filter((event) => 'instanceId' in event && event.instanceId === instance.id);
  const untrue = own.filter(({ kind, at }) => at > since && /^instance-(silent|returned)$/.test(kind));
  state.histories.set(name, { ...history, events: difference(history.events, untrue) });

  const first = history.changes.findLastIndex(([at]) => at <= since);
  const served = projectStatus(1, state.policy.of(name).minInstances);
  const corrected = history.changes
    .slice(Math.max(first, 0))
    .map(([at, status]): StatusChange => [Math.max(at, since), status === 'offline' ? served : status]);
  correctStatuses(state, name, [...history.changes.filter(([at]) => at < since), ...corrected]);
  // With no status, it is recorded as having appeared.
  const status = own.length === 0 ? undefined : untrue.length > 0 ? 'online' : instance.status;
  return { ...instance, status };
}
