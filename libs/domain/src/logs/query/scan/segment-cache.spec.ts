import { setImmediate } from 'node:timers/promises';
import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { admin, line, numbers } from '../../../testing/logs/logs.fixture.js';
import { SegmentCache } from './segment-cache.js';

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

  logs.clock.advance(1);
  expect([await fetchedBy(['p0']), await fetchedBy(['p0'])]).toEqual([1, 0]);
});

it('fetches a small block once for all the questions of a screen', async () => {
  const logs = logsInMemory();
  await logs.push(
    'shop',
    numbers(0, 300).map((n) => line(`order ${n} was refunded to account${n}`)),
  );
  const fetches = ['summaries', 'data'].map((name) => {
    const read = logs.blocks[name].bind(logs.blocks);
    return jest.spyOn(logs.blocks, name).mockImplementation((...args) => setImmediate(read(...args)));
  });
  const asked = { project: ['shop'], q: 'refunded', from: 0, to: logs.clock.time };
  const [page, histogram] = await Promise.all([
    logs.queries.page(admin, { ...asked, limit: 5 }),
    logs.counter.histogram(admin, { ...asked, buckets: 1 }),
    logs.counter.fields(admin, { ...asked, top: 1 }),
  ]);
  expect([page.logs.length, histogram.total]).toEqual([5, 300]);
  expect(fetches.map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});

it('forgets the blocks that a merged block has replaced', async () => {
  const blockOf = (id, first, count) => ({ id, first, count, mapping: 'm', lastArrival: first });
  const store = { summaries: jest.fn(async () => [null]) };
  const cache = new SegmentCache(store, { elapsed: () => 0 }, 1000);
  const sources = [blockOf('older', 0, 5), blockOf('a', 5, 2), blockOf('b', 7, 2), blockOf('ab', 5, 4)].map(
    (block) => ({ project: 'shop', mapping: 'm', block }),
  );
  for (const source of sources) cache.keep(source, { bytes: () => 10 }, 0);
  expect((await Promise.all(sources.map((each) => cache.open(each)))).map(Boolean)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

it('lets several narrow blocks take the place of one that holds many columns', async () => {
  const cache = new SegmentCache({ summaries: async () => [null] }, { elapsed: () => 0 }, 1000);
  const sources = numbers(0, 6).map((n) => ({
    project: 'shop',
    mapping: 'm',
    block: { id: `b${n}`, first: 100 - n, count: 1, mapping: 'm', lastArrival: 100 - n },
  }));
  sources.forEach((source, n) => cache.keep(source, { bytes: () => (n === 0 ? 950 : 100) }, 0));
  expect((await Promise.all(sources.map((each) => cache.open(each)))).filter(Boolean)).toHaveLength(5);
});
