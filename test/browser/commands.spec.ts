import {
  configFile,
  register,
  startRedis,
  startService,
  startTarget,
  tokenEntry,
  waitFor,
} from '../support/index.js';
import { button, expectAccessible, sees, visit } from './browser.js';

let service, target;
beforeAll(async () => {
  const redis = await startRedis();
  const refund = {
    apiName: '/api/refund',
    description: 'Pay an order back',
    args: ['order', { name: 'way', choices: ['card', 'cash'] }],
    approval: true,
  };
  const config = configFile({
    tokens: [tokenEntry('second', 'operator'), tokenEntry('watcher', 'viewer')],
    projects: [{ name: 'shop', commands: [refund] }],
  });
  service = await startService('all', {
    ...redis.env,
    ...config.env,
    OFFLINE_AFTER: '1h',
    COMMAND_ALLOWED_HOSTS: '127.0.0.1',
  });
  target = await startTarget((response) => response.end('{"reloaded":true}'));
  await register(redis, service, 'shop', [target.url]);
});
beforeEach(() => (target.received.length = 0));

it('sends a typed command to a lone instance, shows the answer, and recalls it with the Up key', async () => {
  const page = await visit(service.url, '/logs?project=shop');
  const prompt = page.getByRole('combobox', { name: 'Command for shop' });
  await prompt.pressSequentially('/api/reload config "a b"\n');
  await sees(page, '{"reloaded":true}');
  expect(target.received).toMatchObject([{ path: '/api/reload', body: { args: ['config', 'a b'] } }]);

  await page.reload();
  await prompt.click();
  await page.getByRole('option', { name: /reload/ }).waitFor();
  await prompt.press('ArrowUp');
  await prompt.press('Enter');
  expect([await prompt.inputValue(), target.received.length]).toEqual(['/api/reload config "a b"', 1]);
});

it('sends nothing twice when Send is pressed again after a lost answer', async () => {
  const page = await visit(service.url, '/logs?project=shop');
  let lost = false;
  await page.route('**/api/commands', async (route) => {
    if (lost) return route.continue();
    lost = true;
    await service.post('/api/commands', route.request().postData(), {
      headers: { 'idempotency-key': route.request().headers()['idempotency-key'] },
    });
    await route.abort();
  });
  await page.getByRole('combobox', { name: 'Command for shop' }).pressSequentially('/api/once\n');
  await sees(page, 'The commander is not answering');
  await button(page, 'Send').click();
  await sees(page, 'Succeeded');
  expect(target.received).toHaveLength(1);
});

it('takes a catalog command from its form through approval into the audit trail', async () => {
  const asker = await visit(service.url, '/commands?project=shop');
  await button(asker, 'Send a command').click();
  await asker.getByRole('combobox', { name: 'Command', exact: true }).selectOption('/api/refund');
  await asker.getByLabel('order', { exact: true }).fill('SO 17');
  await asker.getByLabel('way', { exact: true }).selectOption('card');
  await asker.getByLabel('Reason (optional)').fill('charged twice');
  await button(asker, 'Send').click();
  await sees(asker, 'Someone other than its sender must approve');
  expect([await button(asker, 'Approve and send').count(), target.received]).toEqual([0, []]);

  const approver = await visit(service.url, '/commands', { token: 'second' });
  await approver.getByRole('region', { name: 'Waiting for a person' }).getByRole('link').click();
  await button(approver, 'Approve and send').click();
  await expectAccessible(approver);
  await button(approver.getByRole('dialog', { name: 'Approve and send' }), 'Approve and send').click();
  await sees(asker.getByRole('dialog'), 'Approved · second');
  await waitFor(() => expect(target.received).toMatchObject([{ body: { args: ['SO 17', 'card'] } }]));

  const watcher = await visit(service.url, '/commands?status=succeeded', { token: 'watcher' });
  await sees(watcher.getByRole('row', { name: /refund/ }), 'charged twice');
  expect(await button(watcher, 'Send a command').count()).toBe(0);
});
