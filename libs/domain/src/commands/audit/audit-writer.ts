import { phaseOf, type AuditEntry } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import type { CommandPorts } from '../ports.js';
import type { AuditRecord, Due, FirstUse, KeyUse, AuditWrite, WriteOutcome } from './audit-store.js';

const MAX_ATTEMPTS = 20;

/** Must be a pure function: it runs again on the newer record when another replica wrote first. */
export type Change<Entry extends AuditEntry> = (record: AuditRecord<Entry>) => AuditRecord<Entry>;

/** Creates and changes audit entries, with optimistic locking. Each new stage is also logged. */
export class AuditWriter {
  constructor(private readonly ports: Pick<CommandPorts, 'store' | 'ids' | 'telemetry'>) {}

  /** Stores a new record; or, when its idempotency key was used before, gives that first use. */
  async add(record: AuditRecord, keyUse?: KeyUse): Promise<FirstUse | undefined> {
    const outcome = await this.write({ record, keyUse });
    if (outcome.kind === 'key-used') return outcome.first;
    if (outcome.kind === 'changed-meanwhile') throw new Error(`${record.entry.commandId} exists already`);
  }

  /** A change that gives back the same record writes nothing. */
  async update<Entry extends AuditEntry>(
    known: AuditRecord<Entry>,
    change: Change<Entry>,
  ): Promise<AuditRecord<Entry>> {
    const { commandId } = known.entry;
    for (let previous = known, attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const changed = change(previous);
      if (changed === previous) return previous;
      const record = { ...changed, revision: this.ports.ids.unique() };
      if ((await this.write({ record, previous })).kind === 'saved') return record;
      const newer = await this.ports.store.read(commandId);
      if (!newer) throw noSuchEntry(commandId);
      previous = newer as AuditRecord<Entry>;
    }
    const message = `${commandId} keeps changing. Try again.`;
    throw new Refusal('unavailable', 'command-busy', message, { retryAfterMs: 1000 });
  }

  private async write({ record, previous, keyUse }: Omit<AuditWrite, 'due'>): Promise<WriteOutcome> {
    const outcome = await this.ports.store.write({ record, previous, keyUse, due: dueOf(record) });
    if (outcome.kind === 'another-runs') throw anotherRuns(record.entry, outcome.commandId);
    if (outcome.kind === 'saved' && stageOf(record.entry) !== (previous && stageOf(previous.entry)))
      this.ports.telemetry.recorded(record.entry);
    return outcome;
  }
}

/** Whether the entry runs, awaits approval, or still waits for a target's answer. */
export function isEntryOpen(entry: AuditEntry): boolean {
  if (entry.status === 'running' || entry.status === 'pending_approval') return true;
  return entry.kind === 'command' && entry.results.some(({ status }) => status === 'running');
}

function dueOf({ entry, handOver }: AuditRecord): Due {
  if (entry.kind === 'command' && entry.approval?.state === 'pending') return entry.approval.expiresAt;
  if (handOver) return 0;
  return isEntryOpen(entry) ? 'unless-renewed' : 'never';
}

/** Progress within a run is no new stage; an answer that comes after the run has ended is. */
function stageOf(entry: AuditEntry): string {
  if (entry.kind !== 'command') return entry.status;
  const results = entry.status === 'running' ? [] : entry.results.map(({ status }) => status);
  return [phaseOf(entry), entry.events.at(-1)?.at, entry.events.length, ...results].join();
}

function anotherRuns({ kind }: AuditEntry, commandId: string): Refusal {
  if (kind === 'command') {
    const message = `The rollout ${commandId} is running in this project. Wait for it, or cancel it.`;
    return new Refusal('conflict', 'rollout-running', message);
  }
  const message = 'A migration or a clean-up is running. Try again when it is over.';
  return new Refusal('conflict', 'maintenance-running', message, { retryAfterMs: 2000 });
}

export function noSuchEntry(commandId: string): Refusal {
  const message = `The audit trail has no entry ${JSON.stringify(commandId.slice(0, 60))}. It may have passed its retention.`;
  return new Refusal('not-found', 'unknown-command', message);
}
