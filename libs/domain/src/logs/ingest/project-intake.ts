import type { LevelCounts } from '@bls/protocol';
import type { LogPolicies } from '../policy.js';
import { storedPosition } from '../storage/blocks/position.js';
import type { IntakeObserver } from '../record-ports.js';
import { READ_LINES } from '../storage/blocks/block.js';
import { MERGED_AT_ONCE } from '../storage/blocks/merging.js';
import type { IntakeEvents, LogStaging } from './ports.js';
import { sealClaim, withinBlock } from './seal-claim.js';

export interface ProjectIntakeParts {
  staging: LogStaging;
  policies: LogPolicies;
  observer: IntakeObserver;
  events: IntakeEvents;
  /** Merges a project's small blocks and applies its limits. */
  compact: (project: string) => Promise<void>;
}

/** Stores a project's waiting lines, a block at a time. Any number of replicas may: only one commit counts. */
export class ProjectIntake {
  /** Projects that had lines left in staging when we last looked. */
  readonly unfinished = new Set<string>();

  private readonly underWay = new Map<string, Promise<void>>();

  constructor(private readonly parts: ProjectIntakeParts) {}

  storeNext(project: string): Promise<void> {
    const turn =
      this.underWay.get(project) ?? this.turn(project).finally(() => this.underWay.delete(project));
    this.underWay.set(project, turn);
    return turn;
  }

  /** For a reader who waits. A turn that is under way may have claimed before the newest line came. */
  async catchUp(project: string): Promise<void> {
    try {
      await this.underWay.get(project);
      await this.storeNext(project);
    } catch (error) {
      this.parts.events.failed(project, error);
    }
  }

  private async turn(project: string): Promise<void> {
    const { staging, policies, observer, events, compact } = this.parts;
    const policy = policies(project);
    const { storage, push } = policy;
    this.unfinished.delete(project);
    const claimed = storage === 'indexed' ? await staging.claim(project, push) : null;
    if (!claimed) return;

    const claim = withinBlock(claimed);
    const { mapped, beforeMasks, ...result } = sealClaim(claim, policy);
    for (let start = 0; start < mapped.length; start += READ_LINES) {
      const lines = mapped.slice(start, start + READ_LINES);
      const masked = [...beforeMasks].filter(([index]) => index >= start && index < start + READ_LINES);
      await observer.observe({
        project,
        arrivedAt: claim.claimedAt,
        lines,
        beforeMasks: new Map(masked.map(([index, line]) => [index - start, line])),
        positionOf: (index) => storedPosition(claim.first + start + index),
      });
    }
    const unsettled = await staging.commit(project, claim, result);
    if (unsettled === null) return;

    if (claim.more) this.unfinished.add(project);
    const levels: LevelCounts = { debug: 0, info: 0, warn: 0, error: 0 };
    for (const { level } of mapped) levels[level]++;
    events.stored(project, levels);
    if (unsettled >= MERGED_AT_ONCE) await compact(project);
  }
}
