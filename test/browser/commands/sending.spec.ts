// The prompt, the form, and sending a command again.
import { heartbeat, register, startTarget, waitFor } from '../../support/index.js';
import { becomes, button, chooseByKey, sees, visit } from '../browser.js';
import { compose, decide, pods, redis, reloaded, send, service, stop, target } from './shop.js';

it('sends a typed command to a lone instance, shows the answer, and recalls it with the Up key', async () => {
  const page = await visit(service.url, '/logs?project=shop');
  const prompt = page.getByRole('combobox', { name: 'Command for shop' });
  await prompt.pressSequentially('/api/reload config "a b"\n');
  await sees(page, '{"reloaded":true}');
  expect(target.received).toMatchObject([{ path: '/api/reload', body: { args: ['config', 'a b'] } }]);

  await page.reload();
  await prompt.click();
  await chooseByKey(page, 'ArrowUp', /reload/);
  await becomes(() => prompt.inputValue(), '/api/reload config "a b"');
  expect(target.received).toHaveLength(1);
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

it('says in Chinese why a command was refused', async () => {
  await register(redis, service, 'gone', pods(1));
  await stop('gone', pods(1)[0]);
  await waitFor(
    async () => (await service.get('/api/projects', { name: 'gone' })).body.projects[0].status === 'offline',
  );
  const page = await visit(service.url, '/logs?project=gone', { locale: 'zh-CN' });
  await page.getByRole('combobox', { name: '向 gone 发送命令' }).pressSequentially('/api/reload\n');
  await sees(page, '它没有在线的实例');
});
