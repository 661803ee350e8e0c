import { mkdirSync } from 'node:fs';
import { configFile, startRedis, startService, tokenEntry, waitFor } from '../support/index.js';
import {
  becomes,
  button,
  chooseByKey,
  expectAccessible,
  hasParams,
  paramsOf,
  sees,
  visit,
} from './browser.js';

const MINUTE = 60_000;
const START = Math.floor(Date.now() / MINUTE) * MINUTE - 20 * MINUTE;
const PHONE = { width: 390, height: 780 };

/** One request a second for ten minutes. In the second half, shop-b fails on /pay. */
const REQUESTS = Array.from({ length: 600 }, (_, n) => {
  const [pod, path] = [['shop-a', 'shop-b', 'shop-c'][n % 3], ['/cart', '/pay', '/cart', '/find'][n % 4]];
  const failed = n >= 300 && pod === 'shop-b' && path === '/pay';
  return {
    timestamp: START + n * 1000,
    level: failed ? 'error' : 'info',
    message: failed ? 'upstream timed out (code 7' : 'request served',
    metadata: {
      pod,
      path,
      status: failed ? 504 : 200,
      durationMs: failed ? 3000 : 10 + (n % 50),
      visitor: `v${n % 150}`,
    },
  };
});
const LINES = [...REQUESTS, { timestamp: START + 600_000, level: 'warn', message: 'cache is cold' }];

let redis, service;
beforeAll(async () => {
  redis = await startRedis();
  const config = configFile({
    tokens: [tokenEntry('a-viewer-of-other-projects', 'viewer', ['other-*'])],
    searches: [
      {
        name: 'Slow requests',
        description: 'Over a second, by pod',
        project: ['shop'],
        query: 'durationMs:>1000',
        since: '1h',
        by: ['pod'],
      },
    ],
  });
  service = await startService('all', { ...redis.env, ...config.env, LOG_STORAGE: 'indexed' });
  await redis.client.rpush(
    'shop_项目控制台',
    LINES.map((line) => JSON.stringify(line)),
  );
  await waitFor(async () => (await service.get('/api/logs/stats')).body.totals.lines === LINES.length);
});

const open = (params = '', options = {}) => visit(service.url, `/logs?project=shop${params}`, options);
const boxOf = (page) => page.getByRole('combobox', { name: 'Search the logs' });
const option = (page, name) => page.getByRole('option', { name });
const field = (page, name) => page.getByRole('listitem', { name, exact: true });
const link = (within, name) => within.getByRole('link', { name });
const counts = (page, text) => becomes(() => page.locator('.match-count').textContent(), text);
const groupsIn = (page) =>
  page
    .locator('.group-table tbody tr')
    .evaluateAll((rows) => rows.map((row) => row.innerText.trim().split(/\s+/).join(' ')));
const showsGroups = (page, rows) => becomes(() => groupsIn(page), rows);
async function choose(page, picker, typed) {
  await page.getByRole('combobox', { name: picker }).click();
  await page.getByRole('combobox', { name: 'Type to find' }).fill(typed);
  await option(page, typed).first().click();
}

it('completes fields and values, by keyboard and by mouse, and counts the matches', async () => {
  const page = await open();
  await counts(page, '601 lines');
  await page.keyboard.press('/');
  await page.keyboard.type('PO');
  await option(page, 'pod').waitFor();
  await expectAccessible(page);
  await chooseByKey(page, 'ArrowDown', 'pod');
  await option(page, 'shop-b 200').click();
  await page.keyboard.type(' path:pa');
  await chooseByKey(page, 'ArrowDown', '/pay');
  await page.keyboard.type(' (status:5* OR durationMs:<12)\n');
  const matching = REQUESTS.filter(
    ({ metadata: { pod, path, status, durationMs } }) =>
      pod === 'shop-b' && path === '/pay' && (status >= 500 || durationMs < 12),
  );
  await counts(page, `${matching.length} lines`);
  expect(paramsOf(page).query).toBe('pod:shop-b path:"/pay" (status:5* OR durationMs:<12)');

  await button(page, 'How to search').click();
  await sees(page.getByRole('dialog'), 'A regular expression');
  await page.keyboard.press('Escape');
  await button(page, 'Clear the search').click();
  await counts(page, '601 lines');
  await page.goBack();
  await counts(page, `${matching.length} lines`);
  expect(await boxOf(page).inputValue()).toContain('pod:shop-b');
});

it('underlines a mistake, never answers it with no lines, and offers a plain search', async () => {
  const page = await open('&query=status:>high');
  const underlined = (text) =>
    waitFor(async () => expect(await page.locator('.underline u').textContent()).toBe(text));
  await underlined('high');
  await sees(page, 'Nothing was searched');

  await boxOf(page).fill('/served/ /a{2,1}/');
  await boxOf(page).press('Enter');
  await underlined('/a{2,1}/');
  await sees(page, 'Nothing was searched');

  await boxOf(page).fill('timed out (code 7');
  await underlined('(');
  await expectAccessible(page);
  await button(page, 'Search as plain text').click();
  await counts(page, '25 lines');
  await hasParams(page, { project: 'shop', q: 'timed out (code 7' });
  await button(page, 'Remove the plain text').click();
  await counts(page, '601 lines');
});

it('reads q as plain terms, which hold beside the query', async () => {
  const page = await open('&q=pod:shop-a');
  await counts(page, '200 lines');
  await boxOf(page).pressSequentially('path:/pay OR cold\n');
  await counts(page, '50 lines');

  await page.goto(`${service.url}/logs?project=shop&q=cold OR upstream`);
  await sees(page, 'No lines match');
});

it('includes and excludes values from the sidebar, and makes any field a column', async () => {
  const page = await open();
  await link(field(page, 'path'), '/pay 25%').click();
  await counts(page, '150 lines');
  await link(page, 'Exclude pod = shop-a').click();
  await counts(page, '100 lines');
  await link(field(page, 'path'), '/pay 100%').click();
  await counts(page, '401 lines');
  expect(paramsOf(page).query).toBe('-pod:=shop-a');

  await page.getByLabel('Find a field').fill('VISIT');
  await button(page, 'visitor').click();
  await link(field(page, 'visitor'), /^v\d+/).first().waitFor();
  expect(await field(page, 'pod').count()).toBe(0);
  await button(page, 'Show visitor as a column').click();
  await page
    .getByRole('button', { name: /request served/ })
    .last()
    .click();
  const fromMenu = async (value, name) => {
    await button(page.locator('.details'), value).click();
    await page.getByRole('menuitem', { name }).click();
  };
  await fromMenu('59', 'Show as a column');
  await page.reload();
  const lastRequest = page.locator('.log-line', { hasText: 'request served' }).last();
  await waitFor(async () =>
    expect(await lastRequest.locator('.column').allTextContents()).toEqual(['v149', '59']),
  );
  await button(page, 'Remove the column visitor').click();
  await becomes(() => paramsOf(page).column, 'durationMs');

  await button(page, 'Fields').click();
  await page.getByRole('complementary', { name: 'Fields' }).waitFor({ state: 'detached' });
  await lastRequest.click();
  await fromMenu('shop-c', 'Filter in shop');
  await counts(page, '200 lines');
  await lastRequest.click();
  await fromMenu('/find', 'Exclude');
  await counts(page, '150 lines');
  await lastRequest.click();
  await fromMenu('/cart', 'Group by this field');
  await showsGroups(page, ['/cart 100 67%', '/pay 50 33%']);
});

it("groups into a table with the chosen stats, and opens a group's lines", async () => {
  const page = await open();
  await button(page, 'Table').click();
  await showsGroups(page, ['All matching lines 601 100%']);
  await choose(page, 'Add a field', 'status');
  await showsGroups(page, ['200 575 96%', '504 25 4%', '(no status) 1 <1%']);
  await choose(page, 'Add a stat', 'max(durationMs)');
  await showsGroups(page, ['504 3,000 25 4%', '200 59 575 96%', '(no status) – 1 <1%']);
  await expectAccessible(page);
  await button(page, 'count').click();
  await button(page, 'Remove max(durationMs)').click();
  await page.reload();
  await showsGroups(page, ['200 575 96%', '504 25 4%', '(no status) 1 <1%']);

  await link(page, /^504$/).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await counts(page, '1 line');
  await sees(page.getByRole('group', { name: 'Log lines' }), 'cache is cold');
  await page.goBack();

  await link(page, 'Group by visitor').click();
  await sees(page, '51 smaller groups not shown');
  await button(page, 'Show more').click();
  await waitFor(async () => expect(await groupsIn(page)).toHaveLength(151));
  await button(page, 'Remove visitor').click();
  await showsGroups(page, ['All matching lines 601 100%']);
});

it('charts the groups over time, and opens the lines of a step', async () => {
  const [from, to] = [START, START + 10 * MINUTE].map((at) => new Date(at).toISOString());
  const page = await open(`&by=pod&stat=max(durationMs)&query=pod:*&from=${from}&to=${to}`);
  await button(page, 'Chart').click();
  const axis = page.getByRole('slider', { name: 'max(durationMs) per 10 s' });
  await axis.press('Home');
  await becomes(
    () => axis.getAttribute('aria-valuetext'),
    expect.stringContaining('shop-a 19, shop-b 17, shop-c 18'),
  );
  await axis.press('End');
  await axis.press('ArrowLeft');
  await axis.press('ArrowLeft');
  await axis.press('Shift+PageDown');
  await axis.press('Enter');
  await counts(page, '101 lines');
  await button(page, 'Zoom out').click();
  await counts(page, '220 lines');

  await page.goto(`${service.url}/logs?project=shop&view=chart&by=pod&from=${from}&to=${to}`);
  await page.getByRole('slider').press('Home');
  await page.keyboard.press('Enter');
  await counts(page, '10 lines');
  await page.locator('.log-line').first().waitFor();

  // Only shop-b reaches the top of this chart.
  await page.goto(
    `${service.url}/logs?project=shop&view=chart&by=pod&stat=max(durationMs)&from=${from}&to=${to}`,
  );
  const curve = page.locator('.series-lines path[data-tone=series-1]');
  await waitFor(async () => expect((await curve.boundingBox()).height).toBeGreaterThan(100));
  const { x, width } = await page.getByRole('slider').boundingBox();
  await page.mouse.click(x + (width * 335) / 600, (await curve.boundingBox()).y + 2);
  await counts(page, '3 lines');
  expect(paramsOf(page).query).toBe('pod:=shop-b');
});

it("opens a team's named search, and keeps a person's recent ones", async () => {
  const page = await visit(service.url, '/logs');
  const pick = async (name) => {
    await button(page, 'Named and recent searches').click();
    await page.getByRole('menuitem', { name }).click();
  };
  await boxOf(page).fill('cold');
  await boxOf(page).press('Enter');
  await counts(page, '1 line');
  await pick('Slow requests');
  await showsGroups(page, ['shop-b 25 100%']);
  await hasParams(page, { project: 'shop', query: 'durationMs:>1000', from: '1h', by: 'pod' });

  await page.reload();
  await pick('cold');
  await counts(page, '1 line');
  await button(page, 'Clear the search').click();
  await boxOf(page).click();
  await option(page, 'cold').click();
  await counts(page, '1 line');
  await pick('Clear the recent searches');
  await button(page, 'Named and recent searches').click();
  await page.getByRole('menuitem', { name: 'Slow requests' }).waitFor();
  await expectAccessible(page);
  expect(await page.getByRole('menuitem').count()).toBe(1);

  const outsider = await visit(service.url, '/logs', { token: 'a-viewer-of-other-projects' });
  await sees(outsider, 'Your role covers only these projects: other-*');
  await button(outsider, 'Named and recent searches').click();
  await sees(outsider, 'None for your projects');
});

it('follows new lines that match the query', async () => {
  const page = await visit(service.url, '/logs?project=live&query=status:>=500');
  await sees(page, /^Live$/);
  const lines = [200, 503].map((status) =>
    JSON.stringify({ timestamp: Date.now(), message: `got ${status}`, status }),
  );
  await redis.client.rpush('live_项目控制台', lines);
  await sees(page, 'got 503');
  await counts(page, '1 line');
  expect(await page.locator('.log-line').count()).toBe(1);
});

it("opens exactly the lines that a row counted, also by a line's own project field", async () => {
  const own = [
    { code: 'a', project: 'x' },
    { code: 'A', project: 'x' },
    { upstream: { code: 'a' }, code: 'b', project: 'y' },
  ];
  const lines = own.map((metadata) => JSON.stringify({ timestamp: Date.now(), message: 'code:a', metadata }));
  await redis.client.rpush('exact_项目控制台', lines);
  await waitFor(async () => (await service.get('/api/logs', { project: 'exact' })).body.logs.length === 3);
  const page = await visit(service.url, '/logs?project=exact&by=code');
  await link(page.locator('.group-table'), /^a$/).click();
  await counts(page, '1 line');

  await page.goBack();
  await link(page, 'Group by metadata.project').click();
  await showsGroups(page, ['x 2 67%', 'y 1 33%']);
  await link(page.locator('.group-table'), /^x$/).click();
  await counts(page, '2 lines');
});

it('extracts a field from plain text, to group, measure and filter by it', async () => {
  const page = await open('&view=table');
  await button(page, 'Extract fields').click();
  const pattern = page.getByLabel('Pattern that extracts fields');
  await pattern.fill('code \\d+');
  await pattern.press('Enter');
  await sees(page.getByRole('alert'), 'named groups');
  await expectAccessible(page);
  await pattern.fill('code (?P<code>\\d+)');
  await pattern.press('Enter');
  await link(page, 'Group by code').click();
  await showsGroups(page, ['(no code) 576 96%', '7 25 4%']);
  await page.screenshot({ path: 'test-results/explorer-extract.png' });
  await link(page.locator('.group-table'), /^7$/).click();
  await counts(page, '25 lines');

  await button(page, 'Stop extracting').click();
  await sees(page, 'has the field code');
});

it('names a field that no line has, in both languages', async () => {
  await sees(await open('&query=stauts>=500'), 'The nearest is status.');
  await sees(await open('&by=pdo', { locale: 'zh-CN' }), '最相近的字段是 pod。');
});

it('opens the fields as a drawer on a phone', async () => {
  const page = await open('&level=error', { viewport: PHONE, hasTouch: true });
  await button(page, 'Fields').tap();
  await expectAccessible(page);
  await link(page.getByRole('dialog'), 'Group by pod').tap();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await link(page, 'shop-b').tap();
  await page.locator('.log-line').first().waitFor();
  expect(paramsOf(page).query).toBe('pod:=shop-b');
});

it.each([
  ['en-light', { locale: 'en-US', colorScheme: 'light' }],
  ['zh-dark', { locale: 'zh-CN', colorScheme: 'dark' }],
  ['en-dark-phone', { locale: 'en-US', colorScheme: 'dark', viewport: PHONE }],
  ['zh-light-phone', { locale: 'zh-CN', colorScheme: 'light', viewport: PHONE }],
])('shows each view in %s with no serious violation and no sideways scrolling', async (look, options) => {
  mkdirSync('test-results', { recursive: true });
  const page = await open('', options);
  await page.locator('.log-line').first().waitFor();
  for (const [name, params, ready] of [
    ['lines', 'query=path:/pay&column=pod&column=status', '.log-line'],
    ['chart', 'view=chart&by=pod&by=path&stat=p95(durationMs)&stat=count', '.series-lines path'],
    ['mistake', 'q=a OR b&query=pod:shop-a status:>high', '.underline u'],
  ]) {
    await page.goto(`${service.url}/logs?project=shop&${params}`);
    await page.locator(ready).first().waitFor({ state: 'attached' });
    await expectAccessible(page);
    await page.screenshot({ path: `test-results/${look}-explorer-${name}.png` });
    const overflow = () => page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth);
    await becomes(async () => [name, await overflow()], [name, 0]);
  }
});
