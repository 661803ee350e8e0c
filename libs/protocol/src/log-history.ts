/** Lines that history holds for one project, and those that it does not hold yet. */
export interface ProjectHistoryStats {
  project: string;
  lines: number;
  /** The same lines as they were pushed. */
  rawBytes: number;
  /** Arrival times. Null when history holds no line of the project. */
  oldestAt: string | null;
  newestAt: string | null;
  /** How long history keeps a line, in milliseconds. Null when the project is not copied. */
  maxAge: number | null;
  /** Lines in Redis that wait to be copied. */
  waiting: number;
  /** Lines that left Redis before they were copied. */
  lost: number;
}

/** `GET /api/logs/history` */
export interface HistoryReport {
  /** False without `CLICKHOUSE_URL`. */
  enabled: boolean;
  /** Why history cannot be read. The figures are then the last known ones. */
  problem?: string;
  /** What the table takes on disk, over all projects. Null when that is not known, or the caller sees only some. */
  bytes: number | null;
  /** How long the oldest line that is not copied has waited, in milliseconds. */
  lag: number;
  /** Largest first. */
  projects: ProjectHistoryStats[];
}

/** `DELETE /api/logs/history` */
export interface HistoryRemoval {
  removed: number;
}
