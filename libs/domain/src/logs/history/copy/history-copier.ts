import { messageOf } from '../../../refusal/index.js';
import { isPurged } from '../../line/purged-line.js';
import type { LogPolicies } from '../../policy.js';
import { arrivalAt } from '../../storage/segments/arrivals.js';
import type { BlockDirectory } from '../../storage/blocks/block-reader.js';
import { endOf, mappingOf, type Block } from '../../storage/blocks/block.js';
import { lineReaderOf } from '../../storage/blocks/open-block.js';
import type { CopiedLine, CopyBatch, HistoryEvents, HistoryStore, ProjectRange } from '../ports.js';
import { copiedLines } from './copied-lines.js';
import type { CopyBacklog, CopyBacklogParts } from './copy-backlog.js';
import { planBatches } from './plan-batches.js';
import { noteSkippedNumbers } from './returned-lines.js';

export interface HistoryCopierParts extends CopyBacklogParts {
  store: HistoryStore;
  policies: LogPolicies;
  events: HistoryEvents;
  backlog: CopyBacklog;
  newId: () => string;
}

interface CopyCounts {
  copied: number;
  damaged: Map<string, number>;
}

/**
 * Copies stored lines to history, each exactly once. A batch is written down before it is sent, and whoever finds it
 * pending sends it again under the same id. So any number of replicas may copy, and any may stop at any step.
 */
export class HistoryCopier {
  /** Why the last insert of this replica failed. */
  failure: string | undefined;

  constructor(private readonly parts: HistoryCopierParts) {}

  /** Copies what waits now, and goes on for as long as the batches are full. */
  async run(signal?: { readonly aborted: boolean }): Promise<void> {
    const { progress, backlog, reader, newId } = this.parts;
    await backlog.restoreCatalog();
    for (let isDone = false; !isDone && !signal?.aborted;) {
      let revision = await this.finishPending();
      const { batches, isWhole } = await planBatches(await backlog.waiting(await progress.all()), reader);
      for (const planned of batches) {
        const batch = { id: newId(), ...planned };
        // Another replica has begun a batch since the backlog was read, which may hold the same lines.
        if (!(await progress.begin(revision, batch))) return;
        await this.copy(batch);
        revision = batch.id;
      }
      isDone = isWhole;
    }
  }

  /** Gives the revision that the next batch must be begun with. */
  async finishPending(): Promise<string> {
    const { pending, revision } = await this.parts.progress.state();
    if (pending) await this.copy(pending);
    return revision;
  }

  private async copy(batch: CopyBatch): Promise<void> {
    const { store, progress, guard, events } = this.parts;
    const counts: CopyCounts = { copied: 0, damaged: new Map() };
    try {
      await store.append(batch, this.linesOf(batch, counts));
      this.failure = undefined;
    } catch (error) {
      this.failure = messageOf(error);
      throw error;
    }
    await progress.finish(batch);
    events.copied(counts.copied);
    for (const [project, lines] of counts.damaged) await guard.lost(project, lines);
  }

  private async *linesOf({ ranges }: CopyBatch, counts: CopyCounts): AsyncGenerator<CopiedLine[]> {
    for (const range of ranges)
      yield* this.linesIn(await this.parts.reader.directory(range.project), range, counts);
  }

  private async *linesIn(
    directory: BlockDirectory,
    range: ProjectRange,
    counts: CopyCounts,
  ): AsyncGenerator<CopiedLine[]> {
    const { project } = range;
    for (const block of directory.blocks) {
      const [start, end] = [
        Math.max(range.start, block.first, directory.first),
        Math.min(range.end, endOf(block)),
      ];
      if (start >= end) continue;
      if (start === directory.runFrom) await noteSkippedNumbers(this.parts.progress, directory);
      const lines = await this.read(block, { project, start, end }, counts);
      if (lines) {
        const policy = this.parts.policies(project);
        yield* copiedLines(project, lines, policy, block.mapping === mappingOf(policy));
        continue;
      }
      // The block was merged into another, removed by retention, which counts the loss, or damaged.
      const fresh = await this.parts.reader.directoryWithout(project, block);
      const kept = Math.max(start, fresh.first);
      if (kept < end && !fresh.blocks.some((other) => other.first < end && kept < endOf(other)))
        counts.damaged.set(project, (counts.damaged.get(project) ?? 0) + end - kept);
      yield* this.linesIn(fresh, { project, start, end }, counts);
    }
  }

  /** Puts each line together only when it is needed, so that few are held at a time. */
  private async read(block: Block, { project, start, end }: ProjectRange, counts: CopyCounts) {
    const { reader } = this.parts;
    const [summary] = await reader.summaries(project, [block]);
    const lineAt = summary && (await lineReaderOf(reader.store, project, block, summary));
    if (!summary || !lineAt) return null;
    return (function* () {
      for (let number = start; number < end; number++) {
        const bytes = lineAt(number - block.first);
        if (isPurged(bytes)) continue;
        counts.copied++;
        yield { number, bytes, arrivedAt: arrivalAt(summary.arrivals, number - block.first) };
      }
    })();
  }
}
