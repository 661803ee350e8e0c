import { Refusal } from '../../refusal/index.js';
import type { Millis, MonotonicClock } from '../../time/index.js';
import { SearchBudget } from '../query/search-budget.js';

/** The first three are Loki's own defaults. */
export const LOKI_LIMITS = {
  lines: 5000,
  series: 500,
  points: 11_000,
  values: 500_000,
  bytes: 32 * 1024 * 1024,
};

const TURN: Millis = 5;

export function tooMuch(what: string): Refusal {
  return new Refusal(
    'invalid',
    'query-too-large',
    `${what} Narrow the selector or the time range, or group by fewer labels.`,
  );
}

/** This API cannot say that an answer is partial, so it gives none. */
export function outOfTime(): Refusal {
  return tooMuch('The query did not finish within LOG_SEARCH_BUDGET.');
}

/** Also bounds the arithmetic on series, which lets other requests run every few milliseconds. */
export class QueryBudget extends SearchBudget {
  private turnEnds = 0;

  constructor(
    private readonly time: MonotonicClock,
    timeLimit: Millis,
  ) {
    super(time, timeLimit, { stepBytes: 512 * 1024 });
  }

  async each<Item>(items: Iterable<Item>, visit: (item: Item) => unknown): Promise<void> {
    for (const item of items) {
      visit(item);
      if (this.time.elapsed() < this.turnEnds) continue;
      if (this.spent) throw outOfTime();
      if (this.turnEnds > 0) await this.time.sleep(0);
      this.turnEnds = this.time.elapsed() + TURN;
    }
  }
}
