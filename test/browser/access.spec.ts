import { configFile, startRedis, startService, tokenEntry, waitFor } from '../support/index.js';
import { button, expectAccessible, sees, stopsSeeing, visit } from './browser.js';

const TOKENS = [tokenEntry('watcher', 'viewer'), tokenEntry('both', ['support', 'operator'])];

let service, config;
beforeAll(async () => {
  config = configFile({ tokens: [...TOKENS, tokenEntry('leaver', 'support')] });
  service = await startService('all', { ...(await startRedis()).env, ...config.env });
});

it('gives a token the pages of both its roles, keeps it signed in past a stale link, and signs out', async () => {
  const page = await visit(service.url, '/', { token: 'both' });
  for (const name of ['Records', 'Commands']) await page.getByRole('link', { name }).waitFor();

  await page.goto(`${service.url}/commands#token=stale`);
  await sees(page.getByRole('dialog'), 'You are still signed in as both');
  await button(page, 'Close').click();
  await page.reload();
  await button(page, 'Signed in as both').click();
  expect(await page.getByRole('dialog').locator('.badge').allTextContents()).toEqual(['Support', 'Operator']);
  await expectAccessible(page);
  await button(page, 'Sign out').click();
  await page.getByLabel('Access token').waitFor();
});

it("removes a withdrawn token's data from the screen, and accepts a refused token once it is valid", async () => {
  await service.post('/api/records?project=shop', { userId: 'u1', operation: 'changed-address' });
  const page = await visit(service.url, '/records?userId=u1', { token: 'leaver' });
  await sees(page, 'changed-address');
  config.write({ tokens: TOKENS });
  await sees(page, 'You were signed out');
  expect(await page.getByText('changed-address').count()).toBe(0);

  await page.getByLabel('Access token').pressSequentially('leaver\n');
  await sees(page, 'This token is not known');
  config.write({ tokens: [...TOKENS, tokenEntry('leaver', 'support')] });
  await waitFor(async () => (await service.as('leaver').get('/api/me')).status === 200, { timeout: 40_000 });
  await button(page, 'Sign in').click();
  await sees(page, 'changed-address');
});

it('shows admins a refused config file on every page, until it is corrected', async () => {
  const [admin, viewer] = [
    await visit(service.url, '/commands'),
    await visit(service.url, '/commands', { token: 'watcher' }),
  ];
  config.write({ tokens: TOKENS, tokenz: [] });
  await sees(admin, 'A token that you removed since then may still work');
  await expectAccessible(admin);
  await admin.getByRole('link', { name: 'See why' }).click();
  await sees(admin.getByRole('region', { name: 'Config file' }), 'tokenz is not a known field.');
  await sees(viewer, 'Audit trail');
  expect(await viewer.getByText('The config file was refused').count()).toBe(0);

  config.write({ tokens: TOKENS });
  await stopsSeeing(admin, 'The config file was refused');
});

it('keeps the chosen theme and language after a reload', async () => {
  const page = await visit(service.url, '/commands', { colorScheme: 'light' });
  await button(page, 'Switch to the dark theme').click();
  await button(page, '中文').click();
  await page.reload();
  await button(page, '切换到浅色主题').waitFor();
  expect(await page.evaluate('getComputedStyle(document.documentElement).colorScheme')).toBe('dark');
});
