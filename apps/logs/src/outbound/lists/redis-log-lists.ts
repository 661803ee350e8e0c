import {
  asBuffer,
  cutToLimit,
  READ_BYTES,
  MAX_LINE_BYTES,
  MAX_REMOVAL_SHIFT,
  type ListAppend,
  type ListEntry,
  type ListSpan,
  type ListWindow,
  type LogLists,
  type LogPush,
} from '@bls/domain';
import type { LogRemovalCause } from '@bls/protocol';
import type { RedisStore } from '@bls/service-kit';
import { logKeys } from '../log-keys.js';
import confirmAppend from './confirm-append.lua';
import SIZE from './estimate-bytes.lua';
import { listProblem } from './list-problem.js';
import readList from './read-list.lua';
import readSpan from './read-span.lua';
import REMOVE from './remove-entries.lua';
import TRIM from './trim-list.lua';

const READ = `#!lua flags=no-writes\n${readSpan}${readList}`;
/** In one call, so that a flood cannot hold it for ever. */
const MOST_TRIMMED = 1_000_000;

type ReadReply = [
  now: number,
  type: Buffer,
  length: number,
  at: number,
  older: Buffer[],
  newer: Buffer[],
  bytesRead: number,
];

export class RedisLogLists implements LogLists {
  constructor(private readonly redis: RedisStore) {}

  async read(project: string, push: LogPush, span: ListSpan): Promise<ListWindow> {
    const [now, type, length, at, older, newer, bytesRead] = await this.redis.scriptBytes<ReadReply>(
      READ,
      [logKeys(project).list],
      [push, span.at, span.older, span.newer, READ_BYTES, MAX_LINE_BYTES],
    );
    return {
      now,
      length,
      start: at + 1 - older.length,
      lines: [...older.reverse(), ...newer].map(cutToLimit),
      bytesRead,
      problem: listProblem(project, type.toString()),
    };
  }

  async append(project: string, push: LogPush, batch: ListAppend): ReturnType<LogLists['append']> {
    const { list, batches, state } = logKeys(project);
    const { maxLength, idempotencyKey = '', lines, shipped } = batch;
    const values = [push, lines.length, maxLength, idempotencyKey, shipped ? 1 : 0];
    const [, outcome] = await this.redis.transaction(
      [list, batches, state],
      [
        [push, list, lines.map(asBuffer)],
        ['eval', confirmAppend, 3, list, batches, state, values],
      ],
    );
    return outcome as 'appended' | 'repeated' | 'full';
  }

  async trimToCount(project: string, push: LogPush, keep: number): Promise<number> {
    return (await this.trim(project, [push, 'lines', 'all', keep]))[0];
  }

  async trimShipped(project: string, push: LogPush, keep: number, cause: LogRemovalCause) {
    for (let removed = 0; ;) {
      const [count, lines, length] = await this.trim(project, [push, cause, 'shipped', keep]);
      removed += count;
      if (lines > keep && removed < MOST_TRIMMED) continue;
      return { removed, lines, bytes: lines && Math.ceil(((await this.bytes(project)) * lines) / length) };
    }
  }

  async trimMatching(project: string, push: LogPush, oldest: readonly Uint8Array[]): Promise<number> {
    return (await this.trim(project, [push, 'age', 'matching', MAX_LINE_BYTES, ...oldest.map(asBuffer)]))[0];
  }

  async remove(project: string, push: LogPush, entries: readonly ListEntry[]): Promise<boolean> {
    const pairs = entries.flatMap(({ index, bytes }) => [index, asBuffer(bytes)]);
    const values = [push, MAX_LINE_BYTES, MAX_REMOVAL_SHIFT, ...pairs];
    return (await this.redis.script(REMOVE, [logKeys(project).list], values)) === 1;
  }

  bytes(project: string): Promise<number> {
    const { list, staging } = logKeys(project);
    return this.redis.script(SIZE, [list, staging]);
  }

  private trim(project: string, values: (string | number | Buffer)[]) {
    const { list, state } = logKeys(project);
    return this.redis.script<[removed: number, shipped: number, length: number]>(TRIM, [list, state], values);
  }
}
