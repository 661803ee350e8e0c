import type { Millis } from '../../time/index.js';
import type { Pace } from '../ports.js';

/** A request that reads no more than this is served at once; the rest of a larger one goes to other threads. */
const LIGHT_WORK_BYTES = 1536 * 1024;

/** What one request may spend. */
export class Effort {
  private readonly deadline: Millis;
  private lightWorkLeft = LIGHT_WORK_BYTES;

  constructor(
    private readonly pace: Pace,
    budget: Millis = Infinity,
  ) {
    this.deadline = pace.elapsed() + budget;
  }

  get spent(): boolean {
    return this.pace.elapsed() >= this.deadline;
  }

  /** An even part of the time that is left, so that one project cannot use up the others'. */
  share(parts: number): Effort {
    return new Effort(this.pace, (this.deadline - this.pace.elapsed()) / parts);
  }

  takesLightly(bytes: number): boolean {
    this.lightWorkLeft -= bytes;
    return this.lightWorkLeft >= 0;
  }
}
