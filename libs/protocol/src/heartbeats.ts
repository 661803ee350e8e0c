import type { Explained } from './wording/reasons.js';

// Times are milliseconds since 1970. `lastActiveAt` is the producer's clock; every other time is Redis's.

/** One entry of `项目心跳`, and the body of `POST /api/heartbeats` (one, or an array of them). */
export interface Heartbeat {
  projectName: string;
  /** Left out by a worker that takes no commands. */
  apiBaseUrl?: string | null;
  /** Seconds and ISO 8601 are read too. Over HTTP it may be left out, and is then the time of arrival. */
  lastActiveAt: number;
  /** Tells replicas apart where they share a URL. */
  instanceId?: string;
  version?: string;
  metadata?: Record<string, unknown>;
  /** Takes the instance out at once. */
  stopping?: boolean;
}

/** `POST /api/heartbeats` answers 202 with this. One invalid heartbeat refuses the whole request. */
export interface HeartbeatsAccepted {
  accepted: number;
}

export interface RejectedHeartbeat extends Explained {
  at: number;
  /** The start of the entry, as it was pushed. */
  entry: string;
  /** Where the entry names one. */
  projectName?: string;
}

export interface HeartbeatFlood {
  projectName: string;
  /** The last minute in which it flooded, and its heartbeats in that minute. */
  at: number;
  perMinute: number;
}

/** `GET /api/heartbeats/rejected`: the newest samples, first. */
export interface RejectedReport {
  rejected: number;
  samples: RejectedHeartbeat[];
  floods: HeartbeatFlood[];
}
