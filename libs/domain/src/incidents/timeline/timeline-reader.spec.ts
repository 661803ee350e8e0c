import { registryWithLogs } from '../../testing/registry/log-alerts.fixture.js';
import { admin, callerWith } from '../../testing/registry/registry.fixture.js';
import { HOUR, MINUTE, SECOND } from '../../time/index.js';

const kindsOf = (events) => events.map(({ kind }) => kind);

it("tells an incident from its command to its recovery, though the producer's clock is eight hours off", async () => {
  const rule = { name: 'errors', query: 'level:error', above: 5 };
  const { log, rounds, command, newError, clock, timeline, registry } = await registryWithLogs({
    shop: { rules: [rule] },
  });
  const logging = (count, message, level) => () =>
    log('shop', count, message, { level, timestamp: clock.time + 8 * HOUR });
  await rounds(20, logging(5, 'served', 'info'));
  const { createdAt } = command('shop');
  await registry.pass(40 * SECOND);
  newError('shop', 'pool empty');
  await rounds(4, logging(30, 'pool empty', 'error'));
  await rounds(12, logging(5, 'served', 'info'));

  const { events, incident, unanswered, caveats } = await timeline('shop');
  expect(kindsOf(incident)).toEqual(['command', 'error-surge', 'new-error', 'alert', 'alert']);
  const after = { kind: 'command', at: createdAt, apiName: '/resize', instances: ['pod-1'] };
  expect(events.find(({ kind }) => kind === 'new-error')).toMatchObject({
    at: createdAt + 40 * SECOND,
    after,
  });
  expect(events.find(({ kind }) => kind === 'error-surge')).toMatchObject({ errors: 120, after });
  expect([unanswered, kindsOf(caveats)]).toEqual([[], ['errors', 'no-heartbeat']]);
});

it('names a service that does not answer, keeps what the others say, and then gives no caveats', async () => {
  const { down, command, timeline, registry } = await registryWithLogs();
  await registry.start(['shop/1']);
  command('shop');
  down.add('logs');
  const answer = await timeline('shop');
  expect(answer).toMatchObject({ unanswered: [{ service: 'logs' }], caveats: null });
  expect(kindsOf(answer.events)).toEqual(expect.arrayContaining(['status', 'command']));
  expect(await timeline('shop', { kind: ['command'] })).toMatchObject({
    events: [{ kind: 'command' }],
    unanswered: [],
  });
  down.add('commander');
  expect((await timeline('shop')).unanswered.map(({ service }) => service).sort()).toEqual([
    'commander',
    'logs',
  ]);
});

it('does not end a surge while lines wait for intake', async () => {
  const { log, logs, rounds, timeline } = await registryWithLogs();
  await rounds(20, () => log('shop', 5, 'served'));
  await rounds(2, () => log('shop', 30, 'failed', { level: 'error' }));
  await rounds(20, () => logs.producer.push('shop', 'rpush', ['waiting']));
  expect((await timeline('shop')).events).toMatchObject([
    { kind: 'error-surge', until: null, sample: 'failed' },
  ]);
});

it('shows the silences of a project with no heartbeat, and refuses a project outside the scope', async () => {
  const { log, timeline, registry } = await registryWithLogs();
  await log('shop', 1, 'served');
  await registry.actions.silence(admin, 'shop', HOUR);
  expect(kindsOf((await timeline('shop')).events)).toEqual(['silenced']);
  await expect(timeline('shop', {}, callerWith('viewer', 'bank'))).rejects.toThrow('does not hold');
  await expect(timeline('shop', { from: 2, to: 1 })).rejects.toThrow('from is later than to');
});

describe('a deploy', () => {
  async function running(versions) {
    const { registry, timeline } = await registryWithLogs();
    const run = async (id, version) => {
      await registry.pass(MINUTE + SECOND);
      await registry.start([`shop/${id}`], { version });
    };
    for (const [id, version] of Object.entries(versions)) await registry.beat(`shop/${id}`, { version });
    for (const [id, version] of Object.entries(versions)) registry.beating.set(`shop/${id}`, { version });
    return {
      run,
      stop: (id) => registry.beating.delete(`shop/${id}`),
      async deploys() {
        const { events } = await timeline('shop', { kind: ['deploy'] });
        return events.map(({ previous, version, instances }) => `${previous} to ${version} on ${instances}`);
      },
    };
  }

  it('is one event when pods are replaced one by one, and a rollback is another', async () => {
    const { run, stop, deploys } = await running({ a: '1', b: '1' });
    await run('c', '2');
    stop('a');
    await run('d', '2');
    stop('b');
    await run('e', '1');
    expect(await deploys()).toEqual(['1 to 2 on shop/c', '2 to 1 on shop/e']);
  });

  it('is one event when instances change in place, and so is taking a canary back', async () => {
    const { run, deploys } = await running({ a: '1', b: '1' });
    await run('a', '2');
    await run('a', '1');
    await run('a', '3');
    await run('b', '3');
    expect(await deploys()).toEqual(['1 to 2 on shop/a', '2 to 1 on shop/a', '1 to 3 on shop/a,shop/b']);
  });

  it('is not a first start, a new replica, or the restart of a worker with its own version', async () => {
    const { run, stop, deploys } = await running({ api: '7', worker: '2' });
    stop('worker');
    await run('api-2', '7');
    await run('worker-2', '2');
    expect(await deploys()).toEqual([]);
  });
});

it('says that deploys may be missing when the search for images did not end, and gives no caveats', async () => {
  const { log, rounds, sources, timeline } = await registryWithLogs();
  await rounds(1, () => log('shop', 1, 'served'));
  expect(await timeline('shop')).toMatchObject({ incomplete: [], caveats: expect.any(Array) });
  sources.images = async () => null;
  expect(await timeline('shop')).toMatchObject({
    incomplete: [{ service: 'logs', message: expect.stringContaining('deploys may be missing') }],
    caveats: null,
  });
});
