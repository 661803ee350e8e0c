import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { admin, line, numbers } from '../../../testing/logs/logs.fixture.js';
import { LogExporter } from './log-export.js';

const step = (n) => line(n, { timestamp: Date.parse('2026-03-01T08:00:00Z') + Number(n) });

function exporterOn(logs) {
  const exporter = new LogExporter({ ...logs, audit: () => {} });
  return (request) => exporter.chunks(admin, { format: 'ndjson', ...request });
}

async function linesOf(chunks) {
  let text = '';
  for await (const chunk of chunks) text += Buffer.from(chunk).toString();
  return text.split('\n').slice(0, -1);
}

describe.each(['indexed', 'list'])('in %s mode', (storage) => {
  it('merges projects by their own times only with order=time', async () => {
    const logs = logsInMemory({ storage });
    const [even, odd] = [0, 1].map((rest) =>
      numbers(0, 2400)
        .filter((n) => n % 2 === rest)
        .map(step),
    );
    await logs.push('orders', odd);
    logs.clock.advance(5000);
    await logs.push('web', even);
    const [start, project] = [exporterOn(logs), ['orders', 'web']];
    expect(await linesOf(start({ project, order: 'time' }))).toEqual(numbers(0, 2400).map(step));
    expect(await linesOf(start({ project }))).toEqual([...odd, ...even]);
  });

  it('gives a joined event back as the entries that were pushed', async () => {
    const logs = logsInMemory({ storage });
    const entries = ['java.lang.IllegalStateException: boom', '\tat shop.Till.pay(Till.java:7)'];
    await logs.push('shop', [...entries, line('other')]);
    expect(await linesOf(exporterOn(logs)({ project: ['shop'], query: 'Till OR nothing' }))).toEqual(entries);
  });
});

it('refuses the 33rd export at its start, finishes the others, and then has room again', async () => {
  const logs = logsInMemory();
  await logs.push('shop', ['one']);
  const start = exporterOn(logs);
  const running = numbers(0, 32).map(() => start());
  for (const chunks of running) await chunks.next();
  await expect(start().next()).rejects.toMatchObject({ kind: 'unavailable', code: 'too-many-exports' });
  await running.pop().return();
  expect(await linesOf(start())).toEqual(['one']);
  for (const chunks of running) expect(await linesOf(chunks)).toEqual(['one']);
});

it('fails before the header of a CSV file when the first read fails', async () => {
  const logs = logsInMemory();
  await logs.push('shop', ['one']);
  jest.spyOn(logs.blocks, 'summaries').mockRejectedValue(new Error('Redis is away'));
  await expect(exporterOn(logs)({ format: 'csv' }).next()).rejects.toThrow('Redis is away');
});

it('merges 100 projects that have matching lines, and refuses 101 at the start', async () => {
  const logs = logsInMemory();
  const project = numbers(0, 101);
  for (const name of project) await logs.push(name, [step(name)]);
  const start = exporterOn(logs);
  expect(await linesOf(start({ project, order: 'time', query: 'NOT "100"' }))).toEqual(
    numbers(0, 100).map(step),
  );
  await expect(start({ project, order: 'time' }).next()).rejects.toMatchObject({ code: 'too-many-projects' });
});

it('serves the rest when a block is lost, and says so, as a page does', async () => {
  const logs = logsInMemory();
  await logs.push('shop', numbers(0, 1000).map(step));
  await logs.push('shop', numbers(1000, 1500).map(step));
  const read = logs.blocks.data.bind(logs.blocks);
  jest
    .spyOn(logs.blocks, 'data')
    .mockImplementation(async (name, block, chunks) =>
      block.count === 1000 ? [] : read(name, block, chunks),
    );
  const missing = { project: 'shop', count: 1000 };
  const lines = await linesOf(exporterOn(logs)());
  expect(JSON.parse(lines.pop())).toMatchObject({ level: 'error', metadata: { exportLacks: 'shop' } });
  expect(lines).toEqual(numbers(1000, 1500).map(step));
  expect(await logs.page('shop')).toMatchObject({ gap: true, missing: [missing] });
});

it('says that it lacks the lines which retention removed before their turn', async () => {
  const logs = logsInMemory();
  await logs.push('shop', numbers(0, 5).map(step));
  await logs.push('shop', numbers(5, 10).map(step));
  const chunks = exporterOn(logs)({ project: ['shop'] });
  await chunks.next();
  await logs.blocks.removeBefore('shop', (await logs.reader.directory('shop')).next, 'size');
  const lines = await linesOf(chunks);
  expect(JSON.parse(lines.pop())).toMatchObject({ metadata: { exportLacks: 'shop' } });
  expect(lines).toEqual(numbers(0, 5).map(step));
});
