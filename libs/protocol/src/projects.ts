export const PROJECT_STATUSES = ['online', 'degraded', 'offline', 'idle'] as const;
/** `idle`: its workloads want no replicas. */
export type ProjectStatus = (typeof PROJECT_STATUSES)[number];
export type InstanceStatus = 'online' | 'offline';

export type WorkloadKind = 'Deployment' | 'StatefulSet' | 'DaemonSet';

export interface ProjectWorkload {
  kind: WorkloadKind;
  name: string;
  namespace: string;
  status: ProjectStatus;
  wanted: number;
  ready: number;
  /** While it is degraded or offline: Kubernetes' reasons, such as `CrashLoopBackOff`, and its message. */
  reasons?: string[];
  message?: string;
  /** `starting`: it is new or was idle, and no pod has been Ready since. */
  activity?: 'starting' | 'deploying' | 'deploy-failed';
}

/** The end of one run of a container. */
export interface PodExit {
  at: number;
  startedAt: number;
  container: string;
  reason: string;
  exitCode: number;
}

/** A Warning event, with the time of its latest repeat. */
export interface PodWarning {
  at: number;
  reason: string;
  message: string;
  count: number;
}

/** What Kubernetes says of an instance that is a pod. */
export interface InstancePod {
  namespace: string;
  uid: string;
  /** Of all its containers together. */
  restarts: number;
  /** When the registry last saw `restarts` grow. */
  restartedAt?: number;
  /** What keeps it from running now, such as `CrashLoopBackOff`. */
  reason?: string;
  /** Kubernetes' words for that reason, such as the scheduler's. */
  message?: string;
  /** Why a container last ended before a restart, such as `OOMKilled`. */
  lastExit?: string;
  /** The last five, oldest first. */
  exits?: PodExit[];
  /** Of the container that last ended, or else of the main one. */
  limits?: Record<string, string>;
  /** The last three, oldest first. */
  warnings?: PodWarning[];
  /** The instance id in its heartbeats, when it sends any. */
  heartbeatId?: string;
}

export interface ProjectInstance {
  /** Unique within the project: the heartbeat's `instanceId`, else its URL, else `default`. */
  instanceId: string;
  /** Without a trailing slash; null for a worker with no API. */
  apiBaseUrl: string | null;
  lastActiveAt: number;
  status: InstanceStatus;
  firstSeenAt: number;
  /** When it last beat, corrected for a wrong clock. It has beaten since `asOf` when this is greater. */
  lastSeenAt: number;
  /** How far its clock is ahead (behind, when negative). Absent when it is about right. */
  clockSkewMs?: number;
  /** Its last heartbeat said `"stopping": true`. */
  stopped?: true;
  version?: string;
  metadata?: Record<string, unknown>;
  /** Present for a pod. It is online while Ready, `stopped` once deleted, and last seen when it was last known to be Ready. */
  pod?: InstancePod;
}

export interface Silence {
  until: number;
  /** The caller who asked for it. */
  by: string;
  reason?: string;
}

export interface Project {
  projectName: string;
  /** `apiBaseUrl`, `lastActiveAt` and `lastSeenAt` are those of the newest heartbeat. */
  apiBaseUrl: string | null;
  lastActiveAt: number;
  lastSeenAt: number;
  status: ProjectStatus;
  statusSince: number;
  /** Online ones first, each group by `instanceId`. Replaced ones fade; the newest always stays. */
  instances: ProjectInstance[];
  /** The config file's, over those that `kubernetes.labels` takes from its workloads and pods. */
  labels: Record<string, string>;
  /** The config file's. Without one, the replicas that its workloads want, or else 1. */
  minInstances: number;
  offlineAfterMs: number;
  /** Present while its alerts are silenced. */
  silence?: Silence;
  /** Present while its status changes too often to alert on each change. */
  flapping?: true;
  /** Present when pods are among its instances. */
  kubernetes?: {
    namespaces: string[];
    /** It is in several namespaces, and the config file does not say which are its own. It takes no command. */
    ambiguous?: true;
    /** Absent when its pods have none, or the registry may not read them. */
    workloads?: ProjectWorkload[];
  };
  /** Its pods cannot be watched just now, so its status is the last known. */
  stale?: true;
}

/** `GET /api/projects`, in order of name. */
export interface ProjectList {
  projects: Project[];
  /** How many projects fit the filters, on all pages. */
  total: number;
  /** Invalid entries seen on the list. They name no project, so a caller with a narrower scope gets 0. */
  rejected: number;
  nextCursor: string | null;
  /** The moment that the answer describes. */
  asOf: number;
  /** Heartbeats cannot be read just now: this is the last known state, as of `asOf`. */
  stale: boolean;
  /** Present when the query asked for it. It is not paged, and `total` does not count it. */
  logOnly?: LogOnlyProjects;
}

/** Projects that have logs and no heartbeat. They have no status, so a `status` filter leaves none. */
export interface LogOnlyProjects {
  /** In order of name. */
  projects: Pick<Project, 'projectName' | 'labels' | 'silence'>[];
  /** Why they are not known, such as that the logs service did not answer. `projects` is then empty. */
  error?: string;
}

export interface ProjectChanges {
  /** Whole projects that are new, or differ in more than their heartbeats' times and metadata. */
  changed: Project[];
  removed: string[];
  rejected: number;
  asOf: number;
  stale: boolean;
}

export interface ProjectsSeen {
  projects: Pick<Project, 'projectName' | 'lastActiveAt' | 'lastSeenAt'>[];
  asOf: number;
}

/** `GET /api/projects/events`: each server-sent event's name, and its data. There is nothing to resume. */
export interface ProjectEvents {
  /** First on every connection, also while Redis is away: every project. It replaces what the client held. */
  snapshot: ProjectList;
  /** Within a second of a change, also of `stale` or `rejected` alone. */
  change: ProjectChanges;
  /** Every 5 s: the projects that have beaten since they were last sent. */
  seen: ProjectsSeen;
}

/** `DELETE /api/projects`. Only a new heartbeat brings the project back. */
export interface ProjectRemoved {
  projectName: string;
  removed: true;
}

/** `GET /api/projects/removed`, in order of name. */
export interface RemovedProjects {
  /** A heartbeat whose `lastActiveAt` is `upTo` or earlier does not bring its project back. */
  projects: { projectName: string; upTo: number }[];
}

/** `POST /api/projects/silence`, `DELETE /api/projects/silence` */
export interface SilenceState {
  projectName: string;
  silence: Silence | null;
}

/** How many instances it should have online. */
export function expectedInstances({ instances, minInstances, kubernetes }: Project): number {
  const wanted = kubernetes?.workloads?.reduce((total, workload) => total + workload.wanted, 0);
  return Math.max(wanted ?? instances.filter(({ stopped }) => !stopped).length, minInstances);
}

/** `shop` stands for `prod/shop` when no project is named `shop`, and only one namespace has it. */
export function fullProjectName(name: string, names: readonly string[]): string {
  const fitting = [...new Set(names)].filter(
    (full) => full === name || full.replace(/^[^/]+\//, '') === name,
  );
  return (fitting.length === 1 && fitting[0]) || name;
}
