import {
  inParallel,
  type AuditRange,
  type AuditRecord,
  type AuditStore,
  type AuditUsage,
  type AuditWrite,
  type EntrySummary,
  type FirstUse,
  type Millis,
  type WriteOutcome,
  summaryOfEntry,
  runsAlone,
} from '@bls/domain';
import { SHOWN_PHASES } from '@bls/protocol';
import type { RedisStore } from '@bls/service-kit';
import { compact, sum } from 'es-toolkit';
import { auditKeys as keys, decodeSummary, encodeSummary, indexesOf, indexKeys } from './audit-keys.js';
import { changedParts, fromParts, isStoredInParts, toParts } from './entry-parts.js';
import EXPIRE_KEYS from './expire-keys.lua';
import INDEX from './index-entry.lua';
import REMOVE from './remove-entry.lua';
import RENEW from './renew-entries.lua';
import writeEntry from './write-entry.lua';

const ADD = `#!lua\n${writeEntry}`;
const REPLACE = `#!lua flags=allow-oom\n${writeEntry}`;

const RENEWAL = 5000;
const DUE_A_ROUND = 100;
const TRIM_STEP = 200;
/** What the key, the facts and the index members of an entry cost beside its text. */
const OVERHEAD_BYTES = 600;

export class RedisAuditStore implements AuditStore {
  constructor(private readonly redis: RedisStore) {}

  async write({ record, previous, due, keyUse }: AuditWrite): Promise<WriteOutcome> {
    const { entry, revision } = record;
    const text = JSON.stringify({ ...record, revision: undefined });
    const summary = summaryOfEntry(entry, Buffer.byteLength(text) + OVERHEAD_BYTES);
    const parts = isStoredInParts(record) && toParts(record);
    const changes = parts && previous && isStoredInParts(previous) && changedParts(parts, toParts(previous));
    const fields = { ...(changes || parts || { record: text }), revision };
    const joins = indexesOf(entry);
    const leaves = previous ? indexesOf(previous.entry).filter((index) => !joins.includes(index)) : [];

    const [kind, detail = ''] = await this.redis.script<[WriteOutcome['kind'], string?]>(
      previous ? REPLACE : ADD,
      [
        ...[keys.entry(entry.commandId), keys.facts, keys.due, keys.rollouts],
        ...[keys.once(keyUse?.key ?? ''), keys.keyTimes, ...joins, ...leaves],
      ],
      [
        ...[entry.commandId, previous?.revision ?? '', Number(Boolean(changes)), encodeSummary(summary)],
        ...[
          due === 'unless-renewed' ? `+${RENEWAL}` : due,
          summary.projectName ?? '',
          Number(runsAlone(entry)),
        ],
        ...[keyUse?.fingerprint ?? '', entry.createdAt, joins.length, ...Object.entries(fields).flat()],
      ],
    );
    if (kind === 'key-used') return { kind, first: decodeFirstUse(detail) };
    return kind === 'another-runs' ? { kind, commandId: detail } : { kind };
  }

  async read(commandId: string): Promise<AuditRecord | null> {
    const key = keys.entry(commandId);
    // The hash has at most two fields for each of a command's 1,000 targets.
    const fields = await this.redis.run(key, (client) => client.hgetall(key));
    // Format 2 kept `record` beside the parts, and marked which revision the parts belong to.
    const { revision, partsRevision = revision, head, record = '' } = fields;
    if (!revision) return null;
    const stored =
      head && partsRevision === revision ? fromParts(fields) : (JSON.parse(record) as AuditRecord);
    return { ...stored, revision };
  }

  revisionOf(commandId: string): Promise<string | null> {
    const key = keys.entry(commandId);
    return this.redis.run(key, (client) => client.hget(key, 'revision'));
  }

  async firstUse(idempotencyKey: string): Promise<FirstUse | null> {
    const key = keys.once(idempotencyKey);
    const stored = await this.redis.run(key, (client) => client.get(key));
    return stored === null ? null : decodeFirstUse(stored);
  }

  async expireKeys(before: Millis, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const expired = await this.redis.run(keys.keyTimes, (client) =>
        client.zrangebyscore(keys.keyTimes, '-inf', `(${before}`, 'LIMIT', 0, TRIM_STEP),
      );
      if (expired.length === 0) return;
      await this.redis.script(EXPIRE_KEYS, [keys.keyTimes, ...expired], [before]);
    }
  }

  async renew(own: readonly string[]) {
    const [due, closed] = await this.redis.script<string[][]>(
      RENEW,
      [keys.due],
      [RENEWAL, DUE_A_ROUND, ...own],
    );
    return { due: due ?? [], closed: closed ?? [] };
  }

  async scan({ from, before, projectName, phase, longRunning }: AuditRange, count: number) {
    const narrowed = projectName !== undefined ? keys.project(projectName) : phase && keys.phase(phase);
    const index = longRunning ? keys.longRunning : (narrowed ?? keys.all);
    const ids = await this.redis.run(index, (client) =>
      client.zrevrangebylex(index, before ? `(${before}` : '+', from ? `[${from}` : '-', 'LIMIT', 0, count),
    );
    const summaries = compact(await this.summariesOf(ids));
    return { summaries, next: ids.length < count ? null : (ids.at(-1) ?? null) };
  }

  async trim(before: string, maxBytes: number, signal: AbortSignal): Promise<number> {
    let removed = 0;
    for (let after = '-'; !signal.aborted;) {
      const ids = await this.idsAfter(after);
      const summaries = await this.summariesOf(ids);
      let excess = (await this.usage()).bytes - maxBytes;
      const removals: Promise<number>[] = [];
      for (const [at, commandId] of ids.entries()) {
        if (commandId >= before && excess <= 0) break;
        const { bytes = 0, projectName = null } = summaries[at] ?? {};
        const indexes = indexKeys({ phases: [...SHOWN_PHASES], projectName }, true);
        excess -= bytes;
        removals.push(
          this.redis.script(REMOVE, [keys.entry(commandId), keys.facts, keys.due, ...indexes], [commandId]),
        );
      }
      if (removals.length === 0) break;
      removed += sum(await Promise.all(removals));
      after = `(${ids[removals.length - 1]}`;
    }
    return removed;
  }

  /** Format 1 has no end times, and neither it nor format 2 tells `partial` and `rejected` apart. */
  async indexOldEntries(signal: AbortSignal): Promise<void> {
    for (let ids = await this.idsAfter('-'); ids.length > 0; ids = await this.idsAfter(`(${ids.at(-1)}`)) {
      signal.throwIfAborted();
      await inParallel(compact(await this.summariesOf(ids)), async ({ commandId, bytes }) => {
        const record = await this.read(commandId);
        if (!record) return;
        const facts = encodeSummary(summaryOfEntry(record.entry, bytes));
        const entryKeys = [keys.entry(commandId), keys.facts, ...indexesOf(record.entry)];
        await this.redis.script(INDEX, entryKeys, [commandId, record.revision, facts]);
      });
    }
  }

  async forget(commandId: string): Promise<void> {
    await this.redis.run(keys.due, (client) => client.zrem(keys.due, commandId));
  }

  async usage(): Promise<AuditUsage> {
    const counted = [keys.all, keys.phase('pending_approval'), keys.phase('halted')];
    const [bytes, entries = 0, pendingApprovals = 0, haltedRollouts = 0] = await this.redis.run(
      [keys.facts, ...counted],
      (client) =>
        Promise.all([client.hget(keys.facts, 'bytes'), ...counted.map((index) => client.zcard(index))]),
    );
    return { entries, bytes: Number(bytes), pendingApprovals, haltedRollouts };
  }

  private idsAfter(bound: string): Promise<string[]> {
    return this.redis.run(keys.all, (client) =>
      client.zrangebylex(keys.all, bound, '+', 'LIMIT', 0, TRIM_STEP),
    );
  }

  private async summariesOf(ids: string[]): Promise<(EntrySummary | null)[]> {
    if (ids.length === 0) return [];
    const stored = await this.redis.run(keys.facts, (client) => client.hmget(keys.facts, ...ids));
    return ids.map((commandId, at) => (stored[at] ? decodeSummary(commandId, stored[at]) : null));
  }
}

function decodeFirstUse(stored: string): FirstUse {
  const [fingerprint = '', commandId = ''] = stored.split(' ');
  return { fingerprint, commandId };
}
