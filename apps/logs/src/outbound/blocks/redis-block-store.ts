import type {
  Block,
  BlockListing,
  BlockState,
  BlockStore,
  LineNumber,
  Millis,
  SealedBlock,
} from '@bls/domain';
import { LOG_REMOVAL_CAUSES, type LogRemovalCause } from '@bls/protocol';
import type { RedisStore } from '@bls/service-kit';
import { listProblem } from '../lists/list-problem.js';
import { blockKeys, logKeys } from '../log-keys.js';
import { blockOf, entryOf, newBlock } from './block-entry.js';
import { blockScript } from './block-script.js';
import forgetProject from './forget-project.lua';
import listBlocks from './list-blocks.lua';
import markDamaged from './mark-damaged.lua';
import markTrimmed from './mark-trimmed.lua';
import removeLines from './remove-lines.lua';
import replaceBlock from './replace-block.lua';
import settleBlocks from './settle-blocks.lua';

const LIST = blockScript('no-writes', listBlocks);
const REPLACE = blockScript('allow-oom', replaceBlock);
const MARK_DAMAGED = blockScript('allow-oom', markDamaged);
const MARK_TRIMMED = blockScript('allow-oom', markTrimmed);
const SETTLE = blockScript('allow-oom', settleBlocks);
const REMOVE = blockScript('allow-oom', removeLines);
const FORGET = blockScript('allow-oom', forgetProject);

const ENTRIES_PER_READ = 1000;
const CHUNKS_PER_READ = 128;

type ListReply = [
  now: number,
  type: string,
  listed: number,
  staged: number,
  state: string[],
  from: BlockListing['from'],
  entries: string[],
  total: number,
];

export class RedisBlockStore implements BlockStore {
  constructor(private readonly redis: RedisStore) {}

  async list(project: string, known: { revision?: string; block?: Block }): Promise<BlockListing> {
    const [now, type, listed, staged, fields, from, entries, total] = await this.redis.script<ListReply>(
      LIST,
      blockKeys(project),
      [known.revision ?? '?', known.block ? entryOf(known.block) : '', ENTRIES_PER_READ],
    );
    const state = { ...storedState(fields), now, listed, staged, problem: listProblem(project, type) };
    return { state, from, blocks: entries.map(blockOf), more: entries.length === ENTRIES_PER_READ, total };
  }

  summaries(project: string, blocks: readonly Block[]): Promise<(Uint8Array | null)[]> {
    const key = logKeys(project).summaries;
    return this.redis.run(key, (client) => client.hmgetBuffer(key, ...blocks.map(({ id }) => id)));
  }

  async data(project: string, { id }: Block, chunks: readonly number[]): Promise<(Uint8Array | null)[]> {
    const key = logKeys(project).data;
    const fields = chunks.map((chunk) => (chunk === 0 ? id : `${id}:${chunk}`));
    const read = [];
    for (let at = 0; at < fields.length; at += CHUNKS_PER_READ)
      read.push(
        ...(await this.redis.run(key, (client) =>
          client.hmgetBuffer(key, ...fields.slice(at, at + CHUNKS_PER_READ)),
        )),
      );
    return read;
  }

  async replace(project: string, old: readonly Block[], sealed: SealedBlock): Promise<Block | null> {
    const { block, args } = newBlock(sealed);
    return (await this.redis.script(REPLACE, blockKeys(project), [...args, ...old.map(entryOf)]))
      ? block
      : null;
  }

  async settle(project: string, through: Block): Promise<void> {
    await this.redis.script(SETTLE, blockKeys(project), [entryOf(through)]);
  }

  async removeBefore(project: string, first: LineNumber, cause: LogRemovalCause): Promise<number> {
    for (let total = 0; ;) {
      const [removed, more] = await this.redis.script<[number, number]>(REMOVE, blockKeys(project), [
        first,
        cause,
      ]);
      total += removed;
      if (!more) return total;
    }
  }

  async markDamaged(project: string, { id }: Block, isDamaged: boolean): Promise<void> {
    await this.redis.script(MARK_DAMAGED, blockKeys(project), [id, Number(isDamaged)]);
  }

  async markTrimmed(project: string): Promise<void> {
    await this.redis.script(MARK_TRIMMED, blockKeys(project));
  }

  async forget(project: string, idleSince: Millis): Promise<boolean> {
    return (await this.redis.script(FORGET, blockKeys(project), [idleSince])) === 1;
  }
}

function storedState(fields: string[]): Omit<BlockState, 'now' | 'listed' | 'staged' | 'problem'> {
  const values = new Map(
    fields.flatMap((name, at) => (at % 2 === 0 ? [[name, fields[at + 1]] as const] : [])),
  );
  const number = (name: string) => Number(values.get(name) ?? 0);
  const removed = LOG_REMOVAL_CAUSES.map((cause) => [cause, number(`removed:${cause}`)]);
  return {
    revision: values.get('revision') ?? '',
    replaced: values.get('replaced') ?? '',
    origin: number('origin'),
    runFrom: number('runFrom'),
    first: number('first'),
    settled: number('settled'),
    next: number('next'),
    claim: values.get('claim') ?? '',
    claimedAt: number('claimedAt'),
    openEntries: number('openEntries'),
    openSince: number('openSince'),
    damaged: values.get('damaged')?.split(' ').filter(Boolean) ?? [],
    trimmedAt: number('trimmedAt'),
    removed: Object.fromEntries(removed) as BlockState['removed'],
  };
}
