import { DAY, HOUR, MINUTE, SECOND, type Millis } from '../../../time/index.js';
import type { Aggregation, ProjectLog } from '../project-log.js';
import type { ProjectLogs } from '../project-logs.js';
import { COUNT } from './partial-aggregate.js';

/** Each is a multiple of the one before, so steps can be joined without counting again. */
const STEPS = [1, 2, 10, 20, 100, 200]
  .concat([1, 2, 10, 30].map((count) => count * SECOND))
  .concat([1, 2, 10, 30].map((count) => count * MINUTE))
  .concat([1, 2, 6, 12].map((count) => count * HOUR))
  .concat(DAY);

/** Divides a range of time into round steps, which widen as the range does. */
export class TimeSteps {
  step = 1;
  private earliest = Infinity;
  private latest = -Infinity;

  constructor(
    private readonly most: number,
    times: readonly (Millis | undefined)[],
  ) {
    for (const time of times) if (time !== undefined) this.include(time);
  }

  include(time: Millis): void {
    this.earliest = Math.min(this.earliest, Math.max(time, 0));
    this.latest = Math.max(this.latest, time, 0);
    while (this.count > this.most) this.step = STEPS.find((step) => step > this.step) ?? this.step * 2;
  }

  get count(): number {
    return this.latest < this.earliest ? 0 : this.indexOf(this.latest) + 1;
  }

  get start(): Millis {
    return this.latest < this.earliest ? 0 : Math.floor(this.earliest / this.step) * this.step;
  }

  /** The same range in fewer steps. */
  atMost(most: number): TimeSteps {
    return new TimeSteps(most, this.count === 0 ? [] : [this.earliest, this.latest]);
  }

  indexOf(time: Millis): number {
    return Math.floor((Math.max(time, 0) - this.start) / this.step);
  }

  /** Aggregates in these steps. Where the filter's range is open, it first finds where the matching lines end. */
  async aggregate(
    projectLogs: ProjectLogs,
    logs: readonly ProjectLog[],
    aggregation: Aggregation,
  ): Promise<boolean> {
    const { filter, question, budget } = aggregation;
    if (!Number.isFinite(filter.to - filter.from))
      await projectLogs.aggregate(logs, {
        filter,
        question: { ...COUNT, times: true, undatedAsNow: question.undatedAsNow },
        budget: budget.share(2),
        merge: (partials) => {
          for (const { earliest, latest } of partials.flatMap(({ rows }) => rows))
            for (const time of [earliest, latest]) this.include(time);
        },
      });
    const merge: Aggregation['merge'] = (partials, samples) => {
      for (const { rows } of partials) for (const { start } of rows) this.include(start);
      aggregation.merge(partials, samples);
    };
    return projectLogs.aggregate(logs, { ...aggregation, question: { ...question, step: this.step }, merge });
  }
}
