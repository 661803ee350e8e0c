// What a newcomer meets after `npm start`: the sample projects, on every screen.
import { mkdirSync } from 'node:fs';
import { scratchFolder, startService, waitFor } from '../support/index.js';
import { becomes, button, expectAccessible, hasParams, paramsOf, sees, visit } from './browser.js';

let service, commandId, userId;
beforeAll(async () => {
  service = await startService('all', { DATA_DIR: scratchFolder() });
  await waitFor(async () => {
    expect((await service.get('/api/projects', { name: 'orders' })).body.projects[0].instances).toHaveLength(
      3,
    );
    ({ userId } = (await service.get('/api/logs', { q: 'operation' })).body.logs[0].metadata);
  });
});

/** As in examples/samples/checkout.ts. */
const FAULT = { pod: 'checkout-7d4b9c6f5-m9qzt', path: '/api/pay' };

it('leads from "errors are up" to the pod and the endpoint at fault, by clicks alone', async () => {
  // Enough for the fault to stand out from the sample's rare random failures.
  await waitFor(
    async () =>
      (await service.get('/api/logs', { project: 'checkout', q: 'status:504' })).body.logs.length >= 6,
    { timeout: 100_000 },
  );
  const page = await visit(service.url, '/');
  await page.getByRole('link', { name: 'Logs of checkout' }).click();
  await button(page, 'Error').click();

  await page.getByRole('link', { name: 'Group by pod', exact: true }).click();
  const largest = page.getByRole('table', { name: 'Groups' }).getByRole('link').first();
  await becomes(() => largest.textContent(), FAULT.pod);
  await largest.click();
  await page.getByRole('link', { name: 'Group by path', exact: true }).click();
  await page.getByRole('columnheader', { name: 'path' }).waitFor();
  await becomes(() => largest.textContent(), FAULT.path);
  await largest.click();
  await hasParams(
    page,
    expect.objectContaining({ level: 'error', query: `pod:=${FAULT.pod} path:="${FAULT.path}"` }),
  );

  await page
    .getByRole('button', { name: /payment failed/ })
    .last()
    .click();
  await sees(page.getByRole('group', { name: 'Stack trace' }), 'PaymentClient.charge');
  mkdirSync('test-results', { recursive: true });
  await page.screenshot({ path: 'test-results/explorer-samples.png' });
}, 240_000);

it('goes from the prompt to a halted rollout, and from the timeline to the errors behind it', async () => {
  const page = await visit(service.url, '/');
  await page.getByRole('link', { name: 'Logs of orders' }).click();
  const prompt = page.getByRole('combobox', { name: 'Command for orders' });
  await prompt.pressSequentially('misb');
  await page.getByRole('option', { name: /misbehave/ }).click();
  await prompt.press('Enter');
  await page.getByLabel('Rolling').check();
  await expectAccessible(page);
  await button(page, 'Preview').click();
  await sees(page, 'A canary, then 1 at a time');
  await expectAccessible(page);
  expect((await service.get('/api/commands')).body.commands).toEqual([]);

  await button(page, 'Send to 3 targets').click();
  const drawer = page.getByRole('dialog', { name: '/api/misbehave' });
  await sees(drawer, 'Errors rose');
  await sees(drawer, 'reached 1 of 3');
  commandId = paramsOf(page).id;
  const inChinese = await visit(service.url, `/commands?id=${commandId}`, { locale: 'zh-CN' });
  await sees(inChinese, /orders-\d 在 .*内记录了 \d+ 个错误/);
  expect(await inChinese.getByText('usual rate').count()).toBe(0);

  await drawer.getByRole('link', { name: 'Timeline' }).click();
  await sees(page, 'Rollout halted');
  // Entries can still move until the surge's start and message have been read.
  await page
    .getByRole('region', { name: 'What happened' })
    .getByRole('link', { name: /Errors began.*Background job failed/ })
    .click();
  await sees(page.getByRole('group', { name: 'Log lines' }), 'Background job failed');
  expect(paramsOf(page)).toMatchObject({ project: 'orders', level: 'error' });
});

it('opens the logs at a moment of the timeline, by keyboard too', async () => {
  const page = await visit(service.url, '/timeline?project=orders&from=5m');
  const axis = page.getByRole('slider', { name: 'Timeline' });
  await axis.press('ArrowLeft');
  await axis.press('Enter');
  await page.waitForURL(/\/logs\?project=orders&from=.*&to=/);
  await page.locator('.log-line').first().waitFor();
});

const SCREENS = {
  projects: [() => '/', '[role=row] .badge'],
  timeline: [() => '/timeline?project=orders&from=30m', '.flag'],
  logs: [() => '/logs?project=orders', '.log-line'],
  commands: [() => '/commands', 'td'],
  rollout: [() => `/commands?id=${commandId}`, '.batches'],
  composer: [
    () => '/commands?project=orders',
    '.target-modes',
    (page) => page.locator('main .button.primary').click(),
  ],
  records: [() => `/records?userId=${userId}`, 'td'],
  health: [() => '/admin/health', '.findings li'],
  storage: [() => '/admin/storage', 'td'],
  parsing: [() => '/admin/parsing', 'textarea'],
  migration: [() => '/admin/migration', '.check'],
  alerts: [() => '/admin/alerts', '.empty strong'],
  settings: [() => '/admin/settings', 'td'],
};
const PHONE = { width: 390, height: 780 };

it.each([
  ['en-light', { locale: 'en-US', colorScheme: 'light' }],
  ['zh-dark', { locale: 'zh-CN', colorScheme: 'dark' }],
  ['en-dark-phone', { locale: 'en-US', colorScheme: 'dark', viewport: PHONE }],
  ['zh-light-phone', { locale: 'zh-CN', colorScheme: 'light', viewport: PHONE }],
])(
  'shows every screen in %s with no serious violation and no sideways scrolling',
  async (look, options) => {
    mkdirSync('test-results', { recursive: true });
    const page = await visit(service.url, '/', options);
    for (const [name, [path, ready, open]] of Object.entries(SCREENS)) {
      await page.goto(service.url + path());
      await open?.(page);
      await page.locator(ready).first().waitFor();
      await expectAccessible(page);
      await page.screenshot({ path: `test-results/${look}-${name}.png` });
      const overflows = `[document.body, document.querySelector('main')].map((e) => e.scrollWidth - e.clientWidth)`;
      await becomes(async () => [name, await page.evaluate(overflows)], [name, [0, 0]]);
    }
    expect(await page.locator('html').getAttribute('lang')).toBe(options.locale === 'zh-CN' ? 'zh-CN' : 'en');
  },
  300_000,
);
