import { SECOND } from '@bls/protocol';
import { Refusal } from '../../../refusal/index.js';
import type { Millis } from '../../../time/index.js';
import { entriesOf } from '../../line/joined-entries.js';
import { LineMapper } from '../../line/line-mapper.js';
import type { MappedLine } from '../../line/mapped-line.js';
import { isPurged } from '../../line/purged-line.js';
import { linesIn, type BlockDirectory } from '../blocks/block-reader.js';
import { endOf, type LineRange } from '../blocks/block.js';
import { readAsOne } from '../blocks/merging.js';
import { sealBlock } from '../blocks/seal-block.js';
import type { StorageParts } from '../parts.js';
import type { LogReturns } from './ports.js';

/** Long enough for an intake that still runs to show itself. */
const WATCH_FOR: Millis = SECOND;

interface RestorerParts extends Pick<StorageParts, 'reader' | 'policies' | 'clock'> {
  returns: LogReturns;
  /** Hears of stored lines before they go back. */
  beforeReturn: (project: string, numbers: LineRange, lines: MappedLine[]) => Promise<void>;
}

/** The way back from `indexed` mode. Lines move newest first, so it can be stopped and run again. */
export class ListRestorer {
  constructor(private readonly parts: RestorerParts) {}

  /** Lines that were claimed but never stored always go back, and count towards `newest`. */
  async *restore(project: string, newest = Infinity): AsyncGenerator<{ restored: number; wanted: number }> {
    const { reader, returns, policies, clock } = this.parts;
    const { storage, push } = policies(project);
    if (storage === 'indexed') throw stillIndexed(project);
    let directory = await reader.directory(project);
    if (directory.problem) throw directory.problem;
    const { claimedAt } = directory;
    const staged = unstored(directory);
    const wanted = Math.max(Math.min(newest, linesIn(directory) + staged), staged);
    const reread = async () => {
      directory = await reader.directory(project);
      if (directory.claimedAt !== claimedAt) throw stillIndexed(project);
    };

    let restored = 0;
    yield { restored, wanted };
    while (unstored(directory) > 0 || (restored < wanted && directory.blocks.length > 0)) {
      restored += await (unstored(directory) > 0
        ? returns.returnStaged(project, push)
        : this.returnNewestBlock(directory, wanted - restored));
      yield { restored, wanted };
      await reread();
    }
    if (restored > 0) await clock.sleep(WATCH_FOR).then(reread);
  }

  private async returnNewestBlock(directory: BlockDirectory, most: number): Promise<number> {
    const { reader, returns, policies, beforeReturn } = this.parts;
    const { project, claimedAt, blocks, now } = directory;
    const policy = policies(project);
    const block = blocks.at(-1);
    const draft = block && (await readAsOne(reader, directory, [block]));
    if (!block || !draft) {
      const message = `The newest log block of ${project} is damaged or missing in Redis. Run this again once retention has passed it.`;
      throw new Refusal('conflict', 'block-missing', message);
    }

    const older = [...draft.lines];
    const stored = older.splice(-most);
    const lines = stored.filter((line) => !isPurged(line));
    const arrivals = draft.arrivals.filter(([index]) => index < older.length);
    const rest = older.length > 0 ? sealBlock({ first: draft.first, lines: older, arrivals }, policy) : null;
    const mapper = new LineMapper(policy);
    const mapped = stored.map((bytes) => mapper.map(bytes, now));
    await beforeReturn(project, { start: endOf(block) - stored.length, end: endOf(block) }, mapped);
    const step = { claimedAt, block, lines: lines.flatMap(entriesOf), rest };
    return (await returns.returnBlock(project, policy.push, step)) ? lines.length : 0;
  }
}

function unstored({ staged, openEntries }: BlockDirectory): number {
  return staged + openEntries;
}

function stillIndexed(project: string): Refusal {
  const message = `${project} is still in indexed mode, where intake takes its lines straight back. Set its logStorage (or LOG_STORAGE) to list first.`;
  return new Refusal('conflict', 'still-indexed', message);
}
