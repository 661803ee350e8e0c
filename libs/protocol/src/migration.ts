import type { Explained } from './wording/reasons.js';

export interface MigratedProject {
  projectName: string;
  apiBaseUrl: string | null;
  lastActiveAt: number;
}

export type SkipCode =
  | 'wrong-type'
  | 'invalid'
  | 'too-large'
  | 'up-to-date'
  | 'removed'
  | 'not-migrated'
  | 'not-confirmed'
  | 'changed';

export interface SkippedKey extends Explained {
  key: string;
  projectName?: string;
  code: SkipCode;
}

/** The answer of `POST /api/commands/cleanup`. A dry run reports what a real one would do. */
export interface CleanupResult {
  /** False only when a step failed; `message` then says which. */
  success: boolean;
  message: string;
  dryRun: boolean;
  deleted: string[];
  /** The valid keys that stay, although old keys were to be deleted. */
  kept: SkippedKey[];
  /** The entry in the audit trail; a dry run leaves none. */
  commandId?: string;
  /** Of a dry run. Send it back with the real run, to bind that to this preview. */
  previewDigest?: string;
}

/** The answer of `POST /api/projects/migrate`. A dry run reports what a real one would do. */
export interface MigrationResult extends CleanupResult {
  migrated: number;
  projects: MigratedProject[];
  /** The keys that were not imported. */
  skipped: SkippedKey[];
  listKey: string;
  deleteOldKeys: boolean;
}

/** The `message` of a result. The earlier console fixed these words. */
export const MAINTENANCE_MESSAGES = {
  migration: (failure: string | null) => (failure === null ? '数据迁移完成' : `数据迁移未完成：${failure}`),
  cleanup: (failure: string | null) => (failure === null ? '清理完成' : `清理未完成：${failure}`),
};

/** In the `metadata` of an imported heartbeat that is recent. Its application may still be writing the old key. */
export const MIGRATED_FROM = 'migratedFrom';
