import type { ProjectStatus } from './projects.js';

export const UPTIME_WINDOWS = ['24h', '7d', '30d'] as const;
export type UptimeWindow = (typeof UPTIME_WINDOWS)[number];

/** The share of known time, 0 to 1, that a project was online or degraded; null when none is known. Idle time does not count. */
export type Uptime = Record<UptimeWindow, number | null>;

/** `unknown` is time when the registry was blind, or before it knew the project. */
export type PastStatus = ProjectStatus | 'unknown';

/** The letters of an uptime bar. A slice shows the worst status known within it. */
export const UPTIME_BAR_LETTERS = {
  online: 'o',
  degraded: 'd',
  offline: 'x',
  idle: '-',
  unknown: '?',
} as const;

export interface ProjectUptime {
  projectName: string;
  uptime: Uptime;
  /** One of `UPTIME_BAR_LETTERS` for each equal slice of `from` to `to`, oldest first. */
  bar: string;
}

/** `GET /api/projects/uptime` */
export interface UptimeReport {
  from: number;
  to: number;
  projects: ProjectUptime[];
}

export interface StatusSpan {
  from: number;
  to: number;
  status: PastStatus;
}

export type InstanceEventKind =
  'instance-appeared' | 'instance-silent' | 'instance-returned' | 'instance-stopped';

/** The pods of a project that crash again and again. Their single restarts are no events meanwhile. */
export interface CrashLoop {
  kind: 'crash-loop';
  at: number;
  /** Null while it goes on. */
  until: number | null;
  restarts: number;
  /** The first ten. */
  instances: string[];
  /** Why a container last ended, such as `OOMKilled`. */
  reason?: string;
}

export type TimelineEvent = { at: number } & (
  | CrashLoop
  | { kind: 'status'; status: ProjectStatus; /** Null at first sight. */ previous: ProjectStatus | null }
  | {
      kind: InstanceEventKind;
      instanceId: string;
      version?: string;
      /** Why a pod is not Ready or has ended, such as `NotReady`, `OOMKilled` or `Evicted`. */
      reason?: string;
    }
  | { kind: 'instance-restarted'; instanceId: string; restarts: number; reason?: string }
  | { kind: 'instance-waiting'; instanceId: string; /** Such as `CrashLoopBackOff`. */ reason: string }
  | { kind: 'version-changed'; instanceId: string; version: string }
  | { kind: 'silenced'; by: string; until: number; reason?: string }
  | { kind: 'unsilenced'; by: string }
  | {
      kind: 'blind';
      until: number;
      /** `console`: the registry was not running, as in a restart. Absent while the span lasts. */
      cause?: 'redis' | 'console' | 'kubernetes';
    }
);

/** `GET /api/projects/history` */
export interface ProjectHistory {
  projectName: string;
  from: number;
  to: number;
  uptime: Uptime;
  /** They cover `from` to `to` without a hole, oldest first. */
  spans: StatusSpan[];
  /** Newest first. */
  events: TimelineEvent[];
  /** Only the newest events of instances are kept. Present when some up to this time are gone. */
  eventsDroppedUpTo?: number;
}
