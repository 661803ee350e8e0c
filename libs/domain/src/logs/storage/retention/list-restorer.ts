import { Refusal } from '../../../refusal/index.js';
import { SECOND, type Millis, type MonotonicClock } from '../../../time/index.js';
import { linesIn, type BlockDirectory, type BlockReader } from '../blocks/block-reader.js';
import { sealBlock } from '../blocks/seal-block.js';
import { readAsOne } from '../blocks/merging.js';
import { entriesOf } from '../../line/joined-entries.js';
import { packLines, unpackLines } from '../../line/packed-lines.js';
import { isPurged } from '../../line/purged-line.js';
import type { LogPolicies } from '../../policy.js';
import type { LogReturns } from './ports.js';

/** Long enough for an intake that still runs to show itself. */
const WATCH_FOR: Millis = SECOND;

export interface RestoreProgress {
  restored: number;
  wanted: number;
}

/** The way back from `indexed` mode. Lines move newest first, so it can be stopped and run again. */
export class ListRestorer {
  constructor(
    private readonly reader: BlockReader,
    private readonly returns: LogReturns,
    private readonly policies: LogPolicies,
    private readonly clock: MonotonicClock,
  ) {}

  /** Lines that were claimed but never stored always go back, and count towards `newest`. */
  async *restore(project: string, newest = Infinity): AsyncGenerator<RestoreProgress> {
    const { storage, push } = this.policies(project);
    if (storage === 'indexed') throw stillIndexed(project);
    let directory = await this.reader.directory(project);
    if (directory.problem) throw directory.problem;
    const { claimedAt } = directory;
    const staged = unstored(directory);
    const wanted = Math.max(Math.min(newest, linesIn(directory) + staged), staged);
    const reread = async () => {
      directory = await this.reader.directory(project);
      if (directory.claimedAt !== claimedAt) throw stillIndexed(project);
    };

    let restored = 0;
    yield { restored, wanted };
    while (unstored(directory) > 0 || (restored < wanted && directory.blocks.length > 0)) {
      restored += await (unstored(directory) > 0
        ? this.returns.returnStaged(project, push)
        : this.returnNewestBlock(directory, wanted - restored));
      yield { restored, wanted };
      await reread();
    }
    if (restored > 0) await this.clock.sleep(WATCH_FOR).then(reread);
  }

  private async returnNewestBlock(directory: BlockDirectory, most: number): Promise<number> {
    const { project, claimedAt, blocks } = directory;
    const policy = this.policies(project);
    const block = blocks.at(-1);
    const draft = block && (await readAsOne(this.reader, directory, [block]));
    if (!block || !draft) {
      const message = `The newest log block of ${project} is damaged or missing in Redis. Run this again once retention has passed it.`;
      throw new Refusal('conflict', 'block-missing', message);
    }

    const older = unpackLines(draft.lines);
    const stored = older.splice(-most);
    const lines = stored.filter((line) => !isPurged(line));
    const arrivals = draft.arrivals.filter(([index]) => index < older.length);
    const rest =
      older.length > 0 ? sealBlock({ first: draft.first, lines: packLines(older), arrivals }, policy) : null;
    return (await this.returns.returnBlock(project, policy.push, {
      claimedAt,
      block,
      stored,
      lines: lines.flatMap(entriesOf),
      rest,
    }))
      ? lines.length
      : 0;
  }
}

function unstored({ staged, openEntries }: BlockDirectory): number {
  return staged + openEntries;
}

function stillIndexed(project: string): Refusal {
  const message = `${project} is still in indexed mode, where intake takes its lines straight back. Set its logStorage (or LOG_STORAGE) to list first.`;
  return new Refusal('conflict', 'still-indexed', message);
}
