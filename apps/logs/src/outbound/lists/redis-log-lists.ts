import {
  asBuffer,
  BLOCK_BYTES,
  MAX_LINE_BYTES,
  type ListAppend,
  type ListSpan,
  type ListWindow,
  type LogLists,
  type LogPush,
} from '@bls/domain';
import { luaScript, type RedisStore } from '@bls/service-kit';
import { logKeys } from '../log-keys.js';
import appendLines from './append-lines.lua';
import estimateBytes from './estimate-bytes.lua';
import { listProblem, packRead } from './list-reply.js';
import listLength from './list-length.lua';
import readList from './read-list.lua';
import readSpan from './read-span.lua';
import trimList from './trim-list.lua';

const READ = luaScript(`#!lua flags=no-writes\n${readSpan}${readList}`);
const LENGTH = luaScript(listLength);
const APPEND = luaScript(appendLines);
const SIZE = luaScript(estimateBytes);
const TRIM = luaScript(trimList);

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
      [push, span.at, span.older, span.newer, BLOCK_BYTES, MAX_LINE_BYTES],
    );
    return {
      now,
      length,
      start: at + 1 - older.length,
      lines: packRead([...older.reverse(), ...newer]),
      bytesRead,
      problem: listProblem(project, type.toString()),
    };
  }

  length(project: string): Promise<number> {
    return this.redis.script(LENGTH, [logKeys(project).list]);
  }

  append(project: string, push: LogPush, batch: ListAppend): ReturnType<LogLists['append']> {
    const { list, batches } = logKeys(project);
    const { maxLength, idempotencyKey = '', lines } = batch;
    return this.redis.script(
      APPEND,
      [list, batches],
      [push, maxLength, idempotencyKey, ...lines.map(asBuffer)],
    );
  }

  trimToCount(project: string, push: LogPush, keep: number): Promise<number> {
    const { list, state } = logKeys(project);
    return this.redis.script(TRIM, [list, state], [push, 'lines', keep]);
  }

  trimMatching(project: string, push: LogPush, oldest: readonly Uint8Array[]): Promise<number> {
    const { list, state } = logKeys(project);
    return this.redis.script(TRIM, [list, state], [push, 'age', MAX_LINE_BYTES, ...oldest.map(asBuffer)]);
  }

  bytes(project: string): Promise<number> {
    const { list, staging } = logKeys(project);
    return this.redis.script(SIZE, [list, staging]);
  }
}
