// What a rollout's gate relies on: the lines after a position are counted, whatever any clock says.
import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { admin, line, numbers } from '../../../testing/logs/logs.fixture.js';
import { DAY, HOUR } from '../../../time/index.js';

const errors = (count, fields) =>
  numbers(0, count).map((n) => line(n, { level: 'error', pod: 'one', ...fields }));

const countsAfter = (logs, after) =>
  logs.counter.counts(admin, { project: 'shop', from: logs.clock.time, after });

describe.each(['list', 'indexed'])('in %s mode', (storage) => {
  let logs;
  beforeEach(() => {
    logs = logsInMemory({ storage });
  });
  const position = async () =>
    (await logs.counter.counts(admin, { project: 'shop', from: logs.clock.time })).position;

  it.each([0, 30])(
    'counts errors that are dated hours back and followed by old lines, after %i earlier ones',
    async (earlier) => {
      await logs.push('shop', errors(earlier));
      const start = await position();
      await logs.push('shop', errors(50, { timestamp: logs.clock.time - 8 * HOUR }));
      await logs.push(
        'shop',
        numbers(0, 1100).map((n) => line(n, { timestamp: logs.clock.time - DAY })),
      );
      expect(await countsAfter(logs, start)).toMatchObject({ errors: 50, incomplete: false, behind: false });
      expect(await countsAfter(logs, await position())).toMatchObject({ errors: 0, incomplete: false });
    },
  );

  it("counts errors after Redis's clock was an hour ahead", async () => {
    logs.clock.time += HOUR;
    await logs.push('shop', errors(1));
    logs.clock.time -= HOUR;
    const start = await position();
    await logs.push('shop', errors(50));
    expect(await countsAfter(logs, start)).toMatchObject({ errors: 50, incomplete: false });
  });

  it('is incomplete when lines after the position were removed, or the storage mode has changed', async () => {
    await logs.push('shop', [line('before')]);
    const start = await position();
    await logs.push('shop', errors(50));
    logs.policy.maxLines = 10;
    await logs.enforce();
    expect(await countsAfter(logs, start)).toMatchObject({ errors: 10, incomplete: true });
    const end = await position();
    logs.policy.storage = storage === 'list' ? 'indexed' : 'list';
    expect(await countsAfter(logs, end)).toMatchObject({ incomplete: true });
  });
});

it('is behind while lines wait for intake, also when the last claim is dated in the future', async () => {
  const logs = logsInMemory();
  logs.clock.time += HOUR;
  await logs.push('shop', errors(1));
  logs.clock.time -= HOUR;
  await logs.producer.push('shop', 'rpush', errors(50));
  expect(await countsAfter(logs, '0')).toMatchObject({ behind: true });
});

it('is incomplete when the producer has trimmed lines that waited for intake', async () => {
  const logs = logsInMemory();
  await logs.push('shop', [line('before')]);
  const { position } = await countsAfter(logs, undefined);
  await logs.blocks.markTrimmed('shop');
  await logs.push('shop', [line('kept')]);
  for (const after of [position, undefined])
    expect(await countsAfter(logs, after)).toMatchObject({ errors: 0, incomplete: true });
  logs.clock.time += HOUR;
  expect(await countsAfter(logs, position)).toMatchObject({ incomplete: false });
});

it('is incomplete when Redis has gone back to before the position and has taken new lines', async () => {
  const logs = logsInMemory();
  await logs.push('shop', [line('saved')]);
  const saved = await countsAfter(logs, undefined);
  const snapshot = structuredClone(logs.state.projects);
  await logs.push('shop', [line('before')]);
  const { position } = await countsAfter(logs, undefined);
  await logs.push('shop', errors(50));

  logs.state.projects = snapshot;
  const next = (logs.clock.time += HOUR) * 1000;
  Object.assign(logs.state.of('shop').state, { runFrom: next, settled: next, next });
  await logs.push('shop', [line('after')]);
  expect(await countsAfter(logs, position)).toMatchObject({ errors: 0, incomplete: true });
  expect(await countsAfter(logs, saved.position)).toMatchObject({ total: 1, incomplete: false });
});

it('is incomplete when retention removes lines while they are being counted', async () => {
  const logs = logsInMemory();
  await logs.push('shop', errors(5));
  const scan = logs.scanner.scan.bind(logs.scanner);
  logs.scanner.scan = async (task) => {
    await logs.blocks.removeBefore('shop', (await logs.reader.directory('shop')).next, 'size');
    return scan(task);
  };
  expect(await countsAfter(logs, '0')).toMatchObject({ errors: 0, incomplete: true });
});
