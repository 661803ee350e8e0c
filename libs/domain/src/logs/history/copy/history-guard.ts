import { finding, type Finding } from '@bls/protocol';
import type { Millis } from '../../../time/index.js';
import type { LogPolicies } from '../../policy.js';
import type { LineNumber } from '../../storage/blocks/block.js';
import type { CopyGuard } from '../../storage/retention/ports.js';
import { historyRefusal, type CopyProgress, type HistoryAges, type HistoryEvents } from '../ports.js';

export interface HistoryGuardParts {
  progress: CopyProgress;
  policies: LogPolicies;
  ages: HistoryAges;
  events: HistoryEvents;
  /** Whether this replica has `CLICKHOUSE_URL`. */
  isOn: boolean;
}

/** Runs on every replica. One without `CLICKHOUSE_URL` learns from the copy's progress that history exists. */
export class HistoryGuard implements CopyGuard {
  constructor(readonly parts: HistoryGuardParts) {}

  /** Null for a project whose lines are not copied. */
  maxAgeOf(project: string): Millis | null {
    return this.parts.policies(project).storage === 'indexed' ? this.parts.ages(project) : null;
  }

  async firstUncopied(project: string): Promise<LineNumber> {
    const waits = this.maxAgeOf(project) !== null && (this.parts.isOn || (await this.isOutOfReach()));
    return waits ? this.parts.progress.copiedTo(project) : Infinity;
  }

  async lost(project: string, lines: number): Promise<void> {
    this.parts.events.lost(project, lines);
    await this.parts.progress.addLost(project, lines);
  }

  /** Throws when history exists and this replica cannot reach it. */
  async requireReach(): Promise<void> {
    if (await this.isOutOfReach())
      throw historyRefusal(
        'history-unavailable',
        'Lines were copied to ClickHouse, and this replica has no CLICKHOUSE_URL. Set it. If that ClickHouse is gone for good, delete the Redis key bls:logs:history.',
      );
  }

  async findings(): Promise<Finding[]> {
    return (await this.isOutOfReach()) ? [finding('error', 'log-history:no-url')] : [];
  }

  private async isOutOfReach(): Promise<boolean> {
    return !this.parts.isOn && (await this.parts.progress.hasBegun());
  }
}
