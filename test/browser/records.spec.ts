import { configFile, startRedis, startService, tokenEntry, waitFor } from '../support/index.js';
import { button, expectAccessible, sees, stopsSeeing, visit } from './browser.js';

let service;
beforeAll(async () => {
  const config = configFile({
    tokens: [tokenEntry('helpdesk', 'support'), tokenEntry('shop-helpdesk', 'support', ['shop'])],
    projects: [
      { name: 'short', logMaxLines: 5 },
      { name: 'plain', logStorage: 'list' },
    ],
  });
  const settings = { LOG_STORAGE: 'indexed', RECORDS_PER_USER: '30' };
  service = await startService('all', { ...(await startRedis()).env, ...config.env, ...settings });
});

const post = async (path, project, items) => {
  const body = items.map((item) => JSON.stringify(item)).join('\n');
  expect((await service.post(path, body, { query: { project } })).status).toBe(202);
};
const lookUp = async (page, userId) => {
  await page.getByRole('searchbox', { name: 'User id' }).fill(userId);
  await page.keyboard.press('Enter');
};

it("lets support page through a user's records and open a record's own line, until that is removed", async () => {
  const lines = Array.from({ length: 25 }, (_, n) => ({
    message: `did ${n}`,
    userId: 'u 1',
    operation: `op-${n}`,
  }));
  await post('/api/logs', 'short', lines);
  await waitFor(async () => (await service.get('/api/logs', { project: 'short' })).body.logs.length === 5);
  const page = await visit(service.url, '/records', { token: 'helpdesk' });
  await lookUp(page, 'u 1');
  await button(page.getByRole('row', { name: /op-24/ }), 'Open the line').click();
  await sees(page.getByRole('dialog'), 'did 24');
  await expectAccessible(page);
  expect(await page.getByRole('link', { name: 'Open in Logs' }).count()).toBe(0);
  await button(page, 'Close').click();
  expect(await button(page, 'Erase').count()).toBe(0);

  await button(page, 'Older').click();
  await button(page.getByRole('row', { name: /op-0/ }), 'Open the line').click();
  await sees(page.getByRole('dialog'), 'No longer kept');
  await button(page, 'Close').click();
  const json = { status: 410, code: 'storage-changed', detail: 'Search for the line.' };
  await page.route('**/records/line?*', (route) =>
    route.fulfill({ status: 410, contentType: 'application/problem+json', json }),
  );
  await button(page.getByRole('row', { name: /op-1\b/ }), 'Open the line').click();
  await sees(page.getByRole('dialog'), 'The storage mode has changed');

  const admin = await visit(service.url, '/records?userId=u+1');
  await button(admin.getByRole('row', { name: /op-24/ }), 'Open the line').click();
  await admin.getByRole('link', { name: 'Open in Logs' }).click();
  await sees(admin.locator('[aria-current] .details'), 'did 24');
});

it('looks the same user up again, shows extra fields, and erases', async () => {
  await post('/api/records', 'shop', [{ userId: 'u2', operation: 'sign-up' }]);
  const page = await visit(service.url, '/records');
  await lookUp(page, 'u2');
  await sees(page, 'sign-up');
  await post('/api/records', 'shop', [
    { userId: 'u2', operation: 'pay', orderId: 'SO-17', note: 'x'.repeat(3000) },
  ]);
  await lookUp(page, 'u2');
  await page.getByRole('row', { name: /pay.*orderId SO-17.*1 field not kept/ }).waitFor();

  await button(page, 'Erase').click();
  await button(page.getByRole('dialog', { name: 'Erase user u2?' }), 'Erase').click();
  await sees(page, 'No records');
  expect((await service.get('/api/records', { userId: 'u2' })).body.total).toBe(0);
});

it('says when the cap dropped older records, and gives the true reason for an empty list', async () => {
  const day = (n) => new Date(Date.UTC(2024, 0, n)).toISOString();
  const records = Array.from({ length: 35 }, (_, n) => ({
    userId: 'u3',
    operation: `op-${n}`,
    startTime: day(n + 1),
  }));
  await post('/api/records', 'shop', records);
  await post('/api/logs', 'plain', [{ message: 'paid', userId: 'u4', operation: 'pay' }]);

  const page = await visit(service.url, '/records?userId=u3&page=9');
  await sees(page, 'This page is past the last one');
  await page.getByRole('link', { name: 'Go to the first page' }).click();
  await sees(page, 'shop keeps only the newest 30 records of a user. Those before 2024-01-06');
  for (const [query, reason] of [
    [`userId=u3&to=${day(3)}`, 'Records of this period are no longer kept'],
    [`userId=u3&from=${day(50)}`, 'This user has records, but none in this period'],
    ['userId=u4&project=plain', 'because they are in list mode: plain'],
  ]) {
    await page.goto(`${service.url}/records?${query}`);
    await sees(page, reason);
  }

  const ends = ['2024-03-01T00:00:00.000', '2024-03-01T23:59:59.500', '2024-03-02T00:00:00.000'];
  const startTimes = await page.evaluate((walls) => walls.map(Date.parse), ends);
  await post(
    '/api/records',
    'shop',
    startTimes.map((startTime) => ({ userId: 'u5', operation: 'pay', startTime })),
  );
  await page.goto(`${service.url}/records?userId=u5`);
  await page.getByRole('button', { name: 'Time range' }).click();
  await page.getByLabel('One day').fill('2024-03-01');
  await button(page, 'Apply day').click();
  await sees(page, '2 records');

  const scoped = await visit(service.url, '/records?userId=u4', { token: 'shop-helpdesk' });
  await sees(scoped, 'Your role covers only these projects: shop');
  await scoped.route('**/api/records?*', (route) => route.abort());
  await lookUp(scoped, 'u4');
  await sees(scoped, 'The logs service is not answering');
  await stopsSeeing(scoped, 'No records');
});
