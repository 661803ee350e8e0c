import type { LogStorage } from './logs.js';

/** `GET /api/logs/projects`: those that have logs, by name. */
export interface LogProjects {
  /** `purgedAt` is when a purge last removed lines, so that a reader can drop those that it holds. */
  projects: { project: string; storage: LogStorage; purgedAt?: string }[];
}

export const LOG_REMOVAL_CAUSES = ['age', 'lines', 'size', 'budget', 'memory'] as const;

/** `budget` is `LOG_TOTAL_SIZE`; `memory` is Redis nearing its `maxmemory`. */
export type LogRemovalCause = (typeof LOG_REMOVAL_CAUSES)[number];

export interface ProjectLogStats {
  project: string;
  storage: LogStorage;
  lines: number;
  /** What Redis holds; in `list` mode an estimate. */
  bytes: number;
  /** The same lines as they were pushed; null in `list` mode. */
  rawBytes: number | null;
  /** Lines that wait for intake. */
  backlog: number;
  /** How far back the logs really reach: the oldest line's arrival (in `list` mode, its own time). */
  oldestAt: string | null;
  newestAt: string | null;
  /** Lines that retention removed, by cause. */
  removed: Record<LogRemovalCause, number>;
  /** Lines in blocks that are known to be damaged or gone. Absent when there are none. */
  damagedLines?: number;
  /** When its producer was last seen to trim lines that still waited for intake. */
  trimmedBeforeIntakeAt?: string;
  /** The limits in force, in milliseconds, lines and bytes; null means none. */
  retention: { maxAge: number | null; maxLines: number | null; maxSize: number | null };
  /** Why this project's figures are missing, such as a key of the wrong type. */
  problem?: string;
}

/** `GET /api/logs/stats` */
export interface LogStats {
  /** Largest first. */
  projects: ProjectLogStats[];
  /** Over the projects listed. */
  totals: { lines: number; bytes: number; backlog: number };
  /** `LOG_TOTAL_SIZE`, in bytes. */
  budget: number;
}
