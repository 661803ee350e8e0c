import { logsInMemory } from '../../testing/logs/in-memory-logs.fixture.js';
import { line, numbers } from '../../testing/logs/logs.fixture.js';
import { DAY, HOUR } from '../../time/index.js';

let logs;
beforeEach(() => {
  logs = logsInMemory();
});
const checks = async (registered) =>
  (await logs.findings(registered)).map(({ check, projectName }) => `${check} ${projectName}`);
const fill = (count) => logs.push('shop', numbers(0, count).map(line));

it('tells a project without lines from one that logs under a similar key or to another database', async () => {
  await fill(1);
  logs.state.otherKeys.set('Orders:logs', 0).set('billing_项目控制台', 3);
  expect(await checks(['shop', 'silent', 'orders', 'billing'])).toEqual([
    'log-key-missing silent',
    'log-key-near-miss orders',
    'log-other-database billing',
  ]);
  expect((await logs.findings(['billing']))[0].cause.en).toContain('database 3');
});

it('says when the limit of size removes lines before their age, until the limit is raised', async () => {
  for (let hour = 0; hour < 5; hour++) {
    await fill(1000);
    logs.clock.advance(HOUR);
  }
  Object.assign(logs.policy, { maxAge: 30 * DAY, maxSize: 4.5 * logs.state.of('shop').index[0].bytes });
  expect(await checks()).toEqual([]);
  await logs.enforce();
  expect((await logs.findings())[0].cause.en).toContain(
    'reach back 4 h, not the 30 days of logMaxAge: logMaxSize',
  );
  logs.policy.maxSize = 1e9;
  expect(await checks()).toEqual([]);
});

it('names absent intake, a wrong key type, a wrong push order and lines left in blocks', async () => {
  await logs.push(
    'backwards',
    numbers(0, 20).map((n) => line(n, { timestamp: logs.clock.time - n })),
  );
  await logs.catalog.add(['text', 'waiting']);
  await logs.producer.setText('text');
  await logs.producer.push('waiting', 'rpush', [line('a', { timestamp: logs.clock.time })]);
  expect(await checks()).toEqual([
    'log-push-order backwards',
    'log-key-type text',
    'log-intake-absent waiting',
  ]);
  logs.policy.storage = 'list';
  expect(await checks()).toEqual(['log-lines-not-restored backwards', 'log-key-type text']);
});

it('names lines that intake left out', async () => {
  await logs.leftOut.add([{ project: 'stray', cause: 'forbidden', lines: 3 }]);
  expect(await checks()).toEqual(['lines-left-out stray']);
  expect(await logs.findings([], 'shop')).toEqual([]);
});

it("names a known project's key of the wrong type before the catalog has found it, and only once after", async () => {
  await logs.producer.setText('text');
  expect(await checks(['text'])).toEqual(['log-key-type text']);
  await logs.catalog.add(['text']);
  expect(await checks(['text'])).toEqual(['log-key-type text']);
});
