// Times are milliseconds since 1970, by Redis's clock.
import type { ShownPhase } from './command-deliveries.js';
import type { HaltCause } from './command-rollouts.js';
import type { LogRuleChange } from './log-alerts.js';
import type { InstanceEventKind, TimelineEvent } from './status-history.js';

/** A pod that has been replaced counts as silent for this long, and then not at all. */
export const REPLACED_SILENCE = 5 * 60_000;

export const TIMELINE_KINDS = [
  'status',
  'deploy',
  'command',
  'command-decision',
  'rollout-halted',
  'error-surge',
  'error-surge-ended',
  'new-error',
  'alert',
  'instance-appeared',
  'instance-silent',
  'instance-returned',
  'instance-stopped',
  'instance-restarted',
  'instance-waiting',
  'crash-loop',
  'silenced',
  'unsilenced',
  'blind',
] as const;
export type TimelineKind = (typeof TIMELINE_KINDS)[number];

/** One difference between two pod templates. The value of a variable is never given. */
export interface DeployChange {
  kind: 'image' | 'limit' | 'variable' | 'restart';
  container?: string;
  /** Of the variable, or of the resource that is limited. */
  name?: string;
  from?: string;
  to?: string;
}

/** A change of version, or of a workload's pod template. */
export interface Deploy {
  at: number;
  version: string;
  /** Null when it is not known. */
  previous: string | null;
  /** The first instances that ran the version. Empty for a workload's deploy, and for one that was reported. */
  instances: string[];
  /** `namespace/kind/name`. The next four fields come with it. */
  workload?: string;
  changes?: DeployChange[];
  /** `replaced`: the next deploy began before this one had ended. */
  state?: 'running' | 'finished' | 'failed' | 'rolled-back' | 'replaced';
  endedAt?: number;
  /** Why it failed, such as `OOMKilled`. */
  reasons?: string[];
  /** Who reported it to `POST /api/deploys`, and what they added. */
  by?: string;
  note?: string;
  url?: string;
}

/** `POST /api/deploys` */
export interface DeployRecorded extends Deploy {
  projectName: string;
}

export interface NamedCommand {
  commandId: string;
  apiName: string;
  argsText: string;
}

export type CommandDecision = 'approved' | 'rejected' | 'resumed' | 'cancelled';

export interface TimelineCommand extends NamedCommand {
  kind: 'command';
  requestedBy: string;
  reason?: string;
  /** A rollout has one event for each batch that was sent. 0 is the canary. */
  batch?: number;
  /** Of the whole command, as `reach` is. */
  phase: ShownPhase;
  reach: { reached: number; instances: number };
  /** How many targets may have run it, though no answer came. */
  unanswered: number;
  /** The first instances that received it, or may have. */
  instances: string[];
}

export interface ErrorSurge {
  from: number;
  to: number;
  errors: number;
  /** False when errors were already high at the first time that is known, so the surge may be older. */
  startKnown: boolean;
  /** The commonest message among its first errors. Only the latest surges have one. */
  sample?: string;
}

export interface NewErrorGroup {
  /** The `errorGroup` filter of the log routes takes it. */
  groupId: string;
  template: string;
  /** The instance that logged its first line. */
  instance?: string;
}

/** What other events are said to come after. */
export type TimelineChange = { at: number } & (TimelineCommand | ({ kind: 'deploy' } & Deploy));

export type TimelineEntry = {
  at: number;
  /** When it ended, for an event that lasts. Null while it goes on. */
  until?: number | null;
  /** The latest command or deploy in the 15 minutes before it. That is an order in time, and no proof of cause. */
  after?: TimelineChange;
  /** A short silence next to a time when heartbeats could not be read, as at a restart of the console. */
  nearBlindTime?: boolean;
  /** A first status that was briefly not `online` while instances started one by one, or the `online` after it. */
  starting?: true;
} & (
  | TimelineChange
  | ({ kind: 'rollout-halted'; cause?: HaltCause; message?: string } & NamedCommand)
  | ({ kind: 'command-decision'; decision: CommandDecision; by?: string; reason?: string } & NamedCommand)
  | ({ kind: 'error-surge' } & ErrorSurge)
  | { kind: 'error-surge-ended' }
  | ({ kind: 'new-error' } & NewErrorGroup)
  | ({ kind: 'alert' } & LogRuleChange)
  // Instance events of one kind that came close together are one, with the other fields of the first.
  | { kind: InstanceEventKind; instances: string[]; version?: string; reason?: string }
  | { kind: 'instance-restarted'; instances: string[]; restarts: number; reason?: string }
  | { kind: 'instance-waiting'; instances: string[]; reason: string }
  | Extract<TimelineEvent, { kind: 'status' | 'crash-loop' | 'silenced' | 'unsilenced' | 'blind' }>
);

/** A reason why a range with no incident is still not known to be free of problems. */
export type TimelineCaveat =
  | { kind: 'down'; status: 'offline' | 'degraded' }
  | { kind: 'errors'; errors: number; lines: number }
  | { kind: 'status-unknown'; length: number }
  | { kind: 'lines-waiting'; lines: number }
  | { kind: 'lines-removed'; before: number }
  | { kind: 'no-heartbeat' | 'no-lines' };

export interface TimelineGap {
  service: 'logs' | 'commander' | 'registry';
  message: string;
}

/** `GET /api/timeline` */
export interface Timeline {
  project: string;
  from: number;
  to: number;
  /** What happened in the range, and what began earlier and lasted into it. Oldest first. */
  events: TimelineEntry[];
  /** The latest incident: the change before it, each kind of problem, and the recovery. Empty with `kind`. */
  incident: TimelineEntry[];
  /** The services that did not answer. Their events are missing. */
  unanswered: TimelineGap[];
  /** The services that answered only in part. Some of their events may be missing. */
  incomplete: TimelineGap[];
  /** Worst first. Null with `kind`, and unless every service answered in full. */
  caveats: TimelineCaveat[] | null;
}

export type OfProject<T> = T & { projectName: string };

/** The first problem of a project's latest incident. `at` is its onset, and `after` the change before it. */
export type TroubledProject = OfProject<TimelineEntry> & {
  /** When the last problem of the incident ended. Null while one goes on. */
  troubleUntil: number | null;
};

/** `GET /api/timeline` with no `project` */
export interface Overview extends Pick<Timeline, 'from' | 'to' | 'unanswered' | 'incomplete'> {
  /** The projects that were looked at. */
  projects: string[];
  /** The newest 2,000, oldest first. */
  events: OfProject<TimelineEntry>[];
  /** How many older events were left out. */
  omitted: number;
  /** The troubled projects, in the order in which they broke. That is no proof of cause. Empty with `kind`. */
  incident: TroubledProject[];
  /** Null with `kind`, and unless every service answered in full. */
  caveats: OfProject<TimelineCaveat>[] | null;
}
