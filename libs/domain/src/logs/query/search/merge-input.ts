import type { Millis } from '../../../time/index.js';
import type { FoundLine, Place, ProjectLog, ReadStep } from '../project-log.js';

/** A place in the order of arrival: later times first, and equal times by the project's tag. */
export interface Rank {
  sortTime: Millis;
  tag: string;
}

export function comesAfter(a: Rank, b: Rank): boolean {
  return a.sortTime < b.sortTime || (a.sortTime === b.sortTime && a.tag > b.tag);
}

/** One project's lines, newest first, as the merge of all projects sees them. */
export class MergeInput implements Rank {
  /** Null at the end. */
  place: Place | null = null;
  gap = false;
  /** Set when it cannot read on from its place. */
  failure: ReadStep['failure'];
  /** Oldest first, so that the next is popped. */
  private found: FoundLine[] = [];
  private rest: Place | null = null;

  constructor(
    readonly log: ProjectLog,
    readonly tag: string,
    /** Null when earlier pages have had all its lines. */
    private readonly steps: AsyncGenerator<ReadStep> | null,
    public sortTime: Millis,
    /** The sort time of the last line that it gave. */
    public lastTaken: Millis = Infinity,
  ) {}

  /** Undefined when more must be read first. */
  get next(): FoundLine | undefined {
    return this.found.at(-1);
  }

  async read(): Promise<void> {
    const next = await this.steps?.next();
    const step: ReadStep = next?.done === false ? next.value : { found: [], rest: null };
    this.failure = step.failure;
    [this.found, this.rest] = [step.found.reverse(), step.rest];
    this.gap ||= step.gap ?? false;
    this.moveOn();
  }

  take(): FoundLine {
    const found = this.found.pop() as FoundLine;
    this.lastTaken = this.sortTime;
    this.moveOn();
    return found;
  }

  /** The time never rises, or a cursor made from it would bring back other projects' lines. */
  private moveOn(): void {
    this.place = this.next ?? this.rest;
    const time = this.place?.sortTime ?? -Infinity;
    this.sortTime = this.log.isByArrival ? Math.min(this.sortTime, time) : time;
  }
}
