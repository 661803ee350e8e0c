import {
  register,
  runCli,
  ADMIN_TOKEN,
  startRedis,
  startService,
  startTarget,
  waitFor,
} from '../support/index.js';
import { button, expectAccessible, paramsOf, sees, stopsSeeing, visit } from './browser.js';

const STACK = 'TypeError: rate <b>7</b> is missing\n    at quote (/srv/quote.js:4:1)';

let redis, service, target, pods;
const fail = (message, fields?) =>
  redis.client.rpush('shop_项目控制台', JSON.stringify({ level: 'error', message, ...fields }));
const cli = (...args) => runCli(args, { BLS_URL: service.url, BLS_TOKEN: ADMIN_TOKEN });

beforeAll(async () => {
  redis = await startRedis();
  const settings = { LOG_STORAGE: 'indexed', OFFLINE_AFTER: '1h', COMMAND_ALLOWED_HOSTS: '127.0.0.1' };
  service = await startService('all', { ...redis.env, ...settings });
  target = await startTarget();
  pods = [0, 1].map((n) => ({ instanceId: `pod-${n}`, apiBaseUrl: `${target.url}/${n}`, version: '2.4.1' }));
  await register(redis, service, 'shop', pods);
  for (const id of [1, 2, 3]) await fail(`订单 ${id} 支付超时`, { pod: 'pod-1', version: '2.4.0' });
  await waitFor(async () => (await service.get('/api/logs/errors')).body.groups[0]?.count === 3);
  target.respond = async (response) => {
    await fail('quote failed', { stack: STACK, pod: 'pod-0' });
    response.end('{}');
  };
});

it('halts a rollout on a new error, and leads from its batch to the lines', async () => {
  const page = await visit(service.url, '/logs?project=shop');
  const prompt = page.getByRole('combobox', { name: 'Command for shop' });
  await prompt.fill('/api/reload');
  await prompt.press('Enter');
  await page.getByLabel('Rolling').check();
  await page.getByLabel('Halt on a new error').check();
  await button(page, 'Preview').click();
  await sees(page, 'It halts on an error that was never seen before.');
  await button(page, 'Send to 2 targets').click();
  const drawer = page.getByRole('dialog', { name: '/api/reload' });
  await sees(
    drawer,
    'A new error appeared on pod-0 after the command: TypeError: rate <b><*></b> is missing',
  );
  expect(target.received).toHaveLength(1);

  await drawer.getByRole('link', { name: /^TypeError/ }).click();
  await sees(page.getByRole('group', { name: 'Log lines' }), 'quote failed');
  await stopsSeeing(page, '订单 1 支付超时');
  await button(page, 'Show all lines').click();
  await sees(page, '订单 1 支付超时');
});

it('lists groups, marks the one that came after the command, and shows its stack', async () => {
  const page = await visit(service.url, '/errors');
  const [old, fresh] = [0, 1].map((at) => page.getByRole('main').getByRole('listitem').nth(at));
  await sees(fresh, 'New after the command /api/reload');
  expect(await old.innerText()).toMatch(/订单 <\*> 支付超时\s+3 lines\s+First seen[^]*pod-1[^]*2\.4\.0/);
  await sees(fresh, '2.4.1');
  await fresh.getByText('Sample').press('Enter');
  await sees(fresh, 'at quote (/srv/quote.js:4:1)');
  await expectAccessible(page);

  const { groups } = (await service.get('/api/logs/errors')).body;
  await page.goto(`${service.url}/errors?from=${groups[1].firstSeen}`);
  await fail('订单 4 支付超时');
  await page.getByLabel('Only new').click();
  await sees(page, '1 new error group');
  await stopsSeeing(page, '支付超时');
  await page.goto(`${service.url}/errors`);
  await page.getByRole('searchbox').fill('no-such-text');
  await page.keyboard.press('Enter');
  await sees(page, 'No error lines match');
  await page.goBack();
  await old.getByRole('link', { name: /支付超时/ }).click();
  await sees(page, '订单 4 支付超时');
  expect(paramsOf(page)).toMatchObject({ project: 'shop', from: '24h', errorGroup: expect.any(String) });
});

it('fits a phone, in Chinese and in the dark', async () => {
  const options = { viewport: { width: 360, height: 740 }, locale: 'zh-CN', colorScheme: 'dark' };
  const page = await visit(service.url, '/errors?project=shop', options);
  await sees(page, '命令 /api/reload 之后新出现');
  await page.getByText('示例').last().click();
  await expectAccessible(page);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
});

it('tells the same story on the command line', async () => {
  const [{ commandId, createdAt }] = (await service.get('/api/commands')).body.commands;
  expect((await cli('errors', 'shop')).stdout).toMatch(/ 4 .*pod-1 +订单 <\*> 支付超时\n.* 1 .*TypeError/);
  const fresh = await cli('errors', '--new-since', new Date(createdAt).toISOString(), '--json');
  const [{ id }, ...others] = JSON.parse(fresh.stdout).groups;
  expect(others).toEqual([]);
  expect((await cli('commands', 'show', commandId)).stdout).toContain(`is missing (--error-group ${id})`);
  const { stdout } = await cli('logs', 'shop', '--error-group', id);
  expect([stdout.includes('quote failed'), stdout.includes('支付超时')]).toEqual([true, false]);
});
