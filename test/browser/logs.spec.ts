import { readFileSync } from 'node:fs';
import { configFile, startRedis, startService, waitFor } from '../support/index.js';
import { button, expectAccessible, paramsOf, sees, visit } from './browser.js';

let redis, service;
beforeAll(async () => {
  redis = await startRedis();
  const config = configFile({ projects: [{ name: 'short', logMaxLines: 5 }] });
  service = await startService('all', { ...redis.env, ...config.env, LOG_STORAGE: 'indexed' });
});

const push = (project, lines) =>
  redis.client.rpush(
    `${project}_项目控制台`,
    lines.map((line) => JSON.stringify({ timestamp: Date.now(), ...line })),
  );
const stored = (project, count) =>
  waitFor(async () => (await service.get('/api/logs/stats', { project })).body.totals.lines === count);
const numbered = (from, to) =>
  Array.from({ length: to - from }, (_, at) => ({ message: `line ${from + at}.` }));
const listIn = (page) => page.getByRole('group', { name: 'Log lines' });
const firstInView = (page) =>
  listIn(page).evaluate((list) => {
    const { left, top } = list.getBoundingClientRect();
    return list.ownerDocument
      .elementFromPoint(left + 300, top + 60)
      .closest('.log-line')
      ?.querySelector('.text').textContent;
  });
const scrollTo = (page, text, by) =>
  waitFor(
    async () => {
      await listIn(page).evaluate((list, by) => list.scrollBy(0, by), by);
      return (await page.getByText(text).count()) > 0;
    },
    { timeout: 60_000 },
  );

it('follows live, pauses when scrolled, and loads older lines to the first', async () => {
  await push('scrolled', numbered(0, 700));
  const page = await visit(service.url, '/logs?project=scrolled');
  await sees(page, 'Live');
  await push('scrolled', numbered(700, 701));
  await sees(page, 'line 700.');

  await listIn(page).hover();
  await page.mouse.wheel(0, -1000);
  await sees(page, 'Paused');
  await waitFor(() =>
    listIn(page).evaluate((list) => list.scrollHeight - list.scrollTop - list.clientHeight >= 999),
  );
  const before = await waitFor(async () => (await firstInView(page)) ?? false);
  await push('scrolled', numbered(701, 704));
  await sees(page, '3 new lines');
  expect(await firstInView(page)).toBe(before);

  // Older lines go in above without moving those in view.
  await listIn(page).evaluate((list) => (list.scrollTop = 40));
  await waitFor(async () => (await listIn(page).evaluate((list) => list.scrollTop)) > 4000);
  await waitFor(async () => expect(await firstInView(page)).toContain('line 502.'));
  await waitFor(async () => {
    await page.mouse.wheel(0, -20_000);
    expect(await page.getByText('line 0.').count()).toBe(1);
  });
  await sees(page, 'No older lines');
  await button(page, '3 new lines').click();
  await sees(page, 'line 703.');
});

it('searches, marks matches, filters on a value in all projects, and shows the lines around', async () => {
  const stack = 'Error: refused\n    at connect (db.js:1)';
  await push('web', [
    { message: 'before it' },
    { level: 'error', message: 'pay\x1b[31mment\x1b[0m failed', trace: { id: 't 1' }, stack },
  ]);
  await push('bank', [
    { message: 'card declined', trace: { id: 't 1' } },
    { message: 'another', trace: { id: 't 2' } },
  ]);
  await service.get('/api/logs', { project: 'bank' });
  const page = await visit(service.url, '/logs?project=web');
  await sees(page, 'before it');
  await page.keyboard.press('/');
  await page.keyboard.type('YMEN\n');
  await waitFor(async () =>
    expect(await page.locator('.log-line mark').allTextContents()).toEqual(['y', 'men']),
  );
  expect([await page.locator('.log-line').count(), await page.locator('.ansi-red').textContent()]).toEqual([
    1,
    'ment',
  ]);

  await listIn(page).press('ArrowUp');
  await page.keyboard.press('Enter');
  await sees(page.locator('.details'), 'at connect (db.js:1)');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Lines around' }).click();
  await sees(page.getByRole('dialog'), 'before it');
  await page.keyboard.press('Escape');

  await button(page, 't 1').click();
  await page.getByRole('menuitem', { name: 'Find in all projects' }).click();
  await sees(page, 'card declined');
  expect([paramsOf(page), await page.locator('.log-line').count()]).toEqual([{ query: 'trace.id:"t 1"' }, 2]);
  await button(page, 'Error').click();
  await waitFor(async () => (await page.locator('.log-line').count()) === 1);

  await button(page, 'Export').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'Export NDJSON' }).click(),
  ]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8'))).toMatchObject({ level: 'error', stack });
});

it("zooms to a drag on the histogram, and shows times in the viewer's zone or UTC", async () => {
  const at = (minute) => ({ timestamp: `2026-03-01T08:${minute}:00Z`, message: `minute ${minute}` });
  await push('zoomed', [at(10), at(30), at(50)]);
  const page = await visit(
    service.url,
    '/logs?project=zoomed&from=2026-03-01T08:00:00Z&to=2026-03-01T09:00:00Z',
    { timezoneId: 'Asia/Shanghai' },
  );
  await sees(page, '16:50:00.000');
  const { x, y, width } = await page.getByRole('slider', { name: 'Lines over time' }).boundingBox();
  await page.mouse.move(x + width * 0.4, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.6, y + 20);
  await page.mouse.up();
  await button(page, 'UTC+8').click();
  await waitFor(async () =>
    expect(await page.locator('.log-line').allTextContents()).toEqual([
      expect.stringMatching(/08:30:00.000.*minute 30/),
    ]),
  );
});

it("keeps a container's row on one line, and opens it as a trace with its id", async () => {
  const trace =
    'java.sql.SQLException: closed\n\tat com.shop.Pool.take(Pool.java:12)\n\tat com.shop.Pay.run(Pay.java:7)';
  const pod = { pod: 'shop-7d9f', namespace: 'prod', container: 'app', kubernetes: { host: 'node-1' } };
  await push('traced', [
    { message: 'in a field', metadata: { ...pod, stack_trace: trace } },
    { id: 'line-42', level: 'error', message: trace, metadata: pod },
  ]);
  const page = await visit(service.url, '/logs?project=traced');
  const texts = page.locator('.log-line .text');
  await waitFor(async () =>
    expect(await texts.allTextContents()).toEqual([
      'in a field pod=shop-7d9f  stack_trace=java.sql.SQLException: closed …',
      'java.sql.SQLException: closed … pod=shop-7d9f',
    ]),
  );
  expect(Math.max(...(await texts.evaluateAll((all) => all.map((text) => text.offsetHeight))))).toBeLessThan(
    25,
  );

  await texts.last().click();
  expect(await page.getByRole('group', { name: 'Stack trace' }).innerText()).toBe(trace);
  await sees(page.locator('.details'), 'line-42');
  await page.getByText('Kubernetes metadata (1)').click();
  await button(page, 'node-1').waitFor();
});

it('charts every line under "Any time", and gives both dates of a range', async () => {
  const yesterday = Date.now() - 25 * 3600_000;
  await push('dated', [{ timestamp: yesterday, level: 'error', message: 'yesterday' }, { message: 'today' }]);
  const page = await visit(service.url, '/logs?project=dated', { timezoneId: 'UTC' });
  await page.locator('.log-volume path[data-tone=bad][d^=M]').waitFor();
  const axis = page.getByRole('slider', { name: 'Lines over time' });
  await axis.press('Home');
  expect(await axis.getAttribute('aria-valuetext')).toContain('Error 1');

  const [from, to] = [yesterday, Date.now()].map((at) => new Date(at).toISOString().slice(0, 17) + '01');
  await button(page, /Any time/).click();
  await page.getByLabel(/^From/).fill(from);
  await page.getByLabel(/^To /).fill(to);
  await button(page, 'Apply range').click();
  await button(page, new RegExp(`${from.slice(5, 10)} .* – .*${to.slice(5, 10)} `)).waitFor();
});

it('reads on past 5,000 lines, and back again', async () => {
  await push('deep', numbered(0, 6000));
  await stored('deep', 6000);
  const page = await visit(service.url, '/logs?project=deep');
  await sees(page, 'line 5999.');
  await scrollTo(page, 'line 0.', -20_000);
  await scrollTo(page, 'line 5999.', 20_000);
});

it('finds every tailed line again at the top, whatever its time, and reads on after a long pause', async () => {
  const page = await visit(service.url, '/logs?project=tailed');
  await sees(page, /^Live$/);
  for (let from = 0; from < 7000; from += 500) {
    const lines = numbered(from, from + 500);
    await push('tailed', [{ ...lines[0], timestamp: Date.now() + 60_000 }, ...lines.slice(1)]);
    await sees(page, `line ${from + 499}.`);
  }
  await scrollTo(page, 'line 0.', -20_000);
  // A line's number is its row's only if no line before it is missing.
  await listIn(page).evaluate((list) => (list.scrollTop = 40 + 4000 * 24));
  await sees(page.locator('[data-index="4000"]'), 'line 4000.');

  await push('tailed', numbered(7000, 9700));
  await sees(page, '2,700 new lines');
  // Each scroll comes in the frame that drew the new rows, as it can on a slow machine.
  await listIn(page).evaluate((list) => {
    const scroll = () => list.scrollBy(0, 200_000);
    const observer = new list.ownerDocument.defaultView.MutationObserver(scroll);
    observer.observe(list, { childList: true, subtree: true });
    scroll();
  });
  await sees(page, 'line 9699.');
  await sees(page, /^Live$/);
  await push('tailed', numbered(9700, 9701));
  await sees(page, 'line 9700.');
});

it('keeps live lines to the range, also one that ends in the future', async () => {
  const to = new Date(Date.now() + 3600_000).toISOString();
  const page = await visit(service.url, `/logs?project=ranged&from=2h&to=${to}`);
  await sees(page, /^Live$/);
  await push('ranged', [
    { message: 'too old', timestamp: Date.now() - 3 * 3600_000 },
    { message: 'too late', timestamp: Date.now() + 2 * 3600_000 },
    { message: 'in range' },
  ]);
  await sees(page, 'in range');
  expect(await page.locator('.log-line').count()).toBe(1);
});

it('orders a trace across projects when it is followed live, and in an export', async () => {
  const now = Date.now();
  const step = (n) => ({
    message: `step ${n}`,
    timestamp: now + n,
    level: n === 3 ? 'error' : 'info',
    flow: 'f-1',
  });
  await Promise.all(['flow-a', 'flow-b'].map((project) => push(project, [{ message: 'started' }])));
  await Promise.all(['flow-a', 'flow-b'].map((project) => stored(project, 1)));
  const page = await visit(service.url, '/logs?project=flow-a&project=flow-b&query=flow:f-1');
  await sees(page, /^Live$/);
  await Promise.all([push('flow-a', [step(1), step(3)]), push('flow-b', [step(2), step(4)])]);
  const steps = ['step 1', 'step 2', 'step 3', 'step 4'];
  const shown = () => page.locator('.log-line bdi', { hasText: 'step' }).allTextContents();
  await waitFor(async () => expect(await shown()).toEqual(steps));

  await button(page, 'Export').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'Export NDJSON' }).click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8').match(/step \d/g)).toEqual(steps);

  const [{ id }] = (await service.get('/api/logs/errors', { project: 'flow-a' })).body.groups;
  await page.goto(`${service.url}/logs?project=flow-a&errorGroup=${id}`);
  await page.locator('.log-line .summary').click();
  await button(page, 'f-1').click();
  await page.getByRole('menuitem', { name: 'Find in all projects' }).click();
  await waitFor(async () => expect(await shown()).toEqual(steps));
});

it('leaves a line of 1970 out of the chart, and says so', async () => {
  const minutesAgo = (minutes) => ({ timestamp: Date.now() - minutes * 60_000, message: 'usual' });
  await push('stray', [
    { timestamp: '1970-01-02T00:00:00Z', message: 'no clock' },
    minutesAgo(30),
    minutesAgo(1),
  ]);
  await stored('stray', 3);
  const page = await visit(service.url, '/logs?project=stray');
  await sees(page, 'Not charted: 1 line');
  expect(await page.locator('.match-count').textContent()).toBe('3 lines');
  await waitFor(async () =>
    expect(await page.locator('.log-volume .plot-grid').innerText()).toMatch(/\d\d:\d\d/),
  );
});

it('asks for its first lines once, without waiting to learn who is calling', async () => {
  await push('early', numbered(0, 1));
  await stored('early', 1);
  const page = await visit(service.url, '/');
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/logs?') && asked.push(request.url()));
  await page.route(
    '**/api/me',
    async (route) => {
      await waitFor(() => asked.length > 0);
      await route.continue();
    },
    { times: 1 },
  );
  await page.goto(`${service.url}/logs?project=early`);
  await sees(page, 'line 0.');
  expect(asked).toHaveLength(1);
});

it('keeps log text and project names as text', async () => {
  const markup = '<img src=x onerror="document.title=1">%41&#38;';
  await push(markup, [{ message: markup, [markup]: markup }]);
  const page = await visit(service.url, `/logs?project=${encodeURIComponent(markup)}`);
  await page.locator('.log-line .summary').click();
  expect(await page.locator('.line-body > pre').textContent()).toBe(markup);
  expect([await page.locator('main img').count(), await page.title()]).toEqual([
    0,
    expect.stringContaining(markup),
  ]);
});

it('shows a gap for lines that expired while it could not connect', async () => {
  await push('short', numbered(0, 1));
  await stored('short', 1);
  const page = await visit(service.url, '/');
  await page.getByRole('link', { name: 'Logs', exact: true }).waitFor();
  let reconnect;
  const mayConnect = new Promise((resolve) => (reconnect = resolve));
  await page.route('**/api/logs/tail*', (route) => mayConnect.then(() => route.continue()));
  await page.goto(`${service.url}/logs?project=short`);
  await sees(page, 'line 0.');
  await push('short', numbered(1, 21));
  await waitFor(
    async () =>
      (await service.get('/api/logs/stats', { project: 'short' })).body.projects[0].removed.lines === 16,
  );
  reconnect();
  await sees(page, '15 lines missing here');
});

it('says that a search is unfinished, and goes on when asked', async () => {
  await push('long', [{ message: 'the needle' }, ...numbered(0, 60_000)]);
  await stored('long', 60_001);
  const hurried = await startService('all', {
    ...redis.env,
    LOG_STORAGE: 'indexed',
    LOGS_ROLE: 'reader',
    LOG_SEARCH_BUDGET: '1ms',
  });
  // A pattern with no literal has to be tried on every line. A plain term can be found within the budget.
  const page = await visit(hurried.url, '/logs?project=long&query=/^[^0-9]*$/');
  await sees(page, 'The search ran out of time');
  // The other replica has the time to finish. How far this one gets in a step depends on the machine.
  await page.route(/\/api\/logs\?.*cursor=/, async (route) => {
    const url = route.request().url().replace(hurried.url, service.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await button(page, 'Continue the search').click();
  await sees(page, 'the needle');
  await hurried.stop();
});

it('holds its memory flat while lines keep arriving', async () => {
  const page = await visit(service.url, '/logs?project=flood');
  await sees(page, 'Live');
  const browser = await page.context().newCDPSession(page);
  let pushed = 0;
  const heapAfter = async (count) => {
    for (const end = pushed + count; pushed < end;) {
      await push(
        'flood',
        numbered(pushed, (pushed += 1000)).map((line) => ({ ...line, filler: 'x'.repeat(200) })),
      );
      await sees(page, `line ${pushed - 1}.`);
    }
    await browser.send('HeapProfiler.collectGarbage');
    return (await browser.send('Runtime.getHeapUsage')).usedSize;
  };
  const [warm, later] = [await heapAfter(16_000), await heapAfter(30_000)];
  // Keeping those 30,000 lines would take over 12 MB.
  expect(later - warm).toBeLessThan(3e6);
  expect(await page.locator('.log-line').count()).toBeLessThan(60);
});

it('says that a linked line has expired', async () => {
  await push('short', [{ message: 'soon gone' }]);
  const { position } = await waitFor(async () => {
    const [line] = (await service.get('/api/logs', { project: 'short', q: 'soon' })).body.logs;
    return line ?? false;
  });
  const page = await visit(service.url, `/logs?project=short&line=${position}`);
  await sees(page.locator('[aria-current] .details'), 'soon gone');
  await push('short', numbered(0, 5));
  await waitFor(
    async () => (await service.get('/api/logs/line', { project: 'short', position })).status === 410,
  );
  await page.reload();
  await sees(page, 'This line is no longer kept');
  await button(page, 'Close').click();
  expect(paramsOf(page)).toEqual({ project: 'short' });
});

it("copies a line and its link, and leads to its user's records", async () => {
  await push('copied', [{ message: 'paid', userId: 'u 1' }]);
  const page = await visit(service.url, '/logs?project=copied', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.locator('.log-line .summary').click();
  const clipboard = () => page.evaluate('navigator.clipboard.readText()');
  await button(page, 'Copy as JSON').click();
  await waitFor(async () => expect(JSON.parse(await clipboard())).toMatchObject({ message: 'paid' }));
  await button(page, 'Copy link').click();
  await waitFor(async () => expect(await clipboard()).toContain(`${service.url}/logs?project=copied&line=`));
  await button(page, 'u 1').click();
  await page.getByRole('menuitem', { name: "This user's records" }).click();
  await page.waitForURL(/\/records\?userId=u\+1/);
});

it('shows why an export failed, and exports again afterwards', async () => {
  await push('exported', numbered(0, 1));
  const page = await visit(service.url, '/logs?project=exported');
  await sees(page, 'line 0.');
  const exportCsv = async () => {
    await button(page, 'Export').click();
    await page.getByRole('menuitem', { name: 'Export CSV' }).click();
  };
  await page.route('**/api/logs/export*', (route) => route.abort(), { times: 1 });
  await exportCsv();
  await sees(
    page.getByRole('dialog', { name: 'The export did not finish' }),
    'The logs service is not answering',
  );
  await button(page, 'Close').click();
  const [file] = await Promise.all([page.waitForEvent('download'), exportCsv()]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('line 0.');
});

it('gives the true reason for an empty list, and a way to widen the search', async () => {
  await push('sparse', [{ timestamp: Date.now() - 3600_000, message: 'an hour ago' }]);
  await stored('sparse', 1);
  const page = await visit(service.url, '/logs?project=sparse&from=5m&level=error');
  await sees(page, 'No lines match');
  await page.getByRole('link', { name: 'Clear the filters' }).click();
  await sees(page, 'No lines in this range');
  await page.getByRole('link', { name: 'Search any time' }).click();
  await sees(page, 'an hour ago');

  await page.goto(`${service.url}/logs?project=sprase&query=hour`);
  await sees(page, 'Check the name of the project');
  await page.getByRole('link', { name: 'Run diagnostics' }).click();
  await page.waitForURL(/\/admin\/health\?project=sprase/);

  await page.route('**/api/logs**', (route) => route.abort());
  await page.goto(`${service.url}/logs?project=sparse&level=error`);
  await sees(page.getByRole('region', { name: 'Logs' }), 'The logs service is not answering');
  await sees(page, 'The lines could not be counted');
  expect(await page.getByText(/No lines|0 lines/).count()).toBe(0);
});
