import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { admin, line } from '../../../testing/logs/logs.fixture.js';
import { HOUR, MINUTE } from '../../../time/index.js';

describe.each(['', 'failed'])('a histogram by arrival of the query "%s"', (query) => {
  async function startedLogs() {
    const logs = logsInMemory();
    logs.clock.advance(MINUTE - (logs.clock.time % MINUTE));
    const start = logs.clock.time;
    await logs.push('shop', [line('started')]);
    return {
      clock: logs.clock,
      start,
      fail: (...times) =>
        logs.push(
          'shop',
          times.map((timestamp) => line('failed', { level: 'error', timestamp })),
        ),
      async errorsAMinute(minutes) {
        const range = { from: start, to: start + minutes * MINUTE - 1, buckets: minutes };
        const { buckets } = await logs.counter.histogram(admin, {
          project: ['shop'],
          query,
          byArrival: true,
          ...range,
        });
        return buckets.map(({ error }) => error);
      },
    };
  }

  it('places the lines of a producer in another time zone where they arrived', async () => {
    const { clock, fail, errorsAMinute } = await startedLogs();
    clock.advance(MINUTE);
    await fail(clock.time - 8 * HOUR, clock.time + 8 * HOUR);
    clock.advance(2 * MINUTE);
    await fail(clock.time - 3 * MINUTE);
    expect(await errorsAMinute(4)).toEqual([0, 2, 0, 1]);
  });

  it('spreads a backlog over the time in which it built up', async () => {
    const { clock, start, fail, errorsAMinute } = await startedLogs();
    clock.advance(HOUR);
    await fail(...Array.from({ length: 2400 }, (_, at) => start + at * 100));
    expect(await errorsAMinute(4)).toEqual([600, 600, 600, 600]);
  });
});
