import type {
  Deploy,
  Explained,
  HeartbeatFlood,
  InstancePod,
  InstanceStatus,
  ProjectStatus,
  ProjectWorkload,
  RejectedHeartbeat,
  Silence,
  Span,
  TimelineEvent,
} from '@bls/protocol';
import type { ClusterFault } from '../../kubernetes/index.js';
import type { Millis } from '../../time/index.js';
import type { ListCursor } from '../ports.js';
import type { TemplateSummary } from '../workloads/discovered-workload.js';

// Everything here is stored as it is: a field may be added, but never renamed or given a new meaning.

export interface Instance {
  id: string;
  url: string | null;
  /** The producer's own time. */
  lastActiveAt: Millis;
  /** The same moment on Redis's clock. */
  seenAt: Millis;
  arrivedAt: Millis;
  firstSeenAt: Millis;
  /** Absent until its status is first decided. */
  status?: InstanceStatus;
  stopped?: true;
  /** Its newest heartbeat came through the registry's own route. */
  overHttp?: true;
  version?: string;
  metadata?: Record<string, unknown>;
  /** How far its clock is ahead; negative when it has proved to be behind. */
  skew?: Millis;
  /** The latest time in any of its records, where that lay in the future or its clock has since gone back. */
  aheadAt?: Millis;
  /** A late record, kept to learn whether the next one is late by as much. */
  late?: { lastActiveAt: Millis; arrivedAt: Millis };
  /** Since when its records have kept arriving late, while its clock has not yet proved to be behind. */
  lateSince?: Millis;
  /** The last two gaps between its heartbeats. */
  gaps?: Millis[];
  pod?: PodState;
}

export interface PodState extends InstancePod {
  name: string;
  host?: string;
  /** From its IP and port. The instance's own `url` is its heartbeat's, where that gives one. */
  url: string | null;
  /** Present until it is first Ready. */
  startingSince?: Millis;
  /** When an earlier pod of its name ended, as in a StatefulSet. */
  replacedAt?: Millis;
  endedAt?: Millis;
  /** Present while it is in a crash loop. */
  loop?: { since: Millis; restarts: number };
  /** Of the `DiscoveredPod` that it was made from. */
  digest?: string;
}

export interface WorkloadState extends Omit<ProjectWorkload, 'activity'> {
  generation: number;
  template: TemplateSummary;
  version?: string;
  /** The digest of the template before the latest deploy. Going back to it is a rollback. */
  earlierDigest?: string;
  /** The revision of its pods when no deploy was open. */
  revision?: string;
  /** Present until the latest deploy has finished. */
  deploy?: { at: Millis; state: 'running' | 'failed' };
  /** It is new, or has a new template or wants more replicas, and is not yet rolled out. */
  changing?: true;
  starting?: true;
  troubleSince?: Millis;
  /** While its only pods are being replaced, no alert is raised before this time. */
  graceUntil?: Millis;
}

export interface ProjectPods {
  namespaces: string[];
  ambiguous?: true;
  staleSince?: Millis;
  labels?: Record<string, string>;
  workloads?: WorkloadState[];
}

/** How pod discovery is going, on the replica that holds the lease. */
export interface ClusterState {
  /** Pods that are not stale were as stored at this time. */
  confirmedAt: Millis;
  /** Whether every watch is up to date. */
  current: boolean;
  faults: ClusterFault[];
  /** What the registry goes on without. */
  lacks?: ClusterFault[];
  /** Heartbeat projects whose name pods claim, with the namespaces of those pods. */
  keptOut?: [projectName: string, namespaces: string[]][];
  leftOut: ({ projectName: string } & Explained)[];
}

export interface ProjectRecord {
  /** The status. Absent until it is first decided. */
  verdict?: { status: ProjectStatus; since: Millis };
  /** Its status keeps changing. */
  flapping?: true;
  silence?: Silence;
  /** The latest time in any record of an instance that has faded. */
  fadedUpTo?: Millis;
  pushedAtHeadAt?: Millis;
  /** Present when pods are among its instances. */
  pods?: ProjectPods;
}

export type StatusChange = [at: Millis, status: ProjectStatus];

export interface History {
  /** Both oldest first. They are bounded apart, so that deploys cannot push outages out. */
  changes: StatusChange[];
  events: TimelineEvent[];
  eventsDroppedUpTo?: Millis;
  /** When its pods could not be watched. */
  staleSpans?: Span[];
}

export interface Versions {
  /** Both oldest first. */
  running: string[];
  deploys: Deploy[];
}

export interface Removal {
  at: Millis;
  /** The latest time in any of the project's records. */
  upTo: Millis;
  /** It was removed while it had only logs. */
  logOnly?: true;
}

export interface BlindSpan extends Span {
  /** Redis was unreachable, probably for the producers too. Otherwise only the registry was down. */
  redisAway: boolean;
}

/** The records of which there is one each. */
export interface SingleValues {
  /** When the lists were last read to their ends, and by which replica. */
  watch: { at: Millis; by: string };
  cursors: { shared: ListCursor | null; inbox: ListCursor | null };
  blindSpans: BlindSpan[];
  rejections: { count: number; samples: RejectedHeartbeat[] };
  floods: HeartbeatFlood[];
  /** Null while pod discovery is off. */
  cluster: ClusterState | null;
}
