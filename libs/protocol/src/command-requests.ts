import type { RolloutPlan } from './command-rollouts.js';
import type { HttpMethod } from './command-wire.js';
import type { TargetMode, CommandPhase, Reach, AuditEntry } from './commands.js';

export interface PreviewTarget {
  apiBaseUrl: string;
  instances: string[];
  /** Where the request would go. */
  url: string;
  batch?: number;
  /** Why this target would not be sent the command. */
  refusal?: string;
}

/** `POST /api/commands` with `dryRun`. Nothing is sent or stored. */
export interface CommandPreview {
  dryRun: true;
  projectName: string;
  target: TargetMode;
  /**
   * The real request differs only in its `commandId`, `timestamp` and secrets, and carries the signature. `body` is
   * the `WireCommand`; for a catalog entry with `http` it is that entry's JSON, or null.
   */
  request: { method: HttpMethod; headers: Record<string, string>; body: unknown };
  /** The body exactly as it would be sent; empty when there is none. */
  bodyText: string;
  /** As in `Command`. */
  extraArgsJson?: string;
  /** Send it back with the real request, to bind that to this preview. */
  previewDigest?: string;
  signed: boolean;
  targets: PreviewTarget[];
  /** As it would be if every target answered. */
  reach: Reach;
  needsApproval: boolean;
  rollout?: RolloutPlan;
}

/** `GET /api/commands`, newest first. A page can be short; only a null `nextCursor` marks the end. */
export interface CommandsPage {
  commands: AuditEntry[];
  nextCursor: string | null;
}

/**
 * `GET /api/commands/{commandId}/events`, by event name. `command` comes at once and on every change. `end`
 * follows when the command neither runs nor awaits approval; close the stream then.
 */
export interface CommandStreamEvents {
  command: AuditEntry;
  end: { phase: CommandPhase };
}
