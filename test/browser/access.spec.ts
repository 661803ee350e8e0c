import { configFile, register, startRedis, startService, tokenEntry, waitFor } from '../support/index.js';
import { becomes, button, expectAccessible, sees, stopsSeeing, visit } from './browser.js';

const TOKENS = [
  tokenEntry('watcher', 'viewer'),
  tokenEntry('both', ['support', 'operator']),
  tokenEntry('star', 'operator', ['a\\*']),
];

let redis, service, config;
beforeAll(async () => {
  config = configFile({ tokens: [...TOKENS, tokenEntry('leaver', 'support')] });
  redis = await startRedis();
  service = await startService('all', { ...redis.env, ...config.env });
});

it('gives a token the pages of both its roles, keeps it signed in past a stale link, and signs out', async () => {
  const page = await visit(service.url, '/', { token: 'both' });
  for (const name of ['Records', 'Commands']) await page.getByRole('link', { name }).waitFor();

  await page.goto(`${service.url}/commands#token=stale`);
  await sees(page.getByRole('dialog'), 'You are still signed in as both');
  await button(page, 'Close').click();
  await page.reload();
  await button(page, 'Signed in as both').click();
  await becomes(() => page.getByRole('dialog').locator('.badge').allTextContents(), ['Support', 'Operator']);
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

it('gives the menu of a project whose name has a star to the grant that names it', async () => {
  await register(redis, service, 'a*', ['http://127.0.0.1:1']);
  const page = await visit(service.url, '/timeline?project=a*', { token: 'star' });
  await button(page, /More/).click();
  await page.getByRole('menuitem', { name: /Silence/ }).waitFor();
});

it('says in the page that an address is unknown, and still refuses a program in JSON', async () => {
  const page = await visit(service.url, '/no/such/page?project=shop');
  await sees(page, 'There is no such page');
  expect((await page.reload()).status()).toBe(404);
  await sees(page, 'There is no such page');
  for (const answer of [
    await service.get('/no/such/page'),
    await service.get('/api/nothing', {}, { headers: { accept: 'text/html' } }),
  ])
    expect(answer).toMatchObject({ status: 404, body: { code: 'no-such-route' } });
});

it('labels each end of a range with the offset of its own date', async () => {
  const range = 'from=2024-01-15T12:00:00Z&to=2024-07-15T12:00:00Z';
  const page = await visit(service.url, `/commands?${range}`, { timezoneId: 'Europe/Berlin' });
  await button(page, /Time range/).click();
  expect(await page.getByLabel('From (UTC+1)').inputValue()).toMatch(/^2024-01-15T13:00/);
  expect(await page.getByLabel('To (UTC+2)').inputValue()).toMatch(/^2024-07-15T14:00/);
});
