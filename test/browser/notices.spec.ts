import { logListKey } from '@bls/protocol';
import { configFile, heartbeat, register, startRedis, startService, startTarget } from '../support/index.js';
import { becomes, button, sees, stopsSeeing, visit } from './browser.js';

let redis, service;
beforeAll(async () => {
  redis = await startRedis();
  const config = configFile({
    projects: [
      { name: 'shop', commands: [{ apiName: '/api/refund', description: 'Pay back', approval: true }] },
    ],
  });
  service = await startService('all', {
    ...redis.env,
    ...config.env,
    OFFLINE_AFTER: '1h',
    MAX_PROJECTS: '1',
    COMMAND_ALLOWED_HOSTS: '127.0.0.1',
  });
  await register(redis, service, 'shop', [(await startTarget()).url]);
  await redis.client.rpush(logListKey('batch'), 'timed out');
});

const askForRefund = async () =>
  (await service.post('/api/commands', { projectName: 'shop', apiName: '/api/refund' })).body.commandId;

it('marks the health of the services as old when its read hangs', async () => {
  const page = await visit(service.url, '/admin/health');
  await sees(page, 'registry · logs service · commander');
  await becomes(() => page.getByText('configFile').count(), 1);
  await page.route('**/api/services', () => {});
  await page.getByText('The registry is not answering').waitFor({ timeout: 40_000 });
  await sees(page, 'may be out of date');
});

it('marks the projects as old soon after the service hangs', async () => {
  const page = await visit(service.url, '/');
  await sees(page, 'shop');
  service.signal('SIGSTOP');
  try {
    await page.getByText('The registry is not answering').first().waitFor({ timeout: 25_000 });
  } finally {
    service.signal('SIGCONT');
  }
});

it('keeps the projects that send only logs while they cannot be read', async () => {
  const page = await visit(service.url, '/');
  await sees(page, 'batch');
  await page.route(/logOnly=true/, (route) =>
    route.fulfill({ json: { projects: [], logOnly: { projects: [], error: 'Redis is away.' } } }),
  );
  await sees(page, 'may be missing here');
  expect(await page.getByRole('row', { name: /batch/ }).count()).toBe(1);
});

it('gives no count of errors for a project with no lines', async () => {
  await redis.client.rpush(logListKey('dated'), JSON.stringify({ timestamp: Date.now(), message: 'fine' }));
  const page = await visit(service.url, '/');
  const errorsOf = (name) => page.getByRole('row', { name }).locator('.errors').innerText();
  await becomes(async () => [await errorsOf(/dated/), await errorsOf(/shop/)], ['0', '–']);
});

it('links only to its own site, whatever its path', async () => {
  const page = await visit(service.url, '//logs?project=batch');
  await sees(page, 'timed out');
  expect(page.url()).toBe(`${service.url}/logs?project=batch`);
});

it('marks an open command as old while the commander cannot read the audit trail', async () => {
  const page = await visit(service.url, `/commands?id=${await askForRefund()}`);
  const drawer = page.getByRole('dialog');
  await sees(drawer, 'Awaits approval');
  await page.route(/\/api\/commands\b/, (route) => route.abort());
  await sees(drawer, 'may be out of date');
  await page.unrouteAll();
  await stopsSeeing(drawer, 'may be out of date');
});

it('posts a decision once on a double click', async () => {
  const page = await visit(service.url, `/commands?id=${await askForRefund()}`);
  let posts = 0;
  page.on('request', (request) => request.method() === 'POST' && posts++);
  await button(page, 'Cancel the command').click();
  const dialog = page.getByRole('dialog', { name: 'Cancel the command' });
  await button(dialog, 'Cancel the command').dblclick();
  await dialog.waitFor({ state: 'hidden' });
  expect(posts).toBe(1);
});

it('has no prompt for a project that sends only logs', async () => {
  const page = await visit(service.url, '/logs?project=batch');
  await sees(page, 'timed out');
  // The prompt waits for the registry's answer, which this option proves to have come.
  await page.getByRole('combobox', { name: 'Project' }).click();
  await page.getByRole('option', { name: 'shop' }).waitFor();
  await page.getByLabel('Command for batch').waitFor({ state: 'detached' });
});

it('shows how to write a query that can be read in two ways', async () => {
  const page = await visit(service.url, '/logs?project=batch&query=timed+or+failed');
  await sees(page, 'Write timed OR failed.');
  await sees(page, 'Nothing was searched');
});

it('does not blame a slow count for lines that name no time', async () => {
  const page = await visit(service.url, '/logs?project=batch');
  await sees(page, 'name no time');
  expect(await page.getByText('ran out of time').count()).toBe(0);
});

it('does not call a project imported that the registry has no room for', async () => {
  await redis.client.set('extra_项目心跳', heartbeat('extra'));
  const page = await visit(service.url, '/admin/migration');
  const migration = page.getByRole('region', { name: 'Migrate old heartbeat keys' });
  await button(migration, 'Dry run').click();
  await button(migration, 'Apply').click();
  await sees(migration.getByRole('row', { name: /extra_项目心跳/ }), 'MAX_PROJECTS');
  expect(await migration.getByText('1 imported').count()).toBe(0);
});
