import {
  BLOCK_BYTES,
  BLOCK_LINES,
  cutToLimit,
  endOf,
  OPEN_EVENT_SILENCE,
  type BlockReturn,
  type IngestReplicas,
  type IntakeClaim,
  type IntakeResult,
  type LogPush,
  type LogReturns,
  type LogStaging,
  type OpenEvent,
} from '../../logs/index.js';
import { withinOneRead } from './in-memory-log-lists.js';
import { oldestFirst, type LogMemoryState } from './log-memory-state.js';

let claims = 0;

export class InMemoryLogStaging implements LogStaging, LogReturns {
  constructor(private readonly memory: LogMemoryState) {}

  async claim(project: string, push: LogPush): Promise<IntakeClaim | null> {
    const now = await this.memory.clock.now();
    const stored = this.memory.of(project);
    const { state, open } = stored;
    if (stored.staging.length === 0 && !stored.closing) {
      const isDue = open.some(({ lastArrival }) => Math.abs(now - lastArrival) >= OPEN_EVENT_SILENCE);
      if (stored.list.length === 0 && !isDue) return null;
      const next = now * 1000;
      if (state.next === 0)
        Object.assign(state, { origin: next, runFrom: next, first: next, settled: next, next });
      Object.assign(state, { claim: String(++claims), claimedAt: now });
      Object.assign(stored, { staging: stored.list, list: [], push, closing: stored.list.length === 0 });
    }
    const staged = oldestFirst(stored.staging, stored.push);
    const lines = withinOneRead(staged.slice(0, BLOCK_LINES), BLOCK_BYTES);
    const { claim: id, claimedAt, next: first } = state;
    const more = staged.length > lines.length;
    return { id, claimedAt, first, lines: lines.map(cutToLimit), more, open };
  }

  commit(project: string, claim: IntakeClaim, { block, open }: IntakeResult): Promise<number | null> {
    const stored = this.memory.of(project);
    const { state, push } = stored;
    if (state.claim !== claim.id || state.next !== claim.first) return Promise.resolve(null);
    if (block) state.next = endOf(this.memory.addBlock(project, block));
    stored.staging = oldestFirst(oldestFirst(stored.staging, push).slice(claim.lines.length), push);
    state.claim = `${claim.id.split('/')[0]}/${stored.staging.length}`;
    this.keepOpen(project, open);
    return Promise.resolve(stored.index.filter(({ first }) => first >= state.settled).length);
  }

  returnStaged(project: string, push: LogPush): Promise<number> {
    const stored = this.memory.of(project);
    const staged = oldestFirst(stored.staging, stored.push);
    const moved = staged.length > 0 ? staged.splice(-BLOCK_LINES) : (stored.open.pop()?.entries ?? []);
    stored.staging = oldestFirst(staged, stored.push);
    stored.state.claim = `returned ${++claims}`;
    this.keepOpen(project, stored.open);
    this.putBack(project, push, moved);
    return Promise.resolve(moved.length);
  }

  returnBlock(project: string, push: LogPush, { claimedAt, block, lines, rest }: BlockReturn) {
    const { state, index, staging, open } = this.memory.of(project);
    if (index.at(-1)?.id !== block.id || state.claimedAt !== claimedAt || staging.length + open.length > 0)
      return Promise.resolve(false);
    this.putBack(project, push, lines);
    Object.assign(state, { settled: state.next, revision: `without ${block.id}` });
    this.memory.dropBlock(project, block);
    if (rest) this.memory.addBlock(project, rest);
    return Promise.resolve(true);
  }

  private keepOpen(project: string, open: OpenEvent[]): void {
    const { state } = Object.assign(this.memory.of(project), { open, closing: false });
    state.openEntries = open.flatMap(({ entries }) => entries).length;
    state.openSince = open.length > 0 ? Math.min(...open.map(({ firstArrival }) => firstArrival)) : 0;
  }

  private putBack(project: string, push: LogPush, lines: readonly Uint8Array[]): void {
    const stored = this.memory.of(project);
    stored.list = oldestFirst([...lines, ...oldestFirst(stored.list, push)], push);
  }
}

export class InMemoryIngestReplicas implements IngestReplicas {
  constructor(private readonly memory: LogMemoryState) {}

  checkIn(replica: string): Promise<string[]> {
    return Promise.resolve([...this.memory.replicas.add(replica)]);
  }

  checkOut(replica: string): Promise<void> {
    this.memory.replicas.delete(replica);
    return Promise.resolve();
  }

  anyRunning(): Promise<boolean> {
    return Promise.resolve(this.memory.replicas.size > 0);
  }
}
