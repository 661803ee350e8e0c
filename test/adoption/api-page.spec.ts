import { chromium } from 'playwright-core';
import { ADMIN_TOKEN, onCleanUp, run, startRedis, startService } from '../support/index.js';

it('lets a person browse and try the API, offline and within the content security policy', async () => {
  const registry = await startService('registry', (await startRedis()).env);
  const executablePath = (await run('which', ['chromium'])).stdout.trim();
  const browser = await chromium.launch({ executablePath });
  onCleanUp(() => browser.close());
  const page = await browser.newPage();
  const [errors, origins] = [[], new Set()];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('request', (request) => origins.add(new URL(request.url()).origin));

  await page.goto(`${registry.url}/api/docs`);
  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  await page.locator('#auth-bearer-value').fill(ADMIN_TOKEN);
  await page.getByRole('button', { name: 'Apply credentials' }).click();
  await page.getByRole('button', { name: 'Close', exact: true }).last().click();
  await page.getByText('Who is calling').click();
  await page.getByRole('button', { name: 'Try it out' }).click();
  await page.getByRole('button', { name: 'Execute' }).click();

  const answer = await page.locator('.live-responses-table .highlight-code code').textContent();
  expect(JSON.parse(answer)).toMatchObject({ name: 'admin' });
  expect(errors).toEqual([]);
  expect([...origins]).toEqual([registry.url]);
});
