import { randomUUID } from 'node:crypto';
import { HistoryGuard, HistoryTier } from '../../../logs/index.js';
import { DAY } from '../../../time/index.js';
import { FakeClock } from '../../fake-clock.js';
import { inMemoryAdapters } from '../in-memory-logs.fixture.js';
import { LogMemoryState } from '../log-memory-state.js';
import { logRules } from '../logs.fixture.js';
import { InMemoryCopyProgress } from './in-memory-copy-progress.js';
import { InMemoryHistory } from './in-memory-history.js';

interface Options {
  state?: LogMemoryState;
  history?: InMemoryHistory;
  progress?: InMemoryCopyProgress;
  age?: { value: number | null };
  isOn?: boolean;
}

/**
 * The log rules with history on. Redis is in memory, on a fake clock that starts at the real time, because ClickHouse
 * drops old days by its own clock. Give another one's `state`, `history` and `progress` to get a second replica.
 */
export function logsWithHistory(policy = {}, options: Options = {}) {
  const {
    state = new LogMemoryState(new FakeClock(Date.now())),
    history = new InMemoryHistory(state.clock),
  } = options;
  const { progress = new InMemoryCopyProgress(state), age = { value: 30 * DAY } } = options;
  const historyEvents = { copied: jest.fn(), lost: jest.fn() };
  const historyOn = (parts) => {
    const { policies } = parts;
    const { isOn = true } = options;
    const guard = new HistoryGuard({
      progress,
      policies,
      ages: () => age.value,
      events: historyEvents,
      isOn,
    });
    const others = { store: history, guard, time: state.clock, newId: randomUUID, audit: () => {} };
    return new HistoryTier({ ...parts, ...guard.parts, ...others });
  };
  const logs = logRules(inMemoryAdapters(state), policy, { ...options, historyOn });
  return {
    ...logs,
    history,
    progress,
    age,
    historyEvents,
    async copy() {
      await logs.tier?.copier.run();
      await logs.tier?.extents.refresh();
    },
    /** Leaves only the newest lines of a project in Redis. */
    async keepInRedis(project, lines) {
      const { next } = await logs.reader.directory(project);
      await logs.blocks.removeBefore(project, next - lines, 'lines');
    },
  };
}
