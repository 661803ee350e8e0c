import {
  asBuffer,
  READ_BYTES,
  READ_LINES,
  BLOCK_BYTES,
  BLOCK_LINES,
  ENTRY_SEPARATOR,
  MAX_LINE_BYTES,
  OPEN_EVENT_SILENCE,
  type BlockReturn,
  type Committed,
  type IntakeClaim,
  type IntakeResult,
  type LogPush,
  type LogReturns,
  type LogStaging,
} from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import { packRead } from '../lists/list-reply.js';
import readSpan from '../lists/read-span.lua';
import { blockKeys, logKeys } from '../log-keys.js';
import { entryOf, newBlock } from '../blocks/block-entry.js';
import { blockScript } from '../blocks/block-script.js';
import claimLines from './claim-lines.lua';
import commitClaim from './commit-claim.lua';
import { decodeOpenEvent, encodeOpenEvent } from './open-event.js';
import readStaged from './read-staged.lua';
import returnBlock from './return-block.lua';
import returnStaged from './return-staged.lua';

const CLAIM = blockScript('allow-oom', readSpan, claimLines);
const READ_STAGED = blockScript('no-writes', readSpan, readStaged);
const COMMIT = blockScript('allow-oom', commitClaim);
const RETURN_STAGED = blockScript('allow-oom', returnStaged);
const RETURN_BLOCK = blockScript('', returnBlock);

const NO_BLOCK = ['', '', ''];

type ClaimReply = [id: Buffer, at: Buffer, first: Buffer, lines: Buffer[], staged: number, open: Buffer[]];

/** Moves lines between the producer's list and blocks, in either direction. */
export class RedisLogStaging implements LogStaging, LogReturns {
  /** The connection on which each project was last claimed. */
  private readonly connections = new Map<string, string>();

  constructor(private readonly redis: RedisStore) {}

  async claim(project: string, push: LogPush): Promise<IntakeClaim | null> {
    const connection = this.redis.connectionId(logKeys(project).list);
    const reconnected = Number(this.connections.get(project) !== connection);
    const args = [push, READ_LINES, READ_BYTES, MAX_LINE_BYTES, OPEN_EVENT_SILENCE, reconnected];
    const reply = await this.redis.scriptBytes<ClaimReply | []>(CLAIM, blockKeys(project), args);
    if (reply.length === 0) return null;

    this.connections.set(project, connection);
    const [id, claimedAt, first, lines, staged, open] = reply;
    const sizeOf = (read: Buffer[]) => read.reduce((total, { length }) => total + length, 0);
    // Each read is short, so that Redis is never held up. Together they fill a block.
    for (let size = sizeOf(lines); lines.length < Math.min(staged, BLOCK_LINES) && size < BLOCK_BYTES;) {
      const limits = [Math.min(READ_LINES, BLOCK_LINES - lines.length), READ_BYTES, MAX_LINE_BYTES];
      const more = await this.redis.scriptBytes<Buffer[]>(READ_STAGED, blockKeys(project), [
        id,
        lines.length,
        ...limits,
      ]);
      if (more.length === 0) return null;
      lines.push(...more);
      size += sizeOf(more);
    }
    return {
      id: String(id),
      claimedAt: Number(claimedAt),
      first: Number(first),
      lines: packRead(lines),
      more: staged > lines.length,
      open: open.map(decodeOpenEvent),
    };
  }

  async commit(
    project: string,
    claim: IntakeClaim,
    { block, open }: IntakeResult,
  ): Promise<Committed | null> {
    const unsettled = await this.redis.script<number | null>(COMMIT, blockKeys(project), [
      claim.id,
      claim.first,
      claim.lines.ends.length,
      ...(block ? newBlock(block).args : NO_BLOCK),
      open.reduce((total, { entries }) => total + entries.length, 0),
      Math.min(...open.map(({ firstArrival }) => firstArrival)),
      Math.min(...open.map(({ lastArrival }) => lastArrival)),
      ...open.map(encodeOpenEvent),
    ]);
    return typeof unsettled === 'number' ? { unsettled } : null;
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
}
