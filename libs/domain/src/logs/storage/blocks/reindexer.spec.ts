import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { mappingOf } from './block.js';
import { Reindexer } from './reindexer.js';

const PATTERN = String.raw`^(?P<room>\d+)~(?P<level>\d+)~(?P<message>.*)`;

it('finds older lines by a new pattern before, while and after their summaries are made again', async () => {
  const logs = logsInMemory();
  // Neighbours are joined until they fill a block. Intake stores these lines as two.
  const full = Array(16_000).fill('{}');
  for (const texts of [['1208~50~overbooked'], ['1209~30~free'], full, ['1210~50~flooded']])
    await logs.push('shop', texts);
  const positions = (await logs.all('shop')).map(({ position }) => position);
  logs.policy.patterns = [PATTERN];

  const replace = logs.blocks.replace.bind(logs.blocks);
  logs.blocks.replace = (...args) => logs.clock.sleep(300).then(() => replace(...args));
  const reindexer = new Reindexer(logs);
  const current = [];
  for (let run = 0; run < 3; run++) {
    expect(await logs.messages('shop', { level: ['error'] })).toEqual(['overbooked', 'flooded']);
    expect(await logs.messages('shop', { q: 'room:1209' })).toEqual(['free']);
    const { blocks } = await logs.reader.directory('shop');
    current.push(blocks.map(({ mapping }) => Number(mapping === mappingOf(logs.policy))).join(''));
    await reindexer.run();
  }
  expect(current).toEqual(['00000', '00001', '11']);
  expect((await logs.all('shop')).map(({ position }) => position)).toEqual(positions);
});

it('gives the other projects their turns while one cannot be finished', async () => {
  const logs = logsInMemory();
  for (const project of ['broken', 'shop']) await logs.push(project, ['1208~50~overbooked']);
  logs.policy.patterns = [PATTERN];
  const replace = logs.blocks.replace.bind(logs.blocks);
  logs.blocks.replace = async (project, ...args) => (project === 'broken' ? null : replace(project, ...args));
  const reindexer = new Reindexer(logs);
  await reindexer.run();
  await reindexer.run();
  expect((await logs.reader.directory('shop')).blocks).toMatchObject([{ mapping: mappingOf(logs.policy) }]);
});
