import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { admin, line, numbers } from '../../../testing/logs/logs.fixture.js';

it('keeps a part of a search that is larger than the cache, and later makes room for older blocks', async () => {
  const logs = logsInMemory({}, { cacheBytes: 100_000 });
  const projects = numbers(0, 60).map((n) => `p${n}`);
  for (const project of projects) await logs.push(project, [line('a')]).then(() => logs.clock.advance(1));
  const summaries = jest.spyOn(logs.blocks, 'summaries');
  const fetchedBy = async (project) => {
    summaries.mockClear();
    await logs.counter.histogram(admin, { project, buckets: 1, from: 0, to: logs.clock.time });
    return summaries.mock.calls.length;
  };
  expect(await fetchedBy(projects)).toBe(60);
  const again = await fetchedBy(projects);
  expect([again > 0, again < 50]).toEqual([true, true]);

  logs.clock.advance(60_000);
  expect([await fetchedBy(['p0']), await fetchedBy(['p0'])]).toEqual([1, 0]);
});
