import { phaseOf } from '@bls/protocol';
import {
  isLongRunning,
  projectOfEntry,
  runsAlone,
  summaryOfEntry,
  type AuditRange,
  type AuditRecord,
  type AuditStore,
  type AuditUsage,
  type AuditWrite,
  type EntrySummary,
  type FirstUse,
  type WriteOutcome,
} from '../../commands/index.js';
import type { Millis } from '../../time/index.js';

const RENEWAL = 5000;

export class InMemoryAuditStore implements AuditStore {
  /** As text, so that no caller shares an object with the store. */
  private readonly records = new Map<string, string>();
  private readonly due = new Map<string, Millis>();
  private readonly keys = new Map<string, { first: FirstUse; at: Millis }>();

  constructor(private readonly now: () => Millis) {}

  write({ record, previous, due, keyUse }: AuditWrite): Promise<WriteOutcome> {
    const { commandId, createdAt } = record.entry;
    const first = keyUse && this.keys.get(keyUse.key)?.first;
    if (first) return Promise.resolve({ kind: 'key-used', first });
    if (this.get(commandId)?.revision !== previous?.revision)
      return Promise.resolve({ kind: 'changed-meanwhile' });
    const claim = claimOf(record);
    const holder = [...this.due.keys()].find(
      (id) => id !== commandId && claim && claimOf(this.get(id)) === claim,
    );
    if (holder) return Promise.resolve({ kind: 'another-runs', commandId: holder });

    this.records.set(commandId, JSON.stringify(record));
    if (due === 'never') this.due.delete(commandId);
    else this.due.set(commandId, due === 'unless-renewed' ? this.now() + RENEWAL : due);
    if (keyUse)
      this.keys.set(keyUse.key, { first: { fingerprint: keyUse.fingerprint, commandId }, at: createdAt });
    return Promise.resolve({ kind: 'saved' });
  }

  read(commandId: string): Promise<AuditRecord | null> {
    return Promise.resolve(this.get(commandId));
  }

  revisionOf(commandId: string): Promise<string | null> {
    return Promise.resolve(this.get(commandId)?.revision ?? null);
  }

  firstUse(key: string): Promise<FirstUse | null> {
    return Promise.resolve(this.keys.get(key)?.first ?? null);
  }

  expireKeys(before: Millis): Promise<void> {
    for (const [key, { at }] of this.keys) if (at < before) this.keys.delete(key);
    return Promise.resolve();
  }

  renew(own: readonly string[]): Promise<{ due: string[]; closed: string[] }> {
    const closed = own.filter((id) => !this.due.has(id));
    for (const id of own) if (this.due.has(id)) this.due.set(id, this.now() + RENEWAL);
    const due = [...this.due].filter(([, at]) => at <= this.now()).map(([id]) => id);
    return Promise.resolve({ due, closed });
  }

  scan(
    { from = '', before, longRunning }: AuditRange,
    count: number,
  ): Promise<{ summaries: EntrySummary[]; next: string | null }> {
    const summaries = this.oldestFirst()
      .reverse()
      .filter(({ entry }) => entry.commandId >= from && (before === undefined || entry.commandId < before))
      .filter(({ entry }) => !longRunning || isLongRunning(entry))
      .slice(0, count)
      .map(({ entry }) => summaryOfEntry(entry, this.bytesOf(entry.commandId)));
    return Promise.resolve({
      summaries,
      next: summaries.length < count ? null : (summaries.at(-1)?.commandId ?? null),
    });
  }

  async trim(before: string, maxBytes: number): Promise<number> {
    let { bytes } = await this.usage();
    const count = this.records.size;
    for (const commandId of [...this.records.keys()].sort()) {
      if (this.due.has(commandId) || (commandId >= before && bytes <= maxBytes)) continue;
      bytes -= this.bytesOf(commandId);
      this.records.delete(commandId);
    }
    return count - this.records.size;
  }

  forget(commandId: string): Promise<void> {
    this.due.delete(commandId);
    return Promise.resolve();
  }

  usage(): Promise<AuditUsage> {
    const phases = this.oldestFirst().map(({ entry }) => phaseOf(entry));
    return Promise.resolve({
      entries: phases.length,
      bytes: [...this.records.keys()].reduce((sum, id) => sum + this.bytesOf(id), 0),
      pendingApprovals: phases.filter((phase) => phase === 'pending_approval').length,
      haltedRollouts: phases.filter((phase) => phase === 'halted').length,
    });
  }

  private get(commandId: string): AuditRecord | null {
    return JSON.parse(this.records.get(commandId) ?? 'null') as AuditRecord | null;
  }

  private bytesOf(commandId: string): number {
    return this.records.get(commandId)?.length ?? 0;
  }

  private oldestFirst(): AuditRecord[] {
    return [...this.records.keys()].sort().flatMap((id) => this.get(id) ?? []);
  }
}

function claimOf(record: AuditRecord | null): string | null {
  return record && runsAlone(record.entry) ? JSON.stringify(projectOfEntry(record.entry)) : null;
}
