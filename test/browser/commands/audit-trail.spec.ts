// Approvals, halted rollouts, and the list of commands.
import { readFileSync } from 'node:fs';
import { register, waitFor } from '../../support/index.js';
import { becomes, button, expectAccessible, hasParams, paramsOf, sees, visit } from '../browser.js';
import { compose, decide, pods, redis, reloaded, send, service, target } from './shop.js';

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
  await sees(approver.getByRole('dialog', { name: 'Approve and send' }), target.url);
  await expectAccessible(approver);
  await button(approver.getByRole('dialog', { name: 'Approve and send' }), 'Approve and send').click();
  await sees(asker.getByRole('dialog'), 'Approved · second');
  await waitFor(() => expect(target.received).toMatchObject([{ body: { args: ['SO 17', 'card'] } }]));

  const watcher = await visit(service.url, '/commands?status=succeeded', { token: 'watcher' });
  await sees(watcher.getByRole('row', { name: /refund/ }), 'charged twice');
  expect(await button(watcher, 'Send a command').count()).toBe(0);
});

it('offers Approve only to those who may approve, and Reject ends a request unsent', async () => {
  const page = await visit(service.url, `/commands?id=${await send('/api/wipe')}`, { token: 'second' });
  await sees(page, 'You cannot approve it');
  expect(await button(page, /Approve|Reject/).count()).toBe(0);

  await page.goto(
    `${service.url}/commands?id=${await send('/api/refund', { args: ['SO \u202e18', 'cash'] })}`,
  );
  await sees(page, String.raw`["SO \u202e18","cash"]`);
  await decide(page, 'Reject', 'wrong order');
  await sees(page, 'Rejected · second · wrong order');
  expect((await service.get('/api/commands/export', { status: 'rejected', format: 'csv' })).text).toMatch(
    /,rejected,.*Rejected by second\. wrong order/,
  );
  expect([await button(page, /Approve|Reject/).count(), target.received]).toEqual([0, []]);
});

it("shows the approver the request to an application's own API, without its secret", async () => {
  await register(redis, service, 'spring', [target.url]);
  const asker = await visit(service.url, '/commands?project=spring');
  await button(asker, 'Send a command').click();
  await asker.getByRole('combobox', { name: 'Command', exact: true }).selectOption('/log-level');
  await sees(asker, 'PUT /loggers/{{logger}}');
  await asker.getByLabel('logger').fill('com.shop');
  await button(asker, 'Send').click();
  await sees(asker, 'Someone other than its sender must approve');

  const approver = await visit(service.url, `/commands?id=${paramsOf(asker).id}`, { token: 'second' });
  await button(approver, 'Approve and send').click();
  const dialog = approver.getByRole('dialog', { name: 'Approve and send' });
  await sees(dialog, /PUT \/loggers\/com.shop.*x-key: \[secret\].*"DEBUG"/s);
  await button(dialog, 'Approve and send').click();
  await sees(approver.getByRole('dialog'), 'reached 1 of 1');
  expect(target.received).toMatchObject([
    { path: '/loggers/com.shop', headers: { 'x-key': 'the-secret-key' } },
  ]);
});

it('keeps the reason for a halt after Resume and Cancel, and never calls a batch that ran "Not sent"', async () => {
  await register(redis, service, 'fleet', pods(3));
  target.respond = (response) => response.writeHead(500).end();
  const page = await compose('fleet', '/api/deploy');
  await page.getByLabel('Rolling').check();
  await page.getByLabel('Batch size').fill('1');
  await page.getByLabel('Watch each batch for').fill('10m');
  await button(page, 'Preview').click();
  await button(page, 'Send to 3 targets').click();
  await sees(page, 'A target failed');
  const inChinese = await visit(service.url, `/commands?id=${paramsOf(page).id}`, { locale: 'zh-CN' });
  await sees(inChinese, '返回了 HTTP 500');
  await sees(inChinese, '目标返回了错误状态码');

  target.respond = reloaded;
  await decide(page, 'Resume', 'the canary was being replaced');
  await sees(page, 'Watching');
  await sees(page, 'It halted earlier · A target failed');
  await decide(page, 'Cancel the command', 'enough');
  await sees(page, 'Cancelled · admin · enough');
  await sees(page, 'It halted earlier · A target failed');
  await becomes(
    () => page.locator('.batches > li > .row .badge').allTextContents(),
    ['Resumed by a person', 'Sent, not checked', 'Not sent'],
  );
  expect(target.received).toHaveLength(2);
});

it('refuses a Resume that was opened on an earlier halt', async () => {
  await register(redis, service, 'twice', pods(3));
  target.respond = (response) => response.writeHead(500).end();
  const id = await send('/api/harm', { projectName: 'twice', target: 'rolling', rollout: { batchSize: 1 } });
  const page = await visit(service.url, `/commands?id=${id}`);
  await button(page, 'Resume').dblclick();
  const dialog = page.getByRole('dialog', { name: 'Resume' });
  await dialog.getByLabel('Reason').fill('only the canary');

  await service.as('second').post(`/api/commands/${id}/resume`, { reason: 'mine' });
  const halts = async () =>
    (await service.get(`/api/commands/${id}`)).body.events.filter(({ cause }) => cause);
  await waitFor(async () => (await halts()).length === 2);
  await button(dialog, 'Resume').click();
  await sees(dialog, 'has halted again');
  expect(target.received).toHaveLength(2);
  await service.post(`/api/commands/${id}/cancel`);
});

it('does not show a command that reached 1 of 3 instances as a success', async () => {
  await register(
    redis,
    service,
    'shared',
    pods(3).map((pod) => ({ ...pod, apiBaseUrl: target.url })),
  );
  await send('/api/flush', { projectName: 'shared', target: 'all' });
  const page = await visit(service.url, '/commands?project=shared');
  await sees(page.getByRole('row', { name: /reached 1 of 3/ }), 'Reached only some');
  await page.goto(`${service.url}/commands?project=shared&status=partial`);
  await sees(page.getByRole('row', { name: /reached 1 of 3/ }), 'Reached only some');
  await page.goto(`${service.url}/commands?project=shared&status=succeeded`);
  await sees(page, 'Clear');
});

it('filters and exports the audit trail, says when a filter hides everything, and recovers from a failed export', async () => {
  await send('/api/audited');
  const page = await visit(service.url, '/commands');
  for (const [picker, option] of [
    ['Project', 'shop'],
    ['Status', 'Succeeded'],
  ]) {
    await page.getByRole('combobox', { name: picker }).click();
    await page.getByRole('option', { name: option }).click();
    await page.keyboard.press('Escape');
  }
  await button(page, /Time range/).click();
  await button(page, 'Last 1 h').click();
  await hasParams(page, { project: 'shop', status: 'succeeded', from: '1h' });

  const exportCsv = async () => {
    await button(page, 'Export').click();
    await page.getByRole('menuitem', { name: 'Export CSV' }).click();
  };
  await page.route('**/api/commands/export*', (route) => route.abort(), { times: 1 });
  await exportCsv();
  await sees(
    page.getByRole('dialog', { name: 'The export did not finish' }),
    'The commander is not answering',
  );
  await button(page, 'Close').click();
  const [file] = await Promise.all([page.waitForEvent('download'), exportCsv()]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('/api/audited');

  await page.getByRole('searchbox', { name: 'Sent by' }).pressSequentially('nobody\n');
  await sees(page, 'No command matches these filters');
  await page.getByRole('link', { name: 'Clear the filters' }).click();
  await sees(page, '/api/audited');
});

it('shows every cell of the audit trail inside a phone screen', async () => {
  await send('/api/a-long-path/for-a-narrow-screen', {
    reason: 'a reason that is longer than one line of a phone',
  });
  const page = await visit(service.url, '/commands', { viewport: { width: 390, height: 780 } });
  await sees(page, 'longer than one line');
  const rightEdges = await page
    .getByRole('cell')
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().right));
  expect(Math.max(...rightEdges)).toBeLessThanOrEqual(390);
});

it('says when more commands wait than it lists', async () => {
  for (let n = 0; n < 51; n++) await send('/api/refund', { args: [`SO ${n}`, 'cash'] });
  const page = await visit(service.url, '/commands');
  await page.getByRole('img', { name: '50+ waiting for a person' }).waitFor();
  await page.getByRole('link', { name: 'More are waiting' }).click();
  await button(page, 'Load more').click();
  await sees(page.getByRole('region', { name: 'Audit trail' }), /SO 0\b/);
});
