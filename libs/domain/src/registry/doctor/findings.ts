import { finding, projectFinding, type Finding } from '@bls/protocol';
import { inScope } from '../../access/index.js';
import { clusterFinding } from '../../kubernetes/index.js';
import type { ServerMemory } from '../../logs/index.js';
import { HOUR, type Millis } from '../../time/index.js';
import { rejectedReport } from '../intake/rejections.js';
import type { RegistryState } from '../state/registry-state.js';

const NEARLY_FULL = 0.85;
/** A mistake that has not been repeated for this long counts as fixed. */
const REPORTED_FOR = HOUR;
/** An instance that beats less often than twice in a threshold goes offline on one late beat. */
const BEATS_IN_THRESHOLD = 2;

export interface RedisFacts {
  /** Never holds a password. */
  address: string;
  database: number;
  /** The other databases of the same server that hold keys. */
  otherDatabases: number[];
  heartbeatKeyType: string;
  servers: (ServerMemory & { evictionPolicy: string })[];
}

export function redisFindings(facts: RedisFacts, known: { projects: boolean; logs: boolean }): Finding[] {
  const { address, database, otherDatabases, heartbeatKeyType, servers } = facts;
  const evicting = servers.find(
    ({ max, evictionPolicy }) => max && /^(allkeys|volatile)/.test(evictionPolicy),
  )?.evictionPolicy;
  const isNearlyFull = servers.some(({ used, max }) => max !== null && used > NEARLY_FULL * max);
  return [
    finding('ok', 'redis', address, database),
    // Where logs arrive, a team may want no heartbeats at all.
    heartbeatKeyType === 'none' &&
      !known.projects &&
      finding(known.logs ? 'warning' : 'error', 'heartbeat-key-missing', database, otherDatabases.join(', ')),
    !['none', 'list'].includes(heartbeatKeyType) && finding('error', 'heartbeat-key-type', heartbeatKeyType),
    evicting !== undefined &&
      finding('warning', 'eviction-policy', evicting, evicting.startsWith('volatile')),
    isNearlyFull && finding('warning', 'redis-memory'),
  ].filter((found) => found !== false);
}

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

export function heartbeatFindings(state: RegistryState, name: string, now: Millis): Finding[] {
  const { offlineAfter } = state.policy.of(name);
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

/** What the doctor says of pod discovery; nothing while it is off and has left no pods behind. */
export function podFindings(state: RegistryState, scope: readonly string[]): Finding[] {
  const cluster = state.read('cluster');
  const projects = [...state.projects].flatMap(([name, { pods }]) =>
    pods && inScope(scope, name) ? { name, ...pods } : [],
  );
  const { faults = [], lacks = [], keptOut = [], leftOut = [], current = true } = cluster ?? {};
  const progress = current
    ? finding('ok', 'kubernetes-watched', projects.length)
    : finding('warning', 'kubernetes-listing');
  return [
    ...faults.map((fault) => clusterFinding(fault, 'status')),
    ...lacks.map((fault) => clusterFinding(fault, fault.resource === 'events' ? 'warnings' : 'workloads')),
    ...keptOut
      .filter(([name]) => inScope(scope, name))
      .map(([name, namespaces]) => projectFinding('warning', 'pods-kept-out', name, namespaces)),
    ...(cluster && faults.length === 0 ? [progress] : []),
    ...projects
      .filter(({ staleSince }) => current && staleSince !== undefined)
      .map(({ name }) => projectFinding('warning', 'pods-unwatched', name)),
    ...projects
      .filter(({ ambiguous }) => ambiguous)
      .map(({ name, namespaces }) =>
        projectFinding('warning', 'project-in-several-namespaces', name, namespaces),
      ),
    ...leftOut
      .filter(({ projectName }) => inScope(scope, projectName))
      .map((left) => projectFinding('error', 'pods-left-out', left.projectName, left)),
  ];
}
