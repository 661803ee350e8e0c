import { projectFinding, type Finding } from '@bls/protocol';
import { HOUR, type Millis } from '../../time/index.js';
import { rejectedReport } from '../intake/rejections.js';
import type { RegistryState } from '../state/registry-state.js';

/** A mistake that has not been repeated for this long counts as fixed. */
const REPORTED_FOR = HOUR;
/** An instance that beats less often than twice in a threshold goes offline on one late beat. */
const BEATS_IN_THRESHOLD = 2;

export function rejectionFindings(state: RegistryState, scope: readonly string[], now: Millis): Finding[] {
  const { samples, floods } = rejectedReport(state, scope);
  return [
    ...samples
      .filter(({ at }) => now - at < REPORTED_FOR)
      .map((sample) =>
        projectFinding('warning', 'heartbeat-rejected', sample.projectName, sample.entry, sample),
      ),
    ...floods.map((flood) =>
      projectFinding('warning', 'heartbeat-flood', flood.projectName, flood.perMinute),
    ),
  ];
}

export function heartbeatFindings(
  state: RegistryState,
  name: string,
  offlineAfter: Millis,
  now: Millis,
): Finding[] {
  const isRecent = (at = 0) => now - at < REPORTED_FOR;
  const beating = [...state.instancesOf(name).values()].filter(({ seenAt, pod }) => !pod && isRecent(seenAt));
  const skewed = beating.find(({ skew, status }) => skew !== undefined && status === 'online');
  const slowest = Math.max(0, ...beating.map(({ gaps = [] }) => (gaps.length < 2 ? 0 : Math.min(...gaps))));
  return [
    skewed !== undefined && projectFinding('warning', 'clock-skew', name, skewed.id, skewed.skew ?? 0),
    slowest * BEATS_IN_THRESHOLD > offlineAfter &&
      projectFinding('warning', 'beat-interval', name, slowest, offlineAfter),
    isRecent(state.projects.get(name)?.pushedAtHeadAt) &&
      projectFinding('warning', 'heartbeat-push-order', name),
  ].filter((found) => found !== false);
}
