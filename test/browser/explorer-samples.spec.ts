import { mkdirSync } from 'node:fs';
import { scratchFolder, startService, waitFor } from '../support/index.js';
import { button, paramsOf, sees, visit } from './browser.js';

/** As in examples/samples/checkout.ts. */
const FAULT = { pod: 'checkout-7d4b9c6f5-m9qzt', path: '/api/pay' };

it('leads from "errors are up" to the pod and the endpoint at fault, by clicks alone', async () => {
  const service = await startService('all', { DATA_DIR: scratchFolder() });
  // Enough for the fault to stand out from the sample's rare random failures.
  await waitFor(
    async () =>
      (await service.get('/api/logs', { project: 'checkout', q: 'status:504' })).body.logs.length >= 6,
    { timeout: 60_000 },
  );
  const page = await visit(service.url, '/');
  await page.getByRole('link', { name: 'Logs of checkout' }).click();
  await button(page, 'Error').click();

  await page.getByRole('link', { name: 'Group by pod', exact: true }).click();
  const largest = page.getByRole('table', { name: 'Groups' }).getByRole('link').first();
  expect(await largest.textContent()).toBe(FAULT.pod);
  await largest.click();
  await page.getByRole('link', { name: 'Group by path', exact: true }).click();
  await page.getByRole('columnheader', { name: 'path' }).waitFor();
  expect(await largest.textContent()).toBe(FAULT.path);
  await largest.click();
  expect(paramsOf(page)).toMatchObject({ level: 'error', query: `pod:=${FAULT.pod} path:="${FAULT.path}"` });

  await page
    .getByRole('button', { name: /payment failed/ })
    .last()
    .click();
  await sees(page.getByRole('group', { name: 'Stack trace' }), 'PaymentClient.charge');
  mkdirSync('test-results', { recursive: true });
  await page.screenshot({ path: 'test-results/explorer-samples.png' });
}, 180_000);
