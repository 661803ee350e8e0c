import type { CommandRole } from './command-catalog.js';
import type { HaltCause, Rollout } from './command-rollouts.js';
import type { HttpCommandRequest } from './command-wire.js';
import type { Explained } from './wording/reasons.js';

export const TARGET_MODES = ['one', 'all', 'rolling'] as const;
export type TargetMode = (typeof TARGET_MODES)[number];

/** `refused` appears in the audit trail only: the request itself was answered with a problem document. */
export const COMMAND_STATUSES = [
  'succeeded',
  'failed',
  'unknown',
  'running',
  'pending_approval',
  'cancelled',
  'refused',
] as const;
export type CommandStatus = (typeof COMMAND_STATUSES)[number];

/** A status, with `halted` for a rollout that waits for a person; its `status` is `failed` or `unknown`. */
export const COMMAND_PHASES = [...COMMAND_STATUSES, 'halted'] as const;
export type CommandPhase = CommandStatus | 'halted';

/** What to show as the state of an entry. */
export function phaseOf(entry: AuditEntry): CommandPhase {
  return entry.kind === 'command' && entry.rollout?.state === 'halted' ? 'halted' : entry.status;
}

/** `pending` waits for its turn, `running` is being sent, and `skipped` was never sent. */
export type TargetStatus = 'pending' | 'running' | 'succeeded' | 'failed' | 'unknown' | 'skipped';

export const TARGET_OUTCOMES = [
  'ok',
  'not-json',
  'reply-too-large',
  'reply-unfinished',
  'redirect',
  'http-error',
  'timeout',
  'connection-reset',
  'not-http',
  'connection-refused',
  'unknown-host',
  'bad-certificate',
  'unreachable',
  'address-not-allowed',
  'not-sent',
  'commander-lost',
  'instance-left',
] as const;
export type TargetOutcome = (typeof TARGET_OUTCOMES)[number];

/** Every time in these types is in milliseconds since 1970, by Redis's clock. */
export interface TargetResult {
  apiBaseUrl: string;
  /** The instances behind this URL, by `instanceId` or else by URL. Of several, only one gets the command. */
  instances: string[];
  /** The uids of those that are pods. One of them must still hold the address when the command is sent. */
  podUids?: string[];
  status: TargetStatus;
  httpStatus: number | null;
  /** The reply: parsed when it is JSON, else its text. */
  body: unknown;
  /** Set when `body` is only the start of the reply. */
  truncated?: boolean;
  outcome?: TargetOutcome;
  /** The outcome in a sentence; absent when it is `ok`. */
  message?: string;
  sentAt?: number;
  durationMs?: number;
  /** In a rollout, the index of its batch; 0 is the canary. */
  batch?: number;
}

export interface Reach {
  /** The targets that answered. */
  reached: number;
  /** The project's online instances when the command was asked for. */
  instances: number;
  /** Such as `1 of 12`. */
  summary: string;
  /** Instances that came online meanwhile. They were not sent the command. */
  joined: string[];
  /** Instances that went away meanwhile. */
  left: string[];
  /** Sentences on what the figures leave out, such as instances that share a URL. */
  notes: string[];
}

/** Each halt of a rollout with its reason, oldest first, also after a resume or a cancel. */
export function haltsOf({ events }: Command): CommandEvent[] {
  return events.filter(({ type }) => type === 'halted');
}

export interface Approval {
  state: 'pending' | 'approved' | 'rejected' | 'cancelled' | 'expired';
  /** Stands for the request and its targets. Approving means sending it back. */
  digest: string;
  /** The role that the approver needs. */
  role: CommandRole;
  expiresAt: number;
  approvedBy?: string;
  rejectedBy?: string;
}

export interface CommandEvent {
  at: number;
  type: 'approved' | 'expired' | 'halted' | 'resumed' | 'cancelled' | 'handed-over' | 'commander-lost';
  /** Absent when the console itself acted. */
  by?: string;
  reason?: string;
  /** Of a halt. */
  cause?: HaltCause;
  why?: Explained['why'];
}

/** Each is the last part of a route: `POST /api/commands/{commandId}/approve`. */
export const COMMAND_ACTIONS = ['approve', 'reject', 'cancel', 'resume', 'retry'] as const;
export type CommandAction = (typeof COMMAND_ACTIONS)[number];

interface AuditFacts {
  commandId: string;
  status: CommandStatus;
  requestedBy: string;
  /** The id of the HTTP request, as it stands in the services' logs. */
  requestId?: string;
  reason?: string;
  createdAt: number;
  finishedAt?: number;
}

/** The answer of `POST /api/commands` and of the routes that act on a command. */
export interface Command extends AuditFacts {
  kind: 'command';
  projectName: string;
  apiName: string;
  args: string[];
  argsText: string;
  extraArgs?: Record<string, unknown>;
  /** `extraArgs` as it is sent. Present only when `extraArgs` shows one of its numbers with other digits. */
  extraArgsJson?: string;
  http?: HttpCommandRequest;
  target: TargetMode;
  instance?: string;
  /** With single sign-on, a digest of the requester's issuer and subject. It outlasts a change of their email. */
  requesterId?: string;
  /** The command that this one repeats. */
  retryOf?: string;
  /** Set on a retry of another person's command: who wrote its arguments. Its own sender sees them masked. */
  writtenBy?: string;
  /** The commands that repeat this one, oldest first. */
  retriedAs?: string[];
  results: TargetResult[];
  reach: Reach;
  rollout?: Rollout;
  approval?: Approval;
  /** Why it was refused. */
  refusal?: { code: string; message: string };
  /** What happened to it after it was asked for, oldest first. */
  events: CommandEvent[];
  /** What to offer the caller now; `retry` only until it has been retried. Not stored, and not in exports. */
  actions?: CommandAction[];
  /** Why the caller may not approve it, while it awaits approval. Not stored, and not in exports. */
  cannotApprove?: { code: string; message: string };
}

/** A migration or a clean-up in the audit trail. Only callers who may read every project see these. */
export interface Maintenance extends AuditFacts {
  kind: 'migration' | 'cleanup';
  deleteOldKeys: boolean;
  summary?: { message: string; migrated: number; skipped: number; deleted: number; deletedKeys: string[] };
}

/** `GET /api/commands/{commandId}` */
export type AuditEntry = Command | Maintenance;

export const AUDIT_KINDS = ['command', 'migration', 'cleanup'] as const;
export type AuditKind = (typeof AUDIT_KINDS)[number];
