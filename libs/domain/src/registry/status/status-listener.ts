import type { ProjectStatus } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import type { RegistryState } from '../state/registry-state.js';

export interface StatusReading {
  now: Millis;
  /** The project is new, or was removed and has come back. */
  isFirst: boolean;
  /** It has workloads, so it is an outage even if the project has never been up. */
  isWanted: boolean;
  status: ProjectStatus;
  /** The status if instances in their grace period counted as online: those that stopped, or could not report. */
  statusWithGrace: ProjectStatus;
  silenced: boolean;
  offlineAfter: Millis;
}

/** Is told of every project in every round. What it writes to the state is committed with the statuses. */
export interface StatusListener {
  /** The reading is null while there is nothing to tell. Gives true while the project is flapping. */
  onStatus(state: RegistryState, projectName: string, reading: StatusReading | null): true | undefined;
  onAllUpdated(state: RegistryState, now: Millis): void;
}
