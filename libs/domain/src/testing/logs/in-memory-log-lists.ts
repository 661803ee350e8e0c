import type { LogRemovalCause } from '@bls/protocol';
import {
  cutToLimit,
  MAX_LINE_BYTES,
  MAX_REMOVAL_SHIFT,
  READ_BYTES,
  type ListAppend,
  type ListEntry,
  type ListSpan,
  type ListWindow,
  type LogLists,
  type LogPush,
  type LogQueue,
  type LogQueues,
} from '../../logs/index.js';
import { bytesOf, oldestFirst, type LogMemoryState } from './log-memory-state.js';

const TRIMMED_AT_ONCE = 2000;

export class InMemoryLogLists implements LogLists, LogQueues {
  constructor(private readonly memory: LogMemoryState) {}

  async read(project: string, push: LogPush, span: ListSpan): Promise<ListWindow> {
    const now = await this.memory.clock.now();
    const all = oldestFirst(this.memory.of(project).list, push);
    const at = Math.min(span.at, all.length - 1);
    const older = withinOneRead(all.slice(Math.max(at - span.older, 0), at + 1).reverse()).reverse();
    const lines = [...older, ...withinOneRead(all.slice(at + 1, at + 1 + span.newer))];
    return {
      now,
      length: all.length,
      start: at + 1 - older.length,
      lines: lines.map(cutToLimit),
      bytesRead: bytesOf(lines),
      problem: this.memory.problemOf(project),
    };
  }

  append(project: string, push: LogPush, batch: ListAppend): ReturnType<LogLists['append']> {
    const { list, batches, shipped } = this.memory.of(project);
    const { idempotencyKey, maxLength, lines } = batch;
    if (idempotencyKey && batches.has(idempotencyKey)) return Promise.resolve('repeated');
    const problem = this.memory.problemOf(project);
    if (problem) return Promise.reject(problem);
    if (list.length >= maxLength) return Promise.resolve('full');
    this.memory.push(project, push, lines);
    if (batch.shipped) this.memory.of(project).shipped = Math.min(shipped, list.length) + lines.length;
    if (idempotencyKey) batches.add(idempotencyKey);
    return Promise.resolve('appended');
  }

  trimToCount(project: string, push: LogPush, keep: number): Promise<number> {
    const count = Math.min(Math.max(this.memory.of(project).list.length - keep, 0), TRIMMED_AT_ONCE);
    return this.trim(project, push, count, 'lines');
  }

  async trimShipped(project: string, push: LogPush, keep: number, cause: LogRemovalCause) {
    const stored = this.memory.of(project);
    stored.shipped = Math.min(stored.shipped, stored.list.length);
    const removed = await this.trim(project, push, Math.max(stored.shipped - keep, 0), cause);
    const { shipped: lines, list } = stored;
    return { removed, lines, bytes: lines && Math.ceil((bytesOf(list) * lines) / list.length) };
  }

  trimMatching(project: string, push: LogPush, oldest: readonly Uint8Array[]): Promise<number> {
    const all = oldestFirst(this.memory.of(project).list, push);
    const differs = oldest.findIndex((line, at) => !all[at] || !sameUpToLimit(line, all[at]));
    return this.trim(project, push, differs < 0 ? oldest.length : differs, 'age');
  }

  remove(project: string, push: LogPush, entries: readonly ListEntry[]): Promise<boolean> {
    const stored = this.memory.of(project);
    const all = oldestFirst(stored.list, push);
    for (let shift = 0; shift <= MAX_REMOVAL_SHIFT; shift++) {
      const isThere = ({ index, bytes }: ListEntry) => {
        const entry = all[index - shift];
        return entry ? sameUpToLimit(entry, bytes) : index < shift;
      };
      if (!entries.every(isThere) || entries.every(({ index }) => index < shift)) continue;
      const gone = new Set(entries.map(({ index }) => index - shift));
      stored.list = oldestFirst(
        all.filter((_, index) => !gone.has(index)),
        push,
      );
      return Promise.resolve(true);
    }
    return Promise.resolve(false);
  }

  bytes(project: string): Promise<number> {
    const { list, staging } = this.memory.of(project);
    return Promise.resolve(bytesOf(list) + bytesOf(staging));
  }

  lengths(projects: readonly string[], queue: LogQueue): Promise<Map<string, number>> {
    const lengths = projects.map((project) => {
      const stored = this.memory.of(project);
      return [project, queue === 'list' && stored.keyType ? -1 : stored[queue].length] as const;
    });
    return Promise.resolve(new Map(lengths.filter(([, length]) => length !== 0)));
  }

  private trim(project: string, push: LogPush, count: number, cause: LogRemovalCause): Promise<number> {
    const stored = this.memory.of(project);
    stored.list = oldestFirst(oldestFirst(stored.list, push).slice(count), push);
    stored.shipped = Math.max(stored.shipped - count, 0);
    stored.state.removed[cause] += count;
    return Promise.resolve(count);
  }
}

/** A read stops after the line that takes it past the size of a block. */
export function withinOneRead(lines: readonly Uint8Array[], most = READ_BYTES): Uint8Array[] {
  let bytes = 0;
  const last = lines.findIndex(({ length }) => (bytes += Math.min(length, MAX_LINE_BYTES)) >= most);
  return lines.slice(0, last < 0 ? undefined : last + 1);
}

function sameUpToLimit(a: Uint8Array, b: Uint8Array): boolean {
  const [one, other] = [a.subarray(0, MAX_LINE_BYTES), b.subarray(0, MAX_LINE_BYTES)];
  return one.length === other.length && one.every((byte, at) => byte === other[at]);
}
