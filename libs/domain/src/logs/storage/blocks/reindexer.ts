import { MINUTE, type Millis } from '../../../time/index.js';
import type { StorageParts } from '../parts.js';
import { mappingOf } from './block.js';
import { rewriteBlocks, runsOf } from './merging.js';

/** The work of one run, which leaves most of the time to intake and searches. */
const TIME_PER_RUN: Millis = 250;
/** A replica that has not yet read a new config can add blocks after a project was finished. */
const CHECK_AGAIN_AFTER: Millis = 10 * MINUTE;

/**
 * Rewrites the blocks that an older release, or other settings or masks, made. Answers are right without it, but a
 * search must parse the lines of such a block again, and a value stays in it that a new mask hides.
 */
export class Reindexer {
  /** The mapping that all of a project's blocks were last seen to have. */
  private readonly finished = new Map<string, string>();
  private projects: string[] = [];
  private listedAt = -Infinity;

  constructor(private readonly parts: StorageParts) {}

  async run(): Promise<void> {
    const { catalog, policies, clock } = this.parts;
    const startedAt = clock.elapsed();
    if (startedAt - this.listedAt >= CHECK_AGAIN_AFTER) {
      this.projects = await catalog.names();
      this.listedAt = startedAt;
      this.finished.clear();
    }
    const hasTime = () => clock.elapsed() - startedAt < TIME_PER_RUN;
    for (const project of this.projects) {
      const policy = policies(project);
      const mapping = mappingOf(policy);
      if (policy.storage !== 'indexed' || this.finished.get(project) === mapping) continue;
      // Set first, so that a project whose blocks cannot be read does not stop the others at every run.
      this.finished.set(project, mapping);
      if (await this.reindex(project, hasTime)) continue;
      this.finished.delete(project);
      // It goes last, so that a project that never ends does not keep the others from their turns.
      this.projects = [...this.projects.filter((other) => other !== project), project];
      return;
    }
  }

  /** Newest first, since those are searched most. False when the time ran out. */
  private async reindex(project: string, hasTime: () => boolean): Promise<boolean> {
    const { reader, policies } = this.parts;
    const policy = policies(project);
    if (!hasTime()) return false;
    const directory = await reader.directory(project);
    const mapping = mappingOf(policy);
    const stale = directory.blocks.filter(
      (block) => block.mapping !== mapping && !directory.damaged.includes(block.id),
    );
    const { full, last } = runsOf(stale);
    for (const run of [...full, last].reverse()) {
      // Null means that a block has changed or has been marked as damaged, so the next run sees another directory.
      if (run.length > 0 && !((await rewriteBlocks(reader, directory, run, policy)) && hasTime()))
        return false;
    }
    return true;
  }
}
