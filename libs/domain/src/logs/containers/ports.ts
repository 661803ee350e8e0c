import type { ClusterFault } from '../../kubernetes/index.js';
import type { LogPush } from '../policy.js';

/** How far a container's log has been stored. Kubernetes resumes a log only at a whole second. */
export interface LogCursor {
  /** The latest time of a stored line, in UTC with nine decimals, so that times compare as text. */
  time: string;
  /** How many stored lines have that time, and how many are earlier in its second. */
  same: number;
  earlier: number;
}

export interface CursorMove {
  container: string;
  from: LogCursor | null;
  to: LogCursor;
  lines: readonly Uint8Array[];
  /** Nothing is appended to a list this long. */
  maxLength: number;
}

/** What the replica that follows containers tells the doctor of every replica. */
export interface FollowReport {
  faults: ClusterFault[];
  /** For each project, why its lines are not stored. */
  unstored: [project: string, message: string][];
  /** The projects that have a container past the limit. */
  leftOut: string[];
}

export interface ContainerLogStore {
  cursor(project: string, container: string): Promise<LogCursor | null>;
  /** Appends lines to the project's list and moves the cursor, in one step. `moved`: the cursor is no longer `from`. */
  append(project: string, push: LogPush, move: CursorMove): Promise<'appended' | 'moved' | 'full'>;
  /** It is forgotten unless it is saved again within seconds. */
  saveReport(report: FollowReport): Promise<void>;
  report(): Promise<FollowReport | null>;
}
