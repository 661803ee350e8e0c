import { randomUUID } from 'node:crypto';
import type { RegistryStateStore, StateUpdate, StateWrite, WhenFull } from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import { chunk } from 'es-toolkit';
import { JOURNAL_KEY, STATE_KEY } from '../keys.js';
import commitState from './commit-state.lua';
import READ_JOURNAL from './read-journal.lua';

const COMMIT = { refuse: `#!lua\n${commitState}`, write: `#!lua flags=allow-oom\n${commitState}` };
const KEYS = [STATE_KEY, JOURNAL_KEY];

/** About ten seconds of commits. A replica that falls further behind reads the whole state again. */
const JOURNAL_LENGTH = 50;
const JOURNAL_READ_BYTES = 256 * 1024;
const SCAN_STEP = 200;
/** Equals no stored version, so that nothing is committed on a copy that may be torn. */
const INCONSISTENT = 'unsettled';

/** The state is one hash with a field for each record. The journal spares other replicas reading it all. */
export class RedisStateStore implements RegistryStateStore {
  constructor(private readonly redis: RedisStore) {}

  async pull(version: string | null): Promise<StateUpdate> {
    const update = version === null || version === INCONSISTENT ? null : await this.follow(version);
    return update ?? this.readWhole();
  }

  async commit(parent: string, writes: readonly StateWrite[], whenFull: WhenFull): Promise<string | null> {
    // The random part tells a commit from one with the same number that a failover has lost.
    const version = `${commitCount(parent) + 1}-${randomUUID().slice(0, 8)}`;
    const records = writes.map(
      ([table, key, value]) => [JSON.stringify([table, key]), JSON.stringify(value)] as const,
    );
    const journalled = `[${records.map(([field, value]) => `${field.slice(0, -1)},${value}]`).join(',')}]`;
    const fields = records.flatMap(([field, value]) => [field, value === 'null' ? '' : value]);
    const args = [parent, version, journalled, JOURNAL_LENGTH, ...fields];
    return (await this.redis.script<number>(COMMIT[whenFull], KEYS, args)) === 1 ? version : null;
  }

  /** Null when the journal no longer leads from this version to the newest. */
  private async follow(from: string): Promise<StateUpdate | null> {
    const writes: StateWrite[][] = [];
    for (let version = from; writes.length <= 2 * JOURNAL_LENGTH;) {
      const [now, newest, commits] = await this.readJournal(commitCount(version));
      for (const commit of commits) {
        const [parent, next = ''] = commit.split(' ', 2);
        if (parent !== version) return null;
        writes.push(JSON.parse(commit.slice(commit.indexOf('['))) as StateWrite[]);
        version = next;
      }
      if (version === newest) return { version, now, whole: false, writes: writes.flat() };
      if (commits.length === 0) break;
    }
    return null;
  }

  /** Commits go on during the scan; replaying them over it gives the exact state. */
  private async readWhole(): Promise<StateUpdate> {
    const [now, version] = await this.readJournal(-1);
    const scanned: StateWrite[] = [];
    let cursor = '0';
    do {
      const [next, pairs] = await this.redis.run(STATE_KEY, (client) =>
        client.hscan(STATE_KEY, cursor, 'COUNT', SCAN_STEP),
      );
      for (const [field = '', value = ''] of chunk(pairs, 2))
        if (field.startsWith('['))
          scanned.push([...(JSON.parse(field) as [string, string]), JSON.parse(value)]);
      cursor = next;
    } while (cursor !== '0');

    const since = (await this.follow(version)) ?? { version: INCONSISTENT, now, writes: [] };
    return { ...since, whole: true, writes: scanned.concat(since.writes) };
  }

  private readJournal(after: number): Promise<[now: number, newest: string, commits: string[]]> {
    return this.redis.script(READ_JOURNAL, KEYS, [after, JOURNAL_READ_BYTES]);
  }
}

function commitCount(version: string): number {
  return parseInt(version) || 0;
}
