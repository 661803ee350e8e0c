import type { AuditEntry, AuditKind, CommandPhase, CommandsPage } from '@bls/protocol';
import { requireAccess, type Caller } from '../../access/index.js';
import { invalidField, Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import type { CommandTimer } from '../ports.js';
import type { EntryFacts, AuditRange, AuditStore } from './audit-store.js';
import { entryIdPrefix, isEntryId } from './entry-id.js';
import { isOpen, mayRead, type AuditLedger } from './ledger.js';

const SCAN_STEP = 500;
const MAX_STEPS_A_PAGE = 40;
const MAX_PAGE_BYTES = 4 * 1024 * 1024;
const EXPORT_PAGE = 200;
const FOLLOW_EVERY = 200;

export interface AuditFilter {
  project?: string[];
  requestedBy?: string;
  status?: CommandPhase[];
  kind?: AuditKind;
  from?: Millis;
  to?: Millis;
}

export interface AuditRetention {
  maxAge: Millis;
  maxBytes: number;
}

/** Reading the audit trail, and keeping it within its retention. */
export class AuditTrail {
  constructor(
    private readonly store: AuditStore,
    private readonly ledger: AuditLedger,
    private readonly timer: CommandTimer,
  ) {}

  async get(caller: Caller, commandId: string): Promise<AuditEntry> {
    return (await this.ledger.find(caller, commandId)).entry;
  }

  async page(caller: Caller, filter: AuditFilter, limit: number, cursor?: string): Promise<CommandsPage> {
    for (const projectName of filter.project ?? []) requireAccess(caller, 'commands:read', projectName);
    const { chosen, nextCursor } = await this.choose(caller, filter, rangeOf(filter, cursor), limit);
    const records = await Promise.all(chosen.map((commandId) => this.store.read(commandId)));
    return { commands: records.flatMap((record) => record?.entry ?? []), nextCursor };
  }

  /** Every entry that fits, a page at a time. */
  async *pages(caller: Caller, filter: AuditFilter): AsyncGenerator<AuditEntry[]> {
    let cursor: string | undefined;
    do {
      const { commands, nextCursor } = await this.page(caller, filter, EXPORT_PAGE, cursor);
      yield commands;
      cursor = nextCursor ?? undefined;
    } while (cursor !== undefined);
  }

  /** An entry now and after each change, on whichever replica that is made, until it is no longer open. */
  async *follow(caller: Caller, commandId: string, signal: AbortSignal): AsyncGenerator<AuditEntry> {
    for (let seen: string | undefined; !signal.aborted; await this.timer.pause(FOLLOW_EVERY, signal)) {
      if (seen !== undefined && (await this.revisionOrLast(commandId, seen)) === seen) continue;
      const { entry, revision } = await this.ledger.find(caller, commandId);
      seen = revision;
      yield entry;
      if (!isOpen(entry)) return;
    }
  }

  trim({ maxAge, maxBytes }: AuditRetention, signal: AbortSignal): Promise<number> {
    return this.store.trim(entryIdPrefix(this.timer.now() - maxAge), maxBytes, signal);
  }

  /** A viewer waits out a failover rather than lose the rollout from sight. */
  private revisionOrLast(commandId: string, last: string): Promise<string | null> {
    return this.store.revisionOf(commandId).catch((error: unknown) => {
      if (error instanceof Refusal && error.code === 'redis-unavailable') return last;
      throw error;
    });
  }

  private async choose(caller: Caller, filter: AuditFilter, range: AuditRange, limit: number) {
    const chosen: string[] = [];
    let bytes = 0;
    let before = range.before;
    for (let step = 0; step < MAX_STEPS_A_PAGE; step++) {
      const { facts, next } = await this.store.scan({ ...range, before }, step === 0 ? limit + 1 : SCAN_STEP);
      for (const fact of facts.filter((each) => fits(each, filter) && mayRead(caller, each.projectName))) {
        if (chosen.length === limit || bytes > MAX_PAGE_BYTES)
          return { chosen, nextCursor: chosen.at(-1) ?? null };
        chosen.push(fact.commandId);
        bytes += fact.bytes;
      }
      if (next === null) return { chosen, nextCursor: null };
      before = next;
    }
    return { chosen, nextCursor: before ?? null };
  }
}

function rangeOf({ project, status, from, to }: AuditFilter, cursor: string | undefined): AuditRange {
  if (cursor !== undefined && !isEntryId(cursor))
    throw invalidField('cursor', 'cursor must be the nextCursor of an earlier page.');
  if (from !== undefined && to !== undefined && from > to) throw invalidField('from', 'from lies after to.');
  const ends = [cursor, to === undefined ? undefined : entryIdPrefix(to + 1)];
  return {
    from: from === undefined ? undefined : entryIdPrefix(from),
    before: ends.filter((end) => end !== undefined).sort()[0],
    projectName: project?.length === 1 ? project[0] : undefined,
    phase: status?.length === 1 ? status[0] : undefined,
  };
}

function fits(facts: EntryFacts, { project, requestedBy, status, kind }: AuditFilter): boolean {
  return (
    (project === undefined || (facts.projectName !== null && project.includes(facts.projectName))) &&
    (requestedBy === undefined || facts.requestedBy.toLowerCase() === requestedBy.trim().toLowerCase()) &&
    (status === undefined || facts.phases.some((phase) => status.includes(phase))) &&
    (kind === undefined || facts.kind === kind)
  );
}
