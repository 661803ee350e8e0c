import type { Explained } from './wording/reasons.js';

export interface RolloutPlan {
  batchSize: number;
  soakMs: number;
  /** How long after the soak a batch's instances have to beat. */
  heartbeatWaitMs: number;
  /** How much time before the command gives the usual rate of errors. */
  baselineMs: number;
  /** Errors halt the rollout when they pass `errorFactor` times the usual and exceed it by `minErrors`. */
  errorFactor: number;
  minErrors: number;
  /** Whether a batch that logged nothing halts the rollout. */
  requireTraffic: boolean;
  /** Present when the first line of an error group that was never seen before halts the rollout. */
  haltOnNewError?: true;
}

export type HaltCause =
  | 'target-failed'
  | 'no-heartbeat'
  | 'pod-not-ready'
  | 'errors-rose'
  | 'new-error'
  | 'no-traffic'
  | 'gate-unreadable'
  | 'commander-lost';

export interface GateReading {
  verdict: 'passed' | 'no-traffic' | 'fell-silent' | 'errors-rose';
  message: string;
  why?: Explained['why'];
  /** The instance that the figures are of; null when they are the whole project's. */
  instance: string | null;
  lines: number;
  errors: number;
  /** The errors that the rate before the command would give in the same time. */
  expectedErrors: number;
}

/** The error groups that were first seen during a batch, on any instance of the project. */
export interface BatchNewErrors {
  /** The first 20. `firstSeen` is ISO 8601, and `instance` is the one that the first line names. */
  groups: { id: string; template: string; firstSeen: string; instance: string | null }[];
  total: number;
  /** Why there may be more. */
  unknown?: string;
  /** Where in the project's log the reading ended. */
  position?: string;
}

export interface RolloutBatch {
  /**
   * `overridden`: it halted, and a person resumed past it. `cancelled`: it was sent, and the rollout was
   * cancelled before its gate was judged. `skipped`: nothing was sent to it.
   */
  state: 'pending' | 'sending' | 'soaking' | 'passed' | 'halted' | 'overridden' | 'cancelled' | 'skipped';
  startedAt?: number;
  /** Where the project's log ended when the batch began. Null when the logs service could not say. */
  logPosition?: string | null;
  answeredAt?: number;
  soakUntil?: number;
  gate?: GateReading;
  /** Absent until the logs have been read for it. */
  newErrors?: BatchNewErrors;
}

export interface Rollout {
  state: 'pending' | 'running' | 'halted' | 'completed' | 'cancelled';
  plan: RolloutPlan;
  /** A batch's targets are the `results` whose `batch` is its index. */
  batches: RolloutBatch[];
  /** Removed by a resume. `haltsOf` gives every halt. */
  halt?: { cause: HaltCause; message: string; why?: Explained['why'] };
}
