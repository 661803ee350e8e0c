import { SECOND, type Millis, type MonotonicClock } from '../../time/index.js';

const PAUSE_PER_PROJECT: Millis = 20;
const LONGEST_PAUSE: Millis = 0.9 * SECOND;
/** This many lines are worth a block of their own. */
const ENOUGH_LINES = 1000;

/**
 * A block costs as much as about a hundred lines. So when many projects are busy, lines that were posted to this
 * replica wait a little for more. Lines that a producer has pushed never wait, because it may trim them away.
 */
export class IntakePace {
  /** For each project that had its turn lately: when that was, and the lines posted since. */
  private readonly recent = new Map<string, { servedAt: Millis; posted: number }>();

  constructor(private readonly clock: MonotonicClock) {}

  posted(project: string, lines: number): void {
    const own = this.recent.get(project);
    if (own) own.posted += lines;
  }

  served(project: string): void {
    this.recent.set(project, { servedAt: this.clock.elapsed(), posted: 0 });
  }

  /** Takes the lengths of the lists, and gives the projects that skip this round. */
  waiting(lengths: ReadonlyMap<string, number>): Set<string> {
    const now = this.clock.elapsed();
    const pause = Math.min(this.recent.size * PAUSE_PER_PROJECT, LONGEST_PAUSE);
    const waiting = new Set<string>();
    for (const [project, { servedAt, posted }] of this.recent) {
      const length = lengths.get(project) ?? 0;
      if (now - servedAt > 2 * LONGEST_PAUSE) this.recent.delete(project);
      if (now - servedAt < pause && length > 0 && length <= Math.min(posted, ENOUGH_LINES))
        waiting.add(project);
    }
    return waiting;
  }
}
