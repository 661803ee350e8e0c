import { startStack } from '../support/deployment/stack.js';
import {
  ADMIN_TOKEN,
  configFile,
  heartbeat,
  startRedisProcess,
  startTarget,
  tokenEntry,
  waitFor,
} from '../support/index.js';
import { startOidcProvider } from '../support/oidc-provider.js';
import { becomes, button, expectAccessible, hasParams, sees, stopsSeeing, visit } from './browser.js';

let redis, gateway, logs, url, hook, provider;
beforeAll(async () => {
  [redis, hook, provider] = await Promise.all([
    startRedisProcess(['--appendonly', 'yes']),
    startTarget(),
    startOidcProvider({ sso: { groups: ['sre'] } }),
  ]);
  const config = configFile({
    tokens: [tokenEntry('helpdesk', 'support'), tokenEntry('watcher', 'viewer')],
    oidc: {
      issuer: provider.issuer,
      audience: 'urn:bls-console',
      groups: [{ group: 'sre', role: 'operator' }],
    },
    alerts: [{ name: 'ops', url: hook.url }],
    projects: [
      { match: 'app-7*', labels: { team: 'pay' } },
      { match: 'app-8*', labels: { team: 'pay-eu' } },
    ],
  });
  const stack = await startStack(redis, { env: { ...config.env, OFFLINE_AFTER: '1h', SHUTDOWN_DELAY: '0' } });
  [gateway, logs, url] = [stack.gateway, stack.replicas[1], stack.gateway.url];
});

const pagesIn = (page) => page.getByRole('navigation', { name: 'Pages' }).getByRole('link').allTextContents();

it('signs in by token, refuses a wrong one, and shows a newcomer the first heartbeat and the doctor', async () => {
  const page = await visit(url, '/', { token: null });
  await page.getByLabel('Access token').pressSequentially('wrong\n');
  await sees(page, 'This token is not known');
  await expectAccessible(page);
  await page.getByLabel('Access token').fill(ADMIN_TOKEN);
  await button(page, 'Sign in').click();
  await sees(page, 'RPUSH 项目心跳');
  await sees(page, 'does not exist in database 0');
  await expectAccessible(page);

  await redis.client.rpush('项目心跳', heartbeat('first'));
  await sees(page.getByRole('row', { name: /first/ }), 'Online');
  await button(page, '中文').click();
  await sees(page.getByRole('row', { name: /first/ }), '在线');
});

it('shows each role only its pages, and needs no step behind a sign-on proxy', async () => {
  const support = await visit(url, '/', { token: 'helpdesk' });
  await support.waitForURL('**/records');
  expect([await pagesIn(support), support.url()]).toEqual([['Records'], `${url}/records`]);
  const viewer = await visit(url, '/admin/settings', { token: 'watcher' });
  await sees(viewer, 'Your role does not include this page');

  const extraHTTPHeaders = { authorization: `Bearer ${await provider.tokenFor('sso')}` };
  const operator = await visit(url, '/admin', { token: null, extraHTTPHeaders });
  await sees(operator, 'Diagnostics');
  expect(
    await operator.getByRole('navigation', { name: 'Admin' }).getByRole('link').allTextContents(),
  ).toEqual(['Health', 'Storage']);
});

it('lists 1,000 projects with problems first, draws only those in view, and filters them', async () => {
  const beats = Array.from({ length: 1000 }, (_, n) =>
    heartbeat(`app-${n}`, n === 777 ? { lastActiveAt: 1704067200000 } : {}),
  );
  await redis.client.rpush('项目心跳', beats);
  const page = await visit(url, '/');
  await button(page, 'Online 1,000').waitFor();
  expect(await page.getByRole('row').nth(1).textContent()).toMatch(/Offline.*app-777/);
  expect(await page.getByRole('row').count()).toBeLessThan(40);

  await page.getByRole('combobox', { name: 'Labels' }).click();
  await page.getByRole('option', { name: 'team=pay', exact: true }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('searchbox').fill('APP-79');
  await button(page, 'Online 11').waitFor();
  await hasParams(page, { label: 'team=pay', q: 'APP-79' });

  await page.goto(`${url}/?q=team=pay`);
  await button(page, 'Online 110').waitFor();
});

it('lists a project that only sends logs as having no heartbeat, and leads to its logs', async () => {
  await gateway.post('/api/logs?project=nightly-job', 'ERROR the import failed');
  const page = await visit(url, '/');
  await button(page, 'No heartbeat 1').click();
  await button(page, 'Offline 1').waitFor();
  await sees(page.getByRole('row', { name: /nightly-job/ }), 'It sends only logs');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'nightly-job', exact: true }).click();
  await sees(page, 'the import failed');
});

it('removes a project that only sends logs until it sends more, and says that its silence ends', async () => {
  await gateway.post('/api/projects/silence', { projectName: 'nightly-job', duration: '1h' });
  const listed = async () =>
    (await gateway.get('/api/projects', { logOnly: true, q: 'nightly' })).body.logOnly.projects;
  await waitFor(async () => expect((await listed())[0].silence).toBeDefined());
  const page = await visit(url, '/timeline?project=nightly-job');
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Remove the project' }).click();
  await sees(page, 'Its silence ends too');
  await button(page.getByRole('dialog'), 'Remove the project').click();
  await becomes(listed, []);
  await gateway.post('/api/logs?project=nightly-job', {
    message: 'again',
    timestamp: new Date().toISOString(),
  });
  await waitFor(async () => expect(await listed()).toHaveLength(1));
});

it('shows long project names whole, on a phone too', async () => {
  const name = 'payments-reconciliation-and-settlement-worker-for-the-european-region-production-blue';
  await redis.client.rpush('项目心跳', heartbeat(name));
  const page = await visit(url, '/?q=reconciliation', { viewport: { width: 390, height: 780 } });
  const isWhole = (element) =>
    element.scrollWidth <= element.clientWidth && element.getBoundingClientRect().right <= 390;
  await waitFor(() => page.getByRole('link', { name, exact: true }).evaluate(isWhole));

  await page.goto(`${url}/commands`);
  await page.getByRole('combobox', { name: 'Project' }).click();
  await page.getByPlaceholder('Type to find').fill('blue');
  await waitFor(() => page.getByRole('option').getByText(name).evaluate(isWhole));
});

it('groups like findings in the language of the page, and marks a result that is old', async () => {
  await Promise.all([1, 2, 3].map((n) => redis.client.set(`app-${n}_项目控制台`, 'not a list')));
  const page = await visit(url, '/admin/health', { locale: 'zh-CN' });
  const group = page.locator('.findings > li', { hasText: 'app-1_项目控制台' });
  await group.getByText('还有 2 条同类结果').click();
  await sees(group, 'app-3_项目控制台');
  const causes = await page.locator('.findings > li p').allTextContents();
  expect(causes.filter((cause) => !/\p{Script=Han}/u.test(cause))).toEqual([]);
  expect(await page.locator('.findings > li').count()).toBeLessThan(40);

  await redis.client.del([1, 2, 3].map((n) => `app-${n}_项目控制台`));
  await button(page, '重新检查').click();
  await group.waitFor({ state: 'hidden' });
  // The page takes its time from the stream of projects, so that stream is kept out.
  await page.route('**/api/projects/events*', (route) => route.abort());
  await page.reload();
  await sees(page, '检查于');
  // A change in a service's health would run the diagnostics again, and make the result fresh.
  await page.route('**/api/doctor*', () => {});
  await page.clock.setSystemTime(Date.now() + 120_000);
  await sees(page.getByRole('region', { name: '诊断' }), '内容可能已过时');
});

it('migrates only after a dry run, cleans up, tests an alert, and shows the settings without secrets', async () => {
  await redis.client.set('legacy_项目心跳', heartbeat('legacy'));
  await redis.client.rpush('legacy_控制', 'a command');
  const page = await visit(url, '/admin/migration');
  for (const [name, dry, done] of [
    ['Migrate old heartbeat keys', '1 to import', '1 imported'],
    ['Clean up deprecated keys', '2 to delete', '2 deleted'],
  ]) {
    const panel = page.getByRole('region', { name });
    expect(await button(panel, 'Apply').isDisabled()).toBe(true);
    await button(panel, 'Dry run').click();
    await sees(panel, dry);
    await button(panel, 'Apply').dblclick();
    await sees(panel, done);
    await waitFor(async () => (await gateway.get('/api/projects', { name: 'legacy' })).body.total === 1);
  }
  expect(await redis.keys('legacy_*')).toEqual([]);

  await page.getByRole('link', { name: 'Alerts' }).click();
  await button(page, 'Send a test').click();
  await sees(page, 'Delivered');
  // The alerts of the other tests' projects can come at any time.
  expect(hook.received.filter(({ body }) => body.kind === 'test')).toHaveLength(1);
  await page.getByRole('link', { name: 'Settings' }).click();
  await sees(page.getByRole('row', { name: /OFFLINE_AFTER/ }), '1h');
  expect(await page.locator('main').textContent()).not.toContain(ADMIN_TOKEN);
});

it('says at clean-up that a migrated application still writes its old key', async () => {
  const write = (age) =>
    redis.client.set('writer_项目心跳', heartbeat('writer', { lastActiveAt: Date.now() - age }));
  await write(60_000);
  const page = await visit(url, '/admin/migration');
  const migration = page.getByRole('region', { name: 'Migrate old heartbeat keys' });
  await button(migration, 'Dry run').click();
  await button(migration, 'Apply').click();
  await sees(migration, '1 imported');

  await write(0);
  const cleanUp = page.getByRole('region', { name: 'Clean up deprecated keys' });
  await button(cleanUp, 'Dry run').click();
  await sees(cleanUp.getByRole('row', { name: /writer_项目心跳/ }), 'its application still writes it');
  await redis.client.del('writer_项目心跳');
});

it('shows a bad key among 600 good ones, and applies only what the dry run showed', async () => {
  const keys = Array.from({ length: 600 }, (_, n) => [`old-${n}_项目心跳`, heartbeat(`old-${n}`)]);
  for (const [key, value] of [...keys, ['zz_项目心跳', 'not JSON']]) await redis.client.set(key, value);
  await redis.client.rpush('one_控制', 'a command');
  const page = await visit(url, '/admin/migration');
  const migration = page.getByRole('region', { name: 'Migrate old heartbeat keys' });
  await button(migration, 'Dry run').click();
  await sees(migration.getByRole('row').nth(1), 'zz_项目心跳');
  await button(migration, 'Show more (401 not shown)').click();
  await button(migration, 'Show more (201 not shown)').waitFor();
  await migration.getByLabel('Delete each old key').check();
  expect(await button(migration, 'Apply').isDisabled()).toBe(true);

  const cleanUp = page.getByRole('region', { name: 'Clean up deprecated keys' });
  await button(cleanUp, 'Dry run').click();
  await sees(cleanUp, '1 to delete');
  await redis.client.rpush('two_控制', 'a command');
  await button(cleanUp, 'Apply').click();
  await sees(cleanUp, 'Do the dry run again');
  expect(await redis.keys('*_控制')).toHaveLength(2);
});

it('shows how pasted lines would be read, also with other settings, and stores nothing', async () => {
  const page = await visit(url, '/admin/parsing');
  const inEnvelope = (log) =>
    JSON.stringify({ log, kubernetes: { pod_name: 'cart-1', container_name: 'cart' } });
  const exception = [
    '2024-05-01T10:00:00Z ERROR checkout failed orderId=17',
    'java.lang.IllegalStateException: no stock',
    '\tat com.shop.Cart.pay(Cart.java:42)',
  ];
  await page.getByLabel('Log lines').fill(exception.map(inEnvelope).join('\n'));
  await button(page, 'Read the lines').click();
  await sees(page, 'Read as 1 event');
  await page.getByRole('row', { name: /error 2024-05-01.* cart 3 .*orderId 17/ }).waitFor();
  await sees(page.getByRole('group', { name: 'Stack trace' }), 'Cart.java:42');
  await page.screenshot({ path: 'test-results/en-light-parsed-lines.png' });

  await page.getByLabel('Log lines').fill('warn~till-3~paper is low');
  await stopsSeeing(page, 'Read as');
  await page.getByRole('combobox', { name: 'Project' }).click();
  await page.getByPlaceholder('Type to find').fill('tills');
  await page.getByRole('option', { name: 'tills' }).click();
  await page.keyboard.press('Escape');
  await page.getByText('Try other settings').click();
  await page.getByLabel('logPatterns').fill('(?P<level>\\w+');
  await button(page, 'Read the lines').click();
  await sees(page.getByRole('alert').or(page.getByRole('status')), 'The request is not valid');
  await page.getByLabel('logPatterns').fill('^(?P<level>\\w+)~(?P<till>[^~]+)~(?P<message>.*)');
  await button(page, 'Read the lines').click();
  await page.getByRole('row', { name: /warn None found.* tills 1 .*paper is low till till-3/ }).waitFor();
  await sees(page, 'logPatterns: ["^(?P<level>\\\\w+)');
  await expectAccessible(page);
  expect([...(await redis.keys('*cart*')), ...(await redis.keys('*tills*'))]).toEqual([]);
});

it('names the stored lines that cannot be read, under Storage', async () => {
  const page = await visit(url, '/admin/health');
  await page.route('**/api/logs/stats', async (route) => {
    const stats = await (await route.fetch()).json();
    Object.assign(stats.projects[0], { damagedLines: 100, trimmedBeforeIntakeAt: '2024-05-01T10:00:00Z' });
    await route.fulfill({ json: stats });
  });
  await page.getByRole('link', { name: 'Storage' }).click();
  await sees(page, '100 stored lines cannot be read');
  await sees(page, 'Its producer trimmed lines');
});

it('says in its panel that a service is down, keeps the others working, and recovers by itself', async () => {
  await logs.process.stop();
  const page = await visit(url, '/timeline?project=first&from=30m');
  await sees(page, 'The logs service is not answering');
  await sees(page, 'No commands');
  await sees(page, 'First seen');
  await logs.start();
  await sees(page, 'No log lines');
});

it('marks the last known status as stale while Redis is away', async () => {
  const page = await visit(url, '/?q=first');
  await sees(page.getByRole('row', { name: /first/ }), 'Online');
  const timeline = await visit(url, '/timeline?project=first&from=5m');
  await sees(timeline.locator('.project-header'), 'Online');
  await timeline.locator('.lane .instance-period').waitFor();
  await redis.stop();
  await sees(page, 'This status is stale');
  await sees(page, 'Redis is not available (');
  await page.getByRole('link', { name: 'See Health' }).waitFor();
  await timeline.locator('.project-header .badge', { hasText: 'Unknown' }).waitFor();
  const rightEdge = async (selector) => {
    const { x, width } = await timeline.locator(selector).last().boundingBox();
    return x + width;
  };
  await waitFor(
    async () => (await rightEdge('.lane .period')) - (await rightEdge('.lane .instance-period')) > 10,
  );
  expect(await page.getByRole('row', { name: /first/ }).count()).toBe(1);
  await redis.start();
  await stopsSeeing(page, 'This status is stale');
});

it('names a refused Redis login on Projects, and does not promise on Health that it will pass', async () => {
  const page = await visit(url, '/?q=first');
  await sees(page.getByRole('row', { name: /first/ }), 'Online');
  await redis.client.config('SET', 'requirepass', 'changed');
  await redis.client.client('KILL', 'TYPE', 'normal');
  await sees(page, /NOAUTH.*Correct the login/);
  await page.getByRole('link', { name: 'See Health' }).click();
  await sees(page.getByRole('region', { name: 'Services' }), 'redis-unavailable');
  await sees(page.getByRole('region', { name: 'Diagnostics' }), /NOAUTH.*Correct the login/);
  expect(await page.getByText('resumes by itself').count()).toBe(0);
});
