import { countWhile } from '../storage/segments/arrivals.js';
import type { BlockDirectory, BlockReader } from '../storage/blocks/block-reader.js';
import { endOf, type Block, type LineNumber } from '../storage/blocks/block.js';
import type { LinePurgeState } from './ports.js';

/** Reads from the blocks' summaries which lines are purged. It follows blocks that are merged meanwhile. */
export class PurgedLines {
  constructor(
    private readonly reader: BlockReader,
    private directory: BlockDirectory,
    /** Lines from this one on arrived after the request. */
    private readonly end: LineNumber,
  ) {}

  async of(number: LineNumber): Promise<LinePurgeState> {
    if (number >= this.end) return 'kept';
    const { project, blocks, first } = this.directory;
    const block = blocks[countWhile(blocks, (each) => endOf(each) <= number)];
    if (!block || number < Math.max(block.first, first)) return 'unknown';
    if (!block.purged) return 'kept';
    const [summary] = await this.reader.summaries(project, [block]);
    if (summary) return summary.purged.includes(number - block.first) ? 'purged' : 'kept';
    return (await this.isReplaced(block)) ? this.of(number) : 'unknown';
  }

  /** For a block that cannot be read. If it is still there, it is damaged. */
  private async isReplaced(block: Block): Promise<boolean> {
    this.directory = await this.reader.directory(this.directory.project);
    return !this.directory.blocks.some(({ id }) => id === block.id);
  }
}
