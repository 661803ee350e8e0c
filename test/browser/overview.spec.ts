import { ADMIN_TOKEN, runCli, startRedis, startService, waitFor } from '../support/index.js';
import { becomes, button, expectAccessible, sees, visit } from './browser.js';

const HOST = 'pg-main-1.db.svc';
/** The second at which each begins to fail, of 1,800. The last logs the most errors. */
const VICTIMS = { stock: 1520, billing: 1550, gateway: 1580 };

let service, start;
const cli = async (...args) => (await runCli(args, { BLS_URL: service.url, BLS_TOKEN: ADMIN_TOKEN })).stdout;

beforeAll(async () => {
  const redis = await startRedis();
  service = await startService('all', { ...redis.env, LOG_STORAGE: 'indexed' });
  start = Date.now() - 1800_000;
  const push = (project, lineAt) =>
    redis.client.rpush(
      `${project}_项目控制台`,
      Array.from({ length: 1800 }, (_, second) =>
        JSON.stringify({ timestamp: start + second * 1000, level: 'info', ...lineAt(second) }),
      ),
    );
  await push('postgres', (second) => ({
    message: second < 1500 ? 'checkpoint' : `slow query took ${second} ms`,
  }));
  for (const [project, onset] of Object.entries(VICTIMS))
    await push(project, (second) =>
      second >= onset && second % (project === 'gateway' ? 1 : 2) === 0
        ? { level: 'error', message: `${project} timed out on ${HOST}:5432` }
        : { message: `served in ${second} ms` },
    );
  for (const project of ['postgres', ...Object.keys(VICTIMS)])
    await waitFor(async () => (await service.get('/api/logs/histogram', { project })).body.total === 1800);
});

it.each([
  ['en-US', 1360, 'In the order in which they broke', 'What their errors share', '485 lines'],
  ['zh-CN', 390, '按出问题的先后排列', '这些错误的共同点', '485 行'],
])(
  'answers on the first screen in %s, and opens the lines that it counted',
  async (locale, width, order, shared, lines) => {
    const page = await visit(service.url, '/', { locale, viewport: { width, height: 800 } });
    const host = page.getByRole('region', { name: shared }).getByRole('link').first();
    await sees(host, lines);
    await sees(page, 'slow query took <*>');
    await becomes(
      () => page.getByRole('list', { name: order }).locator('strong').allInnerTexts(),
      Object.keys(VICTIMS),
    );
    await sees(host, `address ${HOST}`);
    await expectAccessible(page);
    await page.screenshot({ path: `test-results/overview-${locale}.png` });
    await host.click();
    await sees(page.locator('.match-count'), '485');
  },
);

it('says what is different about a selection on the Logs screen', async () => {
  const page = await visit(service.url, '/logs?level=error&from=1h');
  await button(page, 'What is different?').click();
  await sees(page.getByRole('list', { name: 'Differences' }), HOST);
  await expectAccessible(page);
  await page.screenshot({ path: 'test-results/overview-differences.png' });
  await button(page, 'The span just before').click();
  await sees(page, 'There are no other lines to compare with.');
});

it('says of a calm range what it could not see', async () => {
  const page = await visit(service.url, `/timeline?from=15m&to=${new Date(start + 900_000).toISOString()}`);
  await page.getByText('No incident was found in 4 projects.').click();
  await sees(page, 'Status unknown, with no heartbeats (4)');
});

it('tells the same on the command line', async () => {
  expect(await cli('timeline')).toMatch(
    /broke[^]* stock [^]* billing [^]* gateway [^]*address:=pg-main[^]*slow query/,
  );
  expect(await cli('errors', '--order', 'onset', '--since', '1h')).toMatch(
    /ONSET.*\n.*stock.*\n.*billing.*\n.*gateway/,
  );
  expect(await cli('differences', '--level', 'error')).toMatch(
    /QUERY\n485 +100% +0% .*address:=pg-main-1.db.svc/,
  );
});
