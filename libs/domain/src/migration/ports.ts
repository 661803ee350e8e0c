import type { CommandParts } from '../commands/index.js';

export type LegacyValue =
  | { kind: 'text'; text: string; /** Of the bytes, to tell whether they have changed. */ digest: string }
  | { kind: 'too-large' }
  | { kind: 'other-type'; type: string }
  | { kind: 'gone' };

/** The producers' keys of the earlier console. */
export interface LegacyKeys {
  /** Scans every key in small steps, giving each step's matches. A key can come more than once. */
  endingIn(suffix: string): AsyncIterable<string[]>;
  read(key: string): Promise<LegacyValue>;
  /** False when the key holds something else by now. */
  removeIfUnchanged(key: string, digest: string): Promise<boolean>;
  removeIfList(key: string): Promise<boolean>;
  /** The entries of `项目心跳` in bounded pages. One can come more than once. */
  heartbeatPages(): AsyncIterable<string[]>;
  appendHeartbeats(entries: readonly string[]): Promise<void>;
}

export type MigrationPorts = CommandParts & { keys: LegacyKeys };
