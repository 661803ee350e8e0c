import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { admin, line, numbers } from '../../../testing/logs/logs.fixture.js';
import { HOUR } from '../../../time/index.js';

async function sixtyProjects(policy) {
  const logs = logsInMemory(policy);
  const dated = JSON.stringify({ message: 'hello', timestamp: logs.clock.time });
  for (const project of numbers(10, 70)) await logs.push(project, [dated]);
  const sparklines = async () => {
    const { projects } = await logs.counter.sparklines(admin, { window: HOUR, buckets: 6 }, logs.clock.time);
    const unfinished = projects.filter((each) => each.unfinished).map(({ project }) => project);
    return { lines: projects.flatMap(({ totals }) => totals).reduce((a, b) => a + b), unfinished };
  };
  return { logs, sparklines };
}

it('counts 60 indexed projects in four scans', async () => {
  const { logs, sparklines } = await sixtyProjects();
  const scan = jest.spyOn(logs.scanner, 'scan');
  expect(await sparklines()).toEqual({ lines: 60, unfinished: [] });
  expect(scan).toHaveBeenCalledTimes(4);
});

it('marks only the project that has a damaged block, and counts no line twice', async () => {
  const { logs, sparklines } = await sixtyProjects();
  logs.state.of('12').data.clear();
  expect(await sparklines()).toEqual({ lines: 59, unfinished: ['12'] });
});

it('marks every project that was not read when the time is up', async () => {
  const { logs, sparklines } = await sixtyProjects();
  const summaries = logs.blocks.summaries.bind(logs.blocks);
  jest.spyOn(logs.blocks, 'summaries').mockImplementation((project, blocks) => {
    logs.clock.advance(logs.timeLimit);
    return summaries(project, blocks);
  });
  const { lines, unfinished } = await sparklines();
  expect([lines < 60, unfinished.length >= 60 - lines]).toEqual([true, true]);
});

it('leaves the other lists their time when one needs half of it', async () => {
  const { logs, sparklines } = await sixtyProjects({ storage: 'list' });
  await logs.push('10', Array(5000).fill(line('hello')));
  const read = logs.lists.read.bind(logs.lists);
  jest.spyOn(logs.lists, 'read').mockImplementation((project, ...rest) => {
    if (project === '10') logs.clock.advance(logs.timeLimit / 8);
    return read(project, ...rest);
  });
  expect((await sparklines()).unfinished).toEqual(['10']);
});
