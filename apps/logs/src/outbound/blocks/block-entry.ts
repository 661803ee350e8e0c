import { randomBytes } from 'node:crypto';
import { asBuffer, type Block, type SealedBlock } from '@bls/domain';

/** The order in a stored entry, after the id. */
const FIGURES = [
  'first',
  'count',
  'bytes',
  'rawBytes',
  'firstArrival',
  'lastArrival',
  'earliest',
  'latest',
] as const;

export function entryOf(block: Block): string {
  return [block.id, ...FIGURES.map((figure) => block[figure])].join(' ');
}

export function blockOf(entry: string): Block {
  const [id = '', ...figures] = entry.split(' ');
  const mapping = id.slice(0, Math.max(id.indexOf('.'), 0));
  return Object.fromEntries([
    ['id', id],
    ['mapping', mapping],
    ...(id.includes('~') ? [['purged', Number(id.split('~')[1])]] : []),
    ...FIGURES.map((name, at) => [name, Number(figures[at])]),
  ]) as Block;
}

/** Gives the block an id. `args` are what `addBlock` takes in a script. */
export function newBlock({ facts, data, summary }: SealedBlock): { block: Block; args: (string | Buffer)[] } {
  const purged = facts.purged ? `~${facts.purged}` : '';
  const block = { id: `${facts.mapping}.${randomBytes(9).toString('base64url')}${purged}`, ...facts };
  return { block, args: [entryOf(block), asBuffer(data), asBuffer(summary)] };
}
