import { readFileSync } from 'node:fs';
import {
  configFile,
  heartbeat,
  register,
  startRedis,
  startService,
  startTarget,
  tokenEntry,
  waitFor,
} from '../support/index.js';
import { button, expectAccessible, paramsOf, sees, visit } from './browser.js';

const reloaded = (response) => response.end('{"reloaded":true}');

let redis, service, target;
beforeAll(async () => {
  redis = await startRedis();
  const refund = {
    apiName: '/api/refund',
    description: 'Pay an order back',
    args: ['order', { name: 'way', choices: ['card', 'cash'] }],
    approval: true,
  };
  const wipe = { apiName: '/api/wipe', description: 'Empty the cache', role: 'admin', approval: true };
  const logLevel = {
    apiName: '/log-level',
    description: 'Change a log level',
    args: ['logger'],
    approval: true,
    http: {
      method: 'PUT',
      path: '/loggers/{{logger}}',
      headers: { 'x-key': { env: 'SHOP_KEY' } },
      body: { level: 'DEBUG' },
    },
  };
  const config = configFile({
    tokens: [tokenEntry('second', 'operator'), tokenEntry('watcher', 'viewer')],
    projects: [
      { name: 'shop', commands: [refund, wipe] },
      { name: 'spring', allowedHosts: '127.0.0.1', commands: [logLevel] },
    ],
  });
  service = await startService('all', {
    ...redis.env,
    ...config.env,
    OFFLINE_AFTER: '1h',
    COMMAND_RATE_LIMIT: '1000',
    SHOP_KEY: 'the-secret-key',
    COMMAND_ALLOWED_HOSTS: '127.0.0.1',
  });
  target = await startTarget();
  await register(redis, service, 'shop', [target.url]);
});
beforeEach(() => Object.assign(target, { received: [], respond: reloaded }));

const send = async (apiName, fields) =>
  (await service.post('/api/commands', { projectName: 'shop', apiName, ...fields })).body.commandId;
const pods = (count) =>
  Array.from({ length: count }, (_, n) => ({ instanceId: `pod-${n}`, apiBaseUrl: `${target.url}/${n}` }));

const stop = (projectName, pod) =>
  service.post('/api/heartbeats', { projectName, ...pod, lastActiveAt: Date.now(), stopping: true });

/** Opens the form from the Commands page, and types a command that is not in the catalog. */
async function compose(project, apiName) {
  const page = await visit(service.url, `/commands?project=${project}`);
  await button(page, 'Send a command').click();
  if (project === 'shop')
    await page.getByRole('combobox', { name: 'Command', exact: true }).selectOption('Another command…');
  await page.getByLabel('Path').fill(apiName);
  return page;
}

/** Presses a button of the open command, gives a reason, and confirms. */
async function decide(page, action, reason) {
  await button(page, action).click();
  const dialog = page.getByRole('dialog', { name: action });
  await dialog.getByLabel('Reason').fill(reason);
  await button(dialog, action).click();
  await dialog.waitFor({ state: 'hidden' });
}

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

it('sends nothing twice when Send is pressed again after a lost answer, and a reload', async () => {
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
  await page.reload();
  await page.getByRole('combobox', { name: 'Command for shop' }).pressSequentially('/api/once\n');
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
  await sees(approver.getByRole('dialog', { name: 'Approve and send' }), target.url);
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

  await page.goto(`${service.url}/commands?id=${await send('/api/refund', { args: ['SO 18', 'cash'] })}`);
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

it('keeps the form open while a send is under way, and sends a long decimal digit for digit', async () => {
  const amount = '0.12345678901234567890123';
  const page = await compose('shop', '/api/slow');
  await page.getByLabel('Extra arguments').fill('[1]');
  await button(page, 'Send').click();
  await sees(page, 'must be a JSON object');

  const arrived = new Promise((resolve) => (target.respond = resolve));
  await page.getByLabel('Extra arguments').fill(`{"amount": ${amount}}`);
  await button(page, 'Send').dblclick();
  const response = await arrived;
  await page.keyboard.press('Escape');
  await page.mouse.click(5, 400);
  for (const name of ['Send', 'Back', 'Close']) expect(await button(page, name).isDisabled()).toBe(true);
  reloaded(response);
  await sees(page.getByRole('dialog', { name: '/api/slow' }), amount);
  expect(target.received.map(({ text }) => text)).toEqual([expect.stringContaining(amount)]);
});

it('says that an unanswered command may have run, sends it again once, and marks the first try', async () => {
  target.respond = (response) => response.destroy();
  const first = await send('/api/hang');
  const page = await visit(service.url, `/commands?id=${first}`);
  await sees(page.getByRole('dialog'), '0 of 1 answered; 1 may have run it');
  await sees(page, 'Read its logs before you send the command again');

  target.respond = reloaded;
  await button(page, 'Send again').click();
  // The answers to a double click are lost, so the person confirms once more.
  let losing = true;
  await page.route('**/retry', (route) =>
    losing ? route.fetch().then(() => route.abort()) : route.continue(),
  );
  const confirm = button(page.getByRole('dialog', { name: 'Send again' }), 'Send again');
  await confirm.dblclick();
  await sees(page, 'The command may have been sent');
  losing = false;
  await confirm.click();
  await sees(page.getByRole('dialog'), 'Retry of');
  expect(target.received).toHaveLength(2);

  await page.getByRole('link', { name: first }).click();
  await sees(page.getByRole('dialog'), 'Sent again as');
  await button(page, 'Close').click();
  await sees(page.getByRole('row', { name: /Unknown.*hang/ }), 'Sent again');
});

it("says that a command may have been sent when a proxy's page comes in place of the answer", async () => {
  target.respond = (response) => response.writeHead(500).end();
  const page = await visit(service.url, `/commands?id=${await send('/api/proxied')}`);
  await page.route('**/retry', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<p>Sign in</p>' }),
  );
  await button(page, 'Send again').click();
  await button(page.getByRole('dialog', { name: 'Send again' }), 'Send again').click();
  await sees(page, 'The command may have been sent');
});

it('warns a person who is about to send a command again that a colleague just has', async () => {
  target.respond = (response) => response.writeHead(500).end();
  const first = await send('/api/flaky');
  const page = await visit(service.url, `/commands?id=${first}`);
  await button(page, 'Send again').click();
  await service.as('second').post(`/api/commands/${first}/retry`, {});
  await sees(page, 'This command has already been sent again');
  await button(page, 'Back').click();
  await sees(page.getByRole('dialog'), 'Sent again as');
  expect(await button(page, 'Send again').count()).toBe(0);
});

it('sends only to the targets that were previewed, and asks again when they have changed', async () => {
  await register(redis, service, 'growing', pods(2));
  const page = await compose('growing', '/api/flush');
  await page.getByLabel('All at once').check();
  await button(page, 'Preview').click();
  await button(page, 'Send to 2 targets').waitFor();
  await register(redis, service, 'growing', pods(3));
  await button(page, 'Send to 2 targets').click();
  await sees(page, 'Nothing was sent, because the targets');
  expect(target.received).toEqual([]);

  await button(page, 'Send to 3 targets').click();
  await sees(page.getByRole('dialog'), 'reached 3 of 3');
  expect(target.received).toHaveLength(3);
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

  target.respond = reloaded;
  await decide(page, 'Resume', 'the canary was being replaced');
  await sees(page, 'Watching');
  await sees(page, 'It halted earlier · A target failed');
  await decide(page, 'Cancel the command', 'enough');
  await sees(page, 'Cancelled · admin · enough');
  await sees(page, 'It halted earlier · A target failed');
  expect(await page.locator('.batches > li > .row .badge').allTextContents()).toEqual([
    'Resumed by a person',
    'Sent, not checked',
    'Not sent',
  ]);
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

it('recalls a command with its extraArgs, and keeps every blank of its arguments', async () => {
  await register(redis, service, 'recall', [target.url]);
  await send('/api/drop', { projectName: 'recall', args: ['a   b'], extraArgs: { dryRun: true } });
  const page = await visit(service.url, '/logs?project=recall');
  const prompt = page.getByRole('combobox', { name: 'Command for recall' });
  await prompt.click();
  const option = page.getByRole('option', { name: /drop/ });
  expect(await option.innerText()).toContain("'a   b'");
  await option.click();
  await button(page, 'Send').click();
  await button(page.getByRole('dialog'), 'Send').click();
  await page.getByRole('dialog', { name: /drop/ }).getByRole('button', { name: 'Close' }).click();

  await prompt.pressSequentially('/api/pad a\\ \n');
  await waitFor(() => expect(target.received).toHaveLength(3));
  expect(target.received.slice(1).map(({ body }) => [body.args, body.extraArgs])).toEqual([
    [['a   b'], { dryRun: true }],
    [['a '], undefined],
  ]);
});

it('keeps what is typed while a command runs', async () => {
  let answer;
  target.respond = (response) => (answer = () => reloaded(response));
  await register(redis, service, 'slow', [target.url]);
  const page = await visit(service.url, '/logs?project=slow');
  const prompt = page.getByRole('combobox', { name: 'Command for slow' });
  await prompt.pressSequentially('/api/slow\n');
  await waitFor(() => answer !== undefined);
  await prompt.fill('/api/next');
  answer();
  await sees(page, '{"reloaded":true}');
  expect(await prompt.inputValue()).toBe('/api/next');
});

it('lets the form be mended when its chosen instance goes offline', async () => {
  await register(redis, service, 'pair', pods(2));
  const page = await compose('pair', '/api/reload');
  const instance = page.getByRole('combobox', { name: 'Instance' });
  await instance.selectOption('pod-1');
  await stop('pair', pods(2)[1]);
  await sees(page, /\(1\)/);
  await instance.selectOption('pod-0');
  await button(page.getByRole('dialog'), 'Send').click();
  await waitFor(() => expect(target.received).toMatchObject([{ path: '/0/api/reload' }]));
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

async function sendAgain(commandId) {
  const page = await visit(service.url, `/commands?id=${commandId}`);
  await decide(page, 'Send again', 'once more');
  await sees(page.getByRole('dialog'), 'Retry of');
  await sees(page.getByRole('dialog'), 'Succeeded');
}

it('sends a command that reached only some again, to the rest alone', async () => {
  await register(redis, service, 'rest', pods(2));
  // A third instance comes online before the first two have answered.
  let joining;
  target.respond = (response) =>
    (joining ??= register(redis, service, 'rest', pods(3))).then(() => reloaded(response));
  const id = await send('/api/flush', { projectName: 'rest', target: 'all' });
  const partial = async () =>
    (await service.get('/api/commands', { project: 'rest', status: 'partial' })).body.commands;
  await waitFor(async () => expect(await partial()).toHaveLength(1));

  target.received = [];
  await sendAgain(id);
  expect(target.received).toMatchObject([{ path: '/2/api/flush' }]);
});

it('sends a command again to a lone instance that has come back on a new port', async () => {
  await register(redis, service, 'lone', [target.url]);
  target.respond = (response) => response.writeHead(500).end();
  const id = await send('/api/reload', { projectName: 'lone' });
  const successor = Object.assign(await startTarget(), { respond: reloaded });
  await stop('lone', { apiBaseUrl: target.url });
  await redis.client.rpush('项目心跳', heartbeat('lone', { apiBaseUrl: successor.url }));
  await waitFor(async () =>
    (await service.get('/api/projects', { name: 'lone' })).text.includes(successor.url),
  );
  await sendAgain(id);
  expect([target.received.length, successor.received.length]).toEqual([1, 1]);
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
  expect(paramsOf(page)).toEqual({ project: 'shop', status: 'succeeded', from: '1h' });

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
