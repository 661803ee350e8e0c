import type {
  AlertDelivery,
  AlertKind,
  Explained,
  LogAlertRule,
  LogRuleChange,
  NewErrorGroup,
  ProjectStatus,
  ProjectWorkload,
} from '@bls/protocol';
import type { RegistryState, StatusDetail } from '../registry/index.js';
import type { Millis } from '../time/index.js';

// Everything here is stored as it is: a field may be added, but never renamed or given a new meaning.

export type ProjectAlertKind = Extract<AlertKind, 'offline' | 'degraded' | 'recovered' | 'flapping'>;

export interface AlertState {
  /** The status as alerts see it, with a grace period for a replaced pod and after a blind span. */
  level: ProjectStatus;
  since: Millis;
  rising: boolean;
  /** The times of its latest changes to a worse status. */
  falls: Millis[];
  flapping?: true;
  /** What people were last told. Absent for a project that has never been up. */
  announced?: ProjectAlertKind;
  due?: { kind: ProjectAlertKind; since: Millis };
}

export interface Alert {
  kind: AlertKind;
  at: Millis;
  projects: string[];
  /** Given when the alert is about one project. */
  detail?: StatusDetail;
  workloads?: ProjectWorkload[];
  /** For `blind` and `sighted`: since when. */
  since?: Millis;
  /** For the kinds about logs and commands: the first of the `count` things that it tells. */
  items?: AlertItem[];
  count?: number;
  /** For Alertmanager, which gets one alert for each project: that project's labels. */
  labels?: Record<string, string>;
}

export interface NativeAlert {
  labels: Record<string, string>;
  annotations: Record<string, string>;
  startsAt: string;
  generatorURL?: string;
}

/** What an Alertmanager is told is firing, or has lately ended. */
export interface HeldAlert {
  channel: string;
  alert: NativeAlert;
  endedAt?: Millis;
}

export interface Delivery extends Pick<AlertDelivery, 'id' | 'channel' | 'state' | 'attempts' | 'error'> {
  alert: Alert;
  nextAttemptAt: Millis;
  /** Since when every attempt has been refused. */
  refusedSince?: Millis;
}

/** With `reason`, the last round gave no judgement. */
export interface Judgement extends Partial<Explained> {
  /** When a round last covered it, when it last had its turn, and when it was last judged. */
  checkedAt: Millis;
  triedAt?: Millis;
  judgedAt?: Millis;
  value?: number;
  /** People were told that it cannot be judged. */
  toldUnknown?: boolean;
  /** The rounds in a row that have contradicted `toldUnknown`. */
  contraryRounds?: number;
}

export interface FieldCheck {
  /** The fields that no line of the project has had. */
  absent: string[];
  checkedAt: Millis;
  /** How long until they are looked for again. */
  pause: Millis;
}

export interface RuleRecord extends Judgement {
  project: string;
  rule: LogAlertRule;
  /** As it was last judged. */
  firing: boolean;
  /** Whether people were last told that it fires. */
  announced: boolean;
  fields?: FieldCheck;
}

export interface NewErrorWatch extends Judgement {
  /** When it was turned on, and later the time of `position`. */
  since: Millis;
  /** The groups up to here were announced, or silenced. */
  position?: string;
  /** The groups that wait for their message, since when, and when the last of them came. */
  waiting?: { total: number; since: Millis; grewAt: Millis };
  /** The last message went out while groups kept coming. */
  storm?: true;
}

/** One thing that a message tells. */
export type AlertItem = { project: string } & (
  | ({ kind: LogRuleChange['alert']; sample?: string } & Omit<LogRuleChange, 'alert'>)
  | ({
      kind: 'log-unknown' | 'log-judged';
      /** Null for new errors. */ ruleName: string | null;
    } & Partial<Explained>)
  | {
      kind: 'new-error';
      total: number;
      firstSeen: Millis;
      groups: (NewErrorGroup & { sample?: string })[];
      /** The command or version before the first group. */
      after?: { at: Millis; command?: string; version?: string };
    }
  | {
      kind: 'approval-needed' | 'rollout-halted';
      commandId: string;
      command: string;
      requestedBy: string;
      /** The requester's reason, or why it halted. */
      detail?: string;
    }
);

/**
 * The tables that only this area reads and writes. They are stored in the registry's commits, so a
 * status and the alert about it are stored together or not at all.
 */
export function incidentsOf(store: Pick<RegistryState, 'table'>) {
  return {
    /** By project. */
    alertStates: store.table<AlertState>('alert-state'),
    deliveries: store.table<Delivery>('delivery'),
    /** By channel, the time before which nothing is sent to it. */
    pauses: store.table<Millis>('channel-pause'),
    heldAlerts: store.table<HeldAlert>('held-alert'),
    logRules: store.table<RuleRecord>('log-rule'),
    /** By project, oldest first. */
    ruleChanges: store.table<LogRuleChange[]>('rule-changes'),
    newErrorWatches: store.table<NewErrorWatch>('new-error-watch'),
    /** Since when each has waited for a person. */
    announcedCommands: store.table<Millis>('announced-command'),
    /** How many rounds of each job have been committed. */
    rounds: store.table<number>('rounds'),
  };
}

export function hasLogRules(state: RegistryState, projectName: string): boolean {
  return [...incidentsOf(state).logRules.values()].some(({ project }) => project === projectName);
}
