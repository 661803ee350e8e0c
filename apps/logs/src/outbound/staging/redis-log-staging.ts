import {
  asBuffer,
  cutToLimit,
  READ_BYTES,
  READ_LINES,
  BLOCK_BYTES,
  BLOCK_LINES,
  ENTRY_SEPARATOR,
  MAX_LINE_BYTES,
  OPEN_EVENT_SILENCE,
  type BlockReturn,
  type IntakeClaim,
  type IntakeResult,
  type LogPush,
  type LogReturns,
  type LogStaging,
} from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import readSpan from '../lists/read-span.lua';
import { blockKeys, logKeys } from '../log-keys.js';
import { entryOf, newBlock } from '../blocks/block-entry.js';
import { blockScript } from '../blocks/block-script.js';
import claimLines from './claim-lines.lua';
import commitClaim from './commit-claim.lua';
import { decodeOpenEvent, encodeOpenEvent } from './open-event.js';
import returnBlock from './return-block.lua';
import returnStaged from './return-staged.lua';

const CLAIM = blockScript('allow-oom', readSpan, claimLines);
const COMMIT = blockScript('allow-oom', commitClaim);
const RETURN_STAGED = blockScript('allow-oom', returnStaged);
const RETURN_BLOCK = blockScript('', returnBlock);

/** The script reads only the first lines, since a line that passes through Lua costs Redis seven times as much. */
const FIRST_READ = 24;
/** Sizes are not known before lines are read, so this bounds a read that meets much longer lines. */
const LONGEST_READ = 256;

const NO_BLOCK = ['', '', ''];

type ClaimReply = [
  id: Buffer,
  at: Buffer,
  first: Buffer,
  lines: Buffer[],
  staged: number,
  open: Buffer[],
  push: Buffer,
];

/** Moves lines between the producer's list and blocks, in either direction. */
export class RedisLogStaging implements LogStaging, LogReturns {
  /** The connection on which each project was last claimed. */
  private readonly connections = new Map<string, string>();

  constructor(private readonly redis: RedisStore) {}

  async claim(project: string, push: LogPush): Promise<IntakeClaim | null> {
    const connection = this.redis.connectionId(logKeys(project).list);
    const reconnected = Number(this.connections.get(project) !== connection);
    const args = [push, FIRST_READ, READ_BYTES, MAX_LINE_BYTES, OPEN_EVENT_SILENCE, reconnected];
    const reply = await this.redis.scriptBytes<ClaimReply | []>(CLAIM, blockKeys(project), args);
    if (reply.length === 0) return null;

    this.connections.set(project, connection);
    const [id, claimedAt, first, lines, staged, open, stagedBy] = reply;
    if (staged > lines.length) {
      const { staging, state } = logKeys(project);
      await this.readOn(staging, String(stagedBy) as LogPush, lines, Math.min(staged, BLOCK_LINES));
      // Whatever changes staging also changes the claim.
      if ((await this.redis.run(state, (client) => client.hget(state, 'claim'))) !== String(id)) return null;
    }
    return {
      id: String(id),
      claimedAt: Number(claimedAt),
      first: Number(first),
      lines: lines.map(cutToLimit),
      more: staged > lines.length,
      open: open.map(decodeOpenEvent),
    };
  }

  commit(project: string, claim: IntakeClaim, { block, open }: IntakeResult): Promise<number | null> {
    return this.redis.script<number | null>(COMMIT, blockKeys(project), [
      claim.id,
      claim.first,
      claim.lines.length,
      ...(block ? newBlock(block).args : NO_BLOCK),
      open.reduce((total, { entries }) => total + entries.length, 0),
      Math.min(...open.map(({ firstArrival }) => firstArrival)),
      Math.min(...open.map(({ lastArrival }) => lastArrival)),
      ...open.map(encodeOpenEvent),
    ]);
  }

  returnStaged(project: string, push: LogPush): Promise<number> {
    const args = [push, READ_LINES, READ_BYTES, ENTRY_SEPARATOR];
    return this.redis.script(RETURN_STAGED, blockKeys(project), args);
  }

  async returnBlock(project: string, push: LogPush, { claimedAt, block, lines, rest }: BlockReturn) {
    const kept = rest ? newBlock(rest).args : NO_BLOCK;
    const args = [push, claimedAt, entryOf(block), ...kept, ...lines.map(asBuffer).reverse()];
    return (await this.redis.script(RETURN_BLOCK, blockKeys(project), args)) === 1;
  }

  /** Each read is short, so that Redis is never held up. Together they fill a block. */
  private async readOn(key: string, push: LogPush, lines: Buffer[], wanted: number): Promise<void> {
    const sizeOf = (read: Buffer[]) => read.reduce((total, { length }) => total + length, 1);
    let [read, size] = [lines, sizeOf(lines)];
    while (read.length > 0 && lines.length < wanted && size < BLOCK_BYTES) {
      const fitting = Math.ceil((READ_BYTES * read.length) / sizeOf(read));
      const [from, to] = [lines.length, Math.min(lines.length + Math.min(fitting, LONGEST_READ), wanted) - 1];
      read = await this.redis.run(key, (client) =>
        push === 'rpush' ? client.lrangeBuffer(key, from, to) : client.lrangeBuffer(key, -1 - to, -1 - from),
      );
      lines.push(...(push === 'rpush' ? read : read.reverse()));
      size += sizeOf(read);
    }
  }
}
