import { configFile, sleep, startRedisProcess, startService, waitFor } from '../../support/index.js';

let redis, one, two;
beforeAll(async () => {
  redis = await startRedisProcess();
  const projects = [
    { match: 'list-*', logStorage: 'list' },
    { name: 'short', logMaxLines: 10 },
  ];
  const env = { ...redis.env, ...configFile({ projects }).env, LOG_STORAGE: 'indexed' };
  [one, two] = await Promise.all(
    ['all', 'reader'].map((role) => startService('logs', { ...env, LOGS_ROLE: role })),
  );
});

const push = (project, messages, level = 'info') =>
  redis.client.rpush(
    `${project}_项目控制台`,
    messages.map((message) => JSON.stringify({ level, message })),
  );
const shown = ({ events }) => events.map(({ event, data }) => (event === 'log' ? data.message : data));
const resuming = ({ lastEventId }) => ({ headers: { 'last-event-id': lastEventId } });

it.each(['indexed', 'list'])(
  'follows on from a page, and resumes on another replica, in %s mode',
  async (mode) => {
    const project = `${mode}-shop`;
    await push(project, ['on the page'], 'error');
    const { tailFrom: after } = (await one.get('/api/logs', { project })).body;
    await push(project, ['Error: x\r\n  at f\n\ndata: no event'], 'error');
    const first = await one.stream('/api/logs/tail', { project, level: 'ERROR', after });
    await push(project, ['filtered out']);
    await waitFor(() => expect(shown(first)).toEqual(['Error: x\r\n  at f\n\ndata: no event']));
    first.close();

    await push(project, ['while away'], 'error');
    const second = await two.stream('/api/logs/tail', { project, level: 'error', after }, resuming(first));
    await push(project, ['back'], 'error');
    await waitFor(() => expect(shown(second)).toEqual(['while away', 'back']));
  },
);

it('says how many lines expired while a viewer was away', async () => {
  const first = await two.stream('/api/logs/tail', { project: 'short' });
  await push('short', ['0']);
  await waitFor(() => expect(shown(first)).toEqual(['0']));
  first.close();
  const later = Array.from({ length: 25 }, (_, n) => String(n + 1));
  await push('short', later);
  await waitFor(
    async () =>
      (await one.get('/api/logs/stats', { project: 'short' })).body.projects[0].removed.lines === 16,
  );

  const second = await two.stream('/api/logs/tail', { project: 'short' }, resuming(first));
  await waitFor(() =>
    expect(shown(second)).toEqual([{ project: 'short', count: 15, reason: 'expired' }, ...later.slice(15)]),
  );
});

it('says that a producer trimmed its list past a viewer', async () => {
  await push('list-trimmed', ['a']);
  const { tailFrom: after } = (await one.get('/api/logs', { project: 'list-trimmed' })).body;
  await push('list-trimmed', ['b', 'c']);
  await redis.client.ltrim('list-trimmed_项目控制台', -1, -1);
  const tail = await one.stream('/api/logs/tail', { project: 'list-trimmed', after });
  await waitFor(() =>
    expect(shown(tail)).toEqual([{ project: 'list-trimmed', count: null, reason: 'trimmed' }, 'c']),
  );
});

it('reads Redis once for all the viewers of a project', async () => {
  await Promise.all(Array.from({ length: 40 }, () => two.stream('/api/logs/tail', { project: 'watched' })));
  const monitor = await redis.client.monitor();
  let reads = 0;
  monitor.on(
    'monitor',
    (_, args, source) => (reads += source !== 'lua' && args.join().includes(':watched:state')),
  );
  const began = Date.now();
  await sleep(1000);
  monitor.disconnect();
  const polls = (Date.now() - began) / 100;
  expect([reads > 0, reads <= polls + 2]).toEqual([true, true]);
});

it.each([
  [{ project: 'a', after: 'nonsense' }, 'after'],
  [{ project: 'a', q: '"open' }, 'q'],
  [{ project: Array.from({ length: 101 }, (_, n) => `p${n}`) }, 'project'],
])('refuses a bad tail before it begins (%#)', async (query, field) => {
  expect((await one.get('/api/logs/tail', query)).body).toMatchObject({ status: 400, field });
});
