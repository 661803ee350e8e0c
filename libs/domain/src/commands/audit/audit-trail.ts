import type { AuditEntry, Command, CommandsPage, CommandsQuery, Span } from '@bls/protocol';
import { may, mayEverywhere, requireAccess, type Caller } from '../../access/index.js';
import { invalidField, Refusal } from '../../refusal/index.js';
import { DAY, type Millis, type SteadyTime } from '../../time/index.js';
import type { CommandTimer } from '../ports.js';
import {
  entryIdPrefix,
  isEntryId,
  LONG_RUN,
  projectOfEntry,
  type AuditRange,
  type AuditRecord,
  type AuditStore,
  type AuditUsage,
  type EntrySummary,
} from './audit-store.js';
import { noSuchEntry, isEntryOpen } from './audit-writer.js';

const SCAN_STEP = 500;
const MAX_STEPS_A_PAGE = 40;
const MAX_PAGE_BYTES = 4 * 1024 * 1024;
const EXPORT_PAGE = 200;
const FOLLOW_EVERY = 200;
const IDEMPOTENCY_KEY_LIFE = DAY;

export type AuditFilter = Pick<CommandsQuery, 'project' | 'requestedBy' | 'status' | 'kind'> & Partial<Span>;

export interface AuditRetention {
  maxAge: Millis;
  maxBytes: number;
  time?: SteadyTime;
}

/** Reading the audit trail, and keeping it within its retention. */
export class AuditTrail {
  constructor(
    private readonly store: AuditStore,
    private readonly timer: CommandTimer,
  ) {}

  async get(caller: Caller, commandId: string): Promise<AuditEntry> {
    return (await this.find(caller, commandId)).entry;
  }

  /** An entry outside the caller's scope is refused just as one that does not exist. */
  async find(caller: Caller, commandId: string): Promise<AuditRecord> {
    const record = isEntryId(commandId) ? await this.store.read(commandId) : null;
    if (record && mayRead(caller, projectOfEntry(record.entry))) return record;
    throw noSuchEntry(commandId);
  }

  /** Finds a command that the caller may act on. */
  async findCommand(caller: Caller, commandId: string): Promise<AuditRecord<Command>> {
    const { entry, ...record } = await this.find(caller, commandId);
    if (entry.kind !== 'command')
      throw new Refusal('conflict', 'not-a-command', `${commandId} is a ${entry.kind}, not a command.`);
    requireAccess(caller, 'commands:send', entry.projectName);
    return { ...record, entry };
  }

  async page(caller: Caller, filter: AuditFilter, limit: number, cursor?: string): Promise<CommandsPage> {
    for (const projectName of filter.project ?? []) requireAccess(caller, 'commands:read', projectName);
    const { chosen, nextCursor } = await this.choose(caller, filter, rangesOf(filter, cursor), limit);
    const records = await Promise.all(chosen.map((commandId) => this.store.read(commandId)));
    const entries = records.flatMap((record) => record?.entry ?? []);
    return { commands: entries.filter((entry) => lastsInto(entry, filter)), nextCursor };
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
      if (seen && !(await this.hasChanged(commandId, seen))) continue;
      const { entry, revision } = await this.find(caller, commandId);
      seen = revision;
      yield entry;
      if (!isEntryOpen(entry)) return;
    }
  }

  usage(): Promise<AuditUsage> {
    return this.store.usage();
  }

  async trim({ maxAge, maxBytes, time }: AuditRetention, signal: AbortSignal): Promise<number> {
    const now = time?.at(this.timer.now()) ?? this.timer.now();
    await this.store.expireKeys(now - IDEMPOTENCY_KEY_LIFE, signal);
    return this.store.trim(entryIdPrefix(now - maxAge), maxBytes, signal);
  }

  /** A Redis that is away counts as no change, so that a viewer's stream survives a failover. */
  private async hasChanged(commandId: string, revision: string): Promise<boolean> {
    try {
      return (await this.store.revisionOf(commandId)) !== revision;
    } catch (error) {
      if (error instanceof Refusal && error.code === 'redis-unavailable') return false;
      throw error;
    }
  }

  private async choose(caller: Caller, filter: AuditFilter, ranges: AuditRange[], limit: number) {
    const chosen: string[] = [];
    let bytes = 0;
    for (const range of ranges) {
      for (let step = 0, before = range.before; ; step++) {
        const { summaries, next } = await this.store.scan(
          { ...range, before },
          step === 0 ? limit + 1 : SCAN_STEP,
        );
        for (const summary of summaries) {
          if (!fits(summary, filter) || !mayRead(caller, summary.projectName)) continue;
          bytes += summary.bytes;
          // A page takes one entry however large it is, or paging could not go on.
          if (chosen.length === limit || (bytes > MAX_PAGE_BYTES && chosen.length > 0))
            return { chosen, nextCursor: chosen.at(-1) ?? null };
          chosen.push(summary.commandId);
        }
        if (next === null) break;
        if (step === MAX_STEPS_A_PAGE) return { chosen, nextCursor: next };
        before = next;
      }
    }
    return { chosen, nextCursor: null };
  }
}

function mayRead(caller: Caller, projectName: string | null): boolean {
  return projectName === null
    ? mayEverywhere(caller, 'commands:read')
    : may(caller, 'commands:read', projectName);
}

/** The entries that began in the span or just before it, then the older ones that lasted long. */
function rangesOf({ project, status, from, to }: AuditFilter, cursor: string | undefined): AuditRange[] {
  if (cursor !== undefined && !isEntryId(cursor))
    throw invalidField('cursor', 'cursor must be the nextCursor of an earlier page.');
  if (from !== undefined && to !== undefined && from > to) throw invalidField('from', 'from lies after to.');
  const ends = [cursor, to === undefined ? undefined : entryIdPrefix(to + 1)];
  const before = ends.filter((end) => end !== undefined).sort()[0];
  const recent = {
    before,
    projectName: project?.length === 1 ? project[0] : undefined,
    phase: status?.length === 1 ? status[0] : undefined,
  };
  if (from === undefined) return [recent];
  const boundary = entryIdPrefix(from - LONG_RUN);
  return [
    { ...recent, from: boundary },
    { before: before !== undefined && before < boundary ? before : boundary, longRunning: true },
  ];
}

function lastsInto({ finishedAt }: { finishedAt?: Millis }, { from }: AuditFilter): boolean {
  return from === undefined || finishedAt === undefined || finishedAt >= from;
}

function fits(summary: EntrySummary, filter: AuditFilter): boolean {
  const { project, requestedBy, status, kind } = filter;
  return (
    lastsInto(summary, filter) &&
    (project === undefined || (summary.projectName !== null && project.includes(summary.projectName))) &&
    (requestedBy === undefined || summary.requestedBy.toLowerCase() === requestedBy.trim().toLowerCase()) &&
    (status === undefined || status.some((phase) => phase === summary.phases.at(-1))) &&
    (kind === undefined || summary.kind === kind)
  );
}
