import { registryWithLogs } from '../../testing/registry/log-alerts.fixture.js';
import { admin, runningRegistry } from '../../testing/registry/registry.fixture.js';
import { HOUR, MINUTE, SECOND } from '../../time/index.js';

const channel = { type: 'alertmanager' };

/** What an Alertmanager would hold as firing: the newest post of each set of labels, until its end. */
function firing({ hook, clock }) {
  const newest = new Map(
    hook.attempts.flatMap(({ body }) => body).map((alert) => [JSON.stringify(alert.labels), alert]),
  );
  return [...newest.values()]
    .filter(({ endsAt }) => Date.parse(endsAt) > clock.time)
    .map(({ labels }) => labels);
}

async function pass(registry, length) {
  for (let passed = 0; passed < length; passed += 5 * SECOND) {
    await registry.pass(5 * SECOND);
    await registry.feed.run();
  }
}

it('repeats an outage with the labels that it began with, outlasts a stop of the console, and resolves it', async () => {
  const projects = { shop: { labels: { team: 'pay', 'app.kubernetes.io/part-of': 'web', severity: 'low' } } };
  const registry = await runningRegistry({ projects, channel });
  for (const id of ['shop/1', 'quiet/1']) await registry.beat(id);
  await registry.tick();
  await registry.actions.silence(admin, 'quiet', 5 * HOUR);
  await pass(registry, 3 * MINUTE);
  const labels = {
    alertname: 'BlsProjectOffline',
    project: 'shop',
    severity: 'critical',
    team: 'pay',
    app_kubernetes_io_part_of: 'web',
  };
  expect(firing(registry)).toEqual([labels]);
  expect(registry.hook.attempts.length).toBeGreaterThan(3);

  projects.shop.labels.team = 'other';
  await registry.stopConsoleFor(20 * MINUTE);
  await pass(registry, MINUTE);
  expect(firing(registry)).toEqual([labels]);

  await registry.start(['shop/1']);
  await pass(registry, 7 * MINUTE);
  expect(firing(registry)).toEqual([]);
  const posts = registry.hook.attempts.length;
  await pass(registry, 2 * MINUTE);
  expect(registry.hook.attempts).toHaveLength(posts);
});

it('keeps a resolution until Alertmanager has taken it', async () => {
  const registry = await runningRegistry({ channel });
  await registry.beat('shop/1');
  await pass(registry, MINUTE);
  const { answer } = registry.hook;
  registry.hook.answer = () => ({ kind: 'unanswered', reason: 'no route' });
  await registry.actions.remove(admin, 'shop');
  for (const wait of [SECOND, 10 * MINUTE]) {
    await registry.pass(wait);
    await expect(registry.feed.run()).rejects.toThrow('ops did not take the alerts: no route');
  }
  Object.assign(registry.hook, { answer, attempts: [] });
  await pass(registry, 10 * SECOND);
  expect([registry.hook.attempts.length, firing(registry)]).toEqual([1, []]);
});

it('fires for a rule, for a rule that cannot be judged, and for an hour for each new error', async () => {
  const config = { shop: { rules: [{ name: 'silent', below: 1 }], onNewError: true } };
  const { registry, rounds, newError, down } = await registryWithLogs(config, { channel });
  const names = async () => {
    await registry.feed.run();
    return firing(registry)
      .map(({ alertname, rule, error_group }) => `${alertname} ${rule ?? error_group}`)
      .sort();
  };
  await rounds();
  newError('shop', 'pool empty');
  await rounds(2);
  expect(await names()).toEqual(['BlsLogRuleFiring silent', 'BlsNewError id0']);
  down.add('logs');
  await rounds(4);
  await registry.pass(HOUR);
  expect(await names()).toEqual([
    'BlsLogRuleFiring silent',
    'BlsLogRuleUnknown alertOnNewError',
    'BlsLogRuleUnknown silent',
  ]);
});

it('fires for as long as Redis is away', async () => {
  const registry = await runningRegistry({ channel });
  registry.store.away = true;
  await registry.pass(90 * MINUTE);
  expect(firing(registry)).toEqual([{ alertname: 'BlsConsoleBlind', severity: 'critical' }]);
  registry.store.away = false;
  await registry.pass(5 * SECOND);
  expect(firing(registry)).toEqual([]);
});
