import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { admin, line, numbers } from '../../../testing/logs/logs.fixture.js';
import { HOUR } from '../../../time/index.js';

it.each([
  ['a tenth of the time finishes', 0.1, []],
  ['half the time leaves the others theirs', 0.5, ['10']],
])('among the sparklines of 60 projects, one that needs %s', async (_, share, unfinished) => {
  const logs = logsInMemory();
  for (const project of ['10', ...numbers(10, 70)]) await logs.push(project, [line('hello')]);
  const summaries = logs.blocks.summaries.bind(logs.blocks);
  jest.spyOn(logs.blocks, 'summaries').mockImplementation((project, blocks) => {
    if (project === '10') logs.clock.advance((share * logs.timeLimit) / 2);
    return summaries(project, blocks);
  });
  const { projects } = await logs.counter.sparklines(admin, { window: HOUR, buckets: 6 }, logs.clock.time);
  expect(projects).toHaveLength(60);
  expect(projects.filter((each) => each.unfinished).map(({ project }) => project)).toEqual(unfinished);
});
