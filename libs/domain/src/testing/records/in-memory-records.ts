import type {
  IdleUser,
  OperationRecords,
  RecordAccounting,
  RecordBatch,
  RecordedProject,
  RecordOwner,
  RecordPeriod,
  RecordUsage,
  ReturnedLines,
  UserHolding,
  UserRecord,
} from '../../records/index.js';
import { Refusal } from '../../refusal/index.js';
import type { Clock, Millis } from '../../time/index.js';

interface User {
  /** Newest first. */
  records: UserRecord[];
  since: Millis;
  capped: boolean;
}

class Project {
  readonly users = new Map<string, User>();
  /** By old position, the identity of each returned line; and the new positions of those that came again. */
  readonly returned = new Map<string, string>();
  readonly recognised = new Set<string>();
  writtenAt: Millis | null = null;
  totals: Omit<RecordUsage, 'project' | 'users' | 'records' | 'bytes' | 'idlestSince'> = {
    cappedRecords: 0,
    evictedUsers: 0,
    evictedRecords: 0,
    evictedIdleSince: null,
    evictedAt: null,
    droppedRecords: 0,
    droppedAt: null,
  };
}

const bytesOf = ({ records }: User) => JSON.stringify(records).length;
const within =
  ({ from = -Infinity, to = Infinity }: RecordPeriod) =>
  ({ startTime }: UserRecord) =>
    startTime >= from && startTime <= to;
const newestFirst = (a: UserRecord, b: UserRecord) =>
  b.startTime - a.startTime || b.sourceId.length - a.sourceId.length || (a.sourceId < b.sourceId ? 1 : -1);

export class InMemoryRecords implements OperationRecords, RecordAccounting, ReturnedLines {
  /** Tests set these to make the store full, or nearly so. */
  full = false;
  serverMemory = { used: 0, max: Infinity };

  private readonly byName = new Map<string, Project>();

  constructor(private readonly clock: Clock) {}

  async add({ project, records, keepPerUser, arrivedAt, beyondMemory }: RecordBatch): Promise<number> {
    if (this.full && !beyondMemory) throw new Refusal('unavailable', 'redis-full', 'The store is full.');
    const stored = this.of(project);
    stored.writtenAt = await this.clock.now();
    let added = 0;
    for (const record of records) {
      const user = stored.users.get(record.userId) ?? { records: [], since: 0, capped: false };
      stored.users.set(record.userId, user);
      user.since = Math.max(user.since, arrivedAt);
      if (
        user.records.some(({ source, sourceId }) => source === record.source && sourceId === record.sourceId)
      )
        continue;
      added++;
      user.records = [...user.records, record].sort(newestFirst);
      const dropped = user.records.splice(keepPerUser).length;
      stored.totals.cappedRecords += dropped;
      user.capped ||= dropped > 0;
    }
    return added;
  }

  async countDropped(project: string, count: number): Promise<void> {
    const { totals } = this.of(project);
    totals.droppedRecords += count;
    totals.droppedAt = await this.clock.now();
  }

  holding(owner: RecordOwner, period: RecordPeriod): Promise<UserHolding> {
    const { records = [], capped = null } = this.user(owner) ?? {};
    const inPeriod = records.filter(within(period)).length;
    return Promise.resolve({
      inPeriod,
      total: records.length,
      oldest: records.at(-1)?.startTime ?? null,
      capped,
    });
  }

  read(owner: RecordOwner, period: RecordPeriod, take: number): Promise<UserRecord[]> {
    const inPeriod = this.user(owner)?.records.filter(within(period)) ?? [];
    return Promise.resolve(inPeriod.slice(0, take));
  }

  erase(owner: RecordOwner): Promise<number> {
    const count = this.user(owner)?.records.length ?? 0;
    this.of(owner.project).users.delete(owner.userId);
    return Promise.resolve(count);
  }

  async *users(project: string): AsyncGenerator<string[]> {
    yield await Promise.resolve([...this.of(project).users.keys()]);
  }

  async remove(owner: RecordOwner, records: readonly UserRecord[]): Promise<number> {
    const user = this.user(owner);
    if (!user) return 0;
    const held = user.records.length;
    user.records = user.records.filter(({ sourceId }) => !records.some((each) => each.sourceId === sourceId));
    if (user.records.length === 0) await this.erase(owner);
    return held - user.records.length;
  }

  projects(): Promise<RecordedProject[]> {
    return Promise.resolve(
      [...this.byName].flatMap(([project, { writtenAt }]) =>
        writtenAt === null ? [] : { project, writtenAt },
      ),
    );
  }

  async usage(project: string): Promise<RecordUsage> {
    const users = [...this.of(project).users.values()];
    return {
      project,
      users: users.length,
      records: users.reduce((sum, { records }) => sum + records.length, 0),
      bytes: users.reduce((sum, user) => sum + bytesOf(user), 0),
      idlestSince: (await this.idlest(project))[0]?.since ?? null,
      ...this.of(project).totals,
    };
  }

  idlest(project: string): Promise<IdleUser[]> {
    const users = [...this.of(project).users].map(([userId, user]) => ({
      userId,
      since: user.since,
      bytes: bytesOf(user),
    }));
    return Promise.resolve(users.sort((a, b) => a.since - b.since).slice(0, 100));
  }

  async evict(project: string, users: readonly IdleUser[]): Promise<number> {
    const { totals } = this.of(project);
    const idle = users.filter(({ userId, since }) => this.user({ project, userId })?.since === since);
    for (const { userId, since } of idle) {
      totals.evictedRecords += await this.erase({ project, userId });
      totals.evictedUsers++;
      totals.evictedIdleSince = Math.max(totals.evictedIdleSince ?? 0, since);
      totals.evictedAt = await this.clock.now();
    }
    return idle.length;
  }

  forget({ project, writtenAt }: RecordedProject): Promise<void> {
    const stored = this.of(project);
    if (stored.users.size === 0 && stored.writtenAt === writtenAt) this.byName.delete(project);
    return Promise.resolve();
  }

  memory(): Promise<{ used: number; max: number }> {
    return Promise.resolve(this.serverMemory);
  }

  remember(project: string, lines: readonly { identity: string; position: string }[]): Promise<void> {
    for (const { identity, position } of lines) this.of(project).returned.set(position, identity);
    return Promise.resolve();
  }

  any(project: string): Promise<boolean> {
    const { returned, recognised } = this.of(project);
    return Promise.resolve(returned.size + recognised.size > 0);
  }

  recognise(project: string, lines: readonly { identity: string; record: UserRecord }[]): Promise<boolean[]> {
    const { returned, recognised } = this.of(project);
    const seen = lines.map(({ identity, record: { userId, sourceId } }) => {
      if (recognised.has(sourceId)) return true;
      const [old] = [...returned].find(([, other]) => other === identity) ?? [];
      if (old === undefined) return false;
      returned.delete(old);
      recognised.add(sourceId);
      const first = this.user({ project, userId })?.records.find((record) => record.sourceId === old);
      if (first) first.sourceId = sourceId;
      return true;
    });
    return Promise.resolve(seen);
  }

  private user({ project, userId }: RecordOwner): User | undefined {
    return this.of(project).users.get(userId);
  }

  private of(project: string): Project {
    const stored = this.byName.get(project) ?? new Project();
    this.byName.set(project, stored);
    return stored;
  }
}
