// What the Logs screen and the Timeline say when lines cannot be read.
import { configFile, startRedisProcess, startService, waitFor } from '../support/index.js';
import { button, sees, visit } from './browser.js';

const LISTS = ['undated', 'repeats'].map((name) => ({ name, logStorage: 'list' }));

let redis, config, service;
beforeAll(async () => {
  redis = await startRedisProcess(['--appendonly', 'yes']);
  config = configFile({ projects: [{ name: 'moved', logStorage: 'list' }, ...LISTS] });
  service = await startService('all', { ...redis.env, ...config.env, LOG_STORAGE: 'indexed' });
});

async function store(project, count, total = count) {
  const lines = Array.from({ length: count }, (_, n) =>
    JSON.stringify({ timestamp: Date.now(), message: `line ${total - count + n}.`, pod: `pod-${n % 3}` }),
  );
  await redis.client.rpush(`${project}_项目控制台`, lines);
  await waitFor(async () => (await service.get('/api/logs/stats', { project })).body.totals.lines === total);
}

it('does not call a line expired after a change of storage mode', async () => {
  await store('moved', 1);
  const [{ position }] = (await service.get('/api/logs', { project: 'moved' })).body.logs;
  config.write({ projects: [{ name: 'moved', logStorage: 'indexed' }, ...LISTS] });
  await waitFor(async () => (await redis.client.llen('moved_项目控制台')) === 0);
  const page = await visit(service.url, `/logs?project=moved&line=${encodeURIComponent(position)}`);
  await sees(page.getByRole('dialog'), 'The storage mode has changed');
  expect(await page.getByText(/expired/).count()).toBe(0);
});

it('opens the same copy of a repeated line after its list is trimmed', async () => {
  const key = 'repeats_项目控制台';
  await redis.client.rpush(key, Array.from({ length: 9 }, (_, n) => [`step ${n}`, 'retrying']).flat());
  const { logs } = (await service.get('/api/logs', { project: 'repeats' })).body;
  const { position } = logs[logs.findIndex(({ message }) => message === 'step 4') - 1];
  await redis.client.ltrim(key, 4, -1);
  const page = await visit(service.url, `/logs?project=repeats&line=${position}`);
  await sees(page.locator('.line-context > [aria-current] + *'), 'step 5');
});

it('says that a range leaves out lines that name no time', async () => {
  await redis.client.rpush('undated_项目控制台', 'no time here', 'nor here');
  const page = await visit(service.url, '/logs?project=undated&from=1h');
  await sees(page, '2 lines name no time');
});

it('says that lines are missing from the list, the count, the fields, the groups and the timeline', async () => {
  await store('damaged', 3000);
  for (const part of ['data', 'summaries'])
    await redis.client.del(await redis.keys(`bls:logs:*:damaged:${part}`));
  const page = await visit(service.url, '/logs?project=damaged&query=line');
  await sees(page, /at least [\d,]+ stored lines of damaged could not be read/);
  await sees(page, /^At least [\d,]+ lines?$/);
  await sees(page, 'Incomplete: shares of');
  expect(await page.getByText('No lines').count()).toBe(0);
  await button(page, 'Table').click();
  await sees(page.locator('.groups'), 'This answer may lack lines');

  await page.goto(`${service.url}/timeline?project=damaged&from=5m`);
  await sees(page, 'This answer may lack lines');
});

it('says that a count and its groups are partial when time runs out', async () => {
  await store('long', 60_000);
  const settings = { LOG_STORAGE: 'indexed', LOGS_ROLE: 'reader', LOG_SEARCH_BUDGET: '1ms' };
  const hurried = await startService('all', { ...redis.env, ...settings, SHUTDOWN_DELAY: '0' });
  // A pattern with no literal has to be tried on every line. A plain term can be counted within the budget.
  const page = await visit(hurried.url, '/logs?project=long&query=/^[^0-9]*[0-9]/&by=pod');
  await sees(page, 'These values are partial');
  await sees(page, /^At least [\d,]+ lines?$/);
  await hurried.stop();
});

it('stops saying "Live" while Redis is down, and goes on afterwards', async () => {
  await store('tailed', 1);
  const page = await visit(service.url, '/logs?project=tailed');
  const live = page.getByText('Live', { exact: true });
  await live.waitFor();
  await redis.stop();
  await live.waitFor({ state: 'detached' });
  await sees(page.locator('.log-panel'), /cannot be read|cannot use Redis/);
  await sees(page, 'line 0.');

  await redis.start();
  await live.waitFor();
  await store('tailed', 1, 2);
  await sees(page, 'line 1.');
  expect(await page.locator('.log-line').count()).toBe(2);
});
