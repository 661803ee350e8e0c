// Error groups, rollouts, alerts and the timeline together, on the samples, with two replicas of every service.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import {
  ADMIN_TOKEN,
  configFile,
  runCli,
  startProcess,
  startRedis,
  startServices,
  startTarget,
  waitFor,
} from '../support/index.js';

const SLOW = { timeout: 60_000, every: 250 };
const project = 'orders';
let first, second, hook;

// On a busy machine a rule can go unjudged for a few of these short rounds.
const messagesTo = (channel) =>
  hook.received
    .filter(({ path, body }) => path === `/${channel}` && !/^log-(unknown|judged)$/.test(body.kind))
    .map(({ body }) => body);
const rulesOn = async ({ registry }) => (await registry.get('/api/alerts/rules')).body.rules;
const errorGroups = async () => (await second.logs.get('/api/logs/errors', { project })).body.groups;
const timelineOn = async ({ registry }, query) =>
  (await registry.get('/api/timeline', { project, ...query })).body;
const cli = (...args) => runCli(args, { BLS_URL: second.registry.url, BLS_TOKEN: ADMIN_TOKEN });

/** Waits until the rules have been judged again, and every message has gone out. */
async function afterAnotherRound() {
  const since = Date.now();
  await waitFor(async () => {
    expect((await rulesOn(first)).every(({ judgedAt }) => judgedAt > since + 4000)).toBe(true);
    const { deliveries } = (await first.registry.get('/api/alerts')).body;
    expect(deliveries.filter(({ state }) => state === 'pending')).toEqual([]);
  }, SLOW);
}

beforeAll(async () => {
  const redis = await startRedis();
  hook = await startTarget();
  const channel = (name, projects, kinds) => ({ name, url: `${hook.url}/${name}`, projects, kinds });
  const config = configFile({
    ...parse(readFileSync('examples/samples/config.yaml', 'utf8')),
    alerts: [
      channel('halts', project, 'rollout-halted'),
      channel('errors', project, 'new-error'),
      channel('checkout', 'checkout'),
    ],
  });
  const env = {
    ...redis.env,
    ...config.env,
    LOG_STORAGE: 'indexed',
    LOG_ALERT_EVERY: '1s',
    COMMAND_ALLOWED_HOSTS: '127.0.0.1',
    CONSOLE_URL: 'https://console.test',
    SHUTDOWN_DELAY: '0',
  };
  first = await startServices(env);
  second = await startServices(env);
  startProcess(process.execPath, ['dist/examples/samples/main.js'], { env: { REDIS_URL: redis.url } });
});

it('halts a harmful command on its new error, sends one message, and tells the same story everywhere', async () => {
  // One checkout in 25 fails by itself. That error must be known before the command.
  await waitFor(async () => expect(await errorGroups()).toHaveLength(1), SLOW);
  await waitFor(() => messagesTo('errors').length === 1, SLOW);
  const [known] = await errorGroups();

  const { body: sent } = await first.commander.post('/api/commands', {
    projectName: project,
    apiName: '/api/misbehave',
    target: 'rolling',
    rollout: { haltOnNewError: true },
  });
  await waitFor(() => messagesTo('halts').length > 0 && messagesTo('errors').length > 1, SLOW);
  await afterAnotherRound();

  const [group, ...others] = (await errorGroups()).filter(({ id }) => id !== known.id);
  expect(others).toEqual([]);
  const { rollout, results } = (await second.commander.get(`/api/commands/${sent.commandId}`)).body;
  const canary = results.filter(({ sentAt }) => sentAt).flatMap(({ instances }) => instances);
  expect(canary).toHaveLength(1);
  expect(group.instances.map(({ name }) => name)).toEqual(canary);
  expect(rollout.halt).toEqual({
    cause: 'new-error',
    message: expect.stringContaining('No database connection'),
    why: ['new-error', canary[0]],
  });

  expect(messagesTo('halts')).toMatchObject([
    {
      text: expect.stringContaining('No database connection'),
      link: `https://console.test/commands?id=${sent.commandId}`,
    },
  ]);
  expect(messagesTo('errors').slice(1)).toMatchObject([
    {
      text: expect.stringMatching(new RegExp(`first on ${canary}.*\\n.* after the command /api/misbehave`)),
      link: expect.stringContaining(`/errors?project=orders&errorGroup=${group.id}`),
    },
  ]);

  const story = { from: sent.createdAt, kind: ['command', 'new-error', 'rollout-halted'] };
  const { events, unanswered } = await timelineOn(first, story);
  const after = { commandId: sent.commandId };
  expect([events, unanswered]).toMatchObject([
    [
      { kind: 'command', phase: 'halted', instances: canary },
      { kind: 'new-error', groupId: group.id, at: Date.parse(group.firstSeen), instance: canary[0], after },
      { kind: 'rollout-halted', cause: 'new-error', message: rollout.halt.message, after },
    ],
    [],
  ]);
  const flags = ['--since', new Date(story.from).toISOString(), '--kind', story.kind.join()];
  expect(JSON.parse((await cli('timeline', project, ...flags, '--json')).stdout).events).toEqual(events);
  const { code, stdout } = await cli('timeline', project);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    new RegExp(`new-error .*first on ${canary}, group ${group.id} \\(.* after /api/misbehave\\)`),
  );
}, 180_000);

it('alerts on a project that sends no heartbeat, exports the rule, and can silence and try it', async () => {
  await waitFor(() => messagesTo('checkout').length > 0, SLOW);
  const [{ kind, text, link }, ...others] = messagesTo('checkout');
  expect([kind, others]).toEqual(['log-firing', []]);
  expect(text).toMatch(/^p95\(durationMs\) is 3\d{3}\b.*\nSample: payment failed$/);
  const view = Object.fromEntries(new URL(link).searchParams);
  expect(
    (await first.logs.get('/api/logs/aggregate', view)).body.groups[0].values[view.stat],
  ).toBeGreaterThan(800);
  for (const { registry } of [first, second])
    expect((await registry.get('/metrics')).text).toContain(
      'bls_log_alert_firing{project="checkout",rule="slow payments"} 1',
    );

  await first.registry.post('/api/projects/silence', { projectName: 'checkout', duration: '1h' });
  await waitFor(async () =>
    expect((await rulesOn(second))[0]).toMatchObject({ state: 'firing', silenced: true }),
  );
  const { events } = await timelineOn(second, { project: 'checkout', kind: ['alert', 'silenced'] });
  expect(events).toMatchObject([{ alert: 'log-firing', until: null }, { kind: 'silenced' }]);
  const trial = await second.registry.get('/api/alerts/rules/trial', {
    project: 'checkout',
    name: 'slow payments',
  });
  expect(trial.body).toMatchObject({ incomplete: false });
});

it("takes a rollout's error templates out of the audit trail after a purge", async () => {
  const trail = async () => (await second.commander.get('/api/commands/export')).text;
  expect(await trail()).toContain('No database connection');
  await first.logs.post('/api/logs/purge', { project, query: '"No database connection"' });
  await waitFor(async () => !(await trail()).includes('No database connection'), SLOW);
  expect(JSON.stringify([first.commander.logged(), second.commander.logged()])).not.toContain(
    'No database connection',
  );
});

it('takes a new image in the envelopes of a project with no pods for a deploy, from its first line', async () => {
  const start = Math.floor(Date.now() / 1000) * 1000 - 600_000;
  const lineOf = (seconds, container_name, container_image) => ({
    time: new Date(start + seconds * 1000).toISOString(),
    log: 'up',
    kubernetes: { container_name, container_image, labels: { app: 'imaged' } },
  });
  const lines = [
    lineOf(0, 'app', 'shop:1'),
    lineOf(60, 'proxy', 'envoy:9'),
    lineOf(123, 'app', 'shop:2'),
    lineOf(130, 'app', 'shop:1'),
  ];
  await first.logs.post('/api/logs', lines);
  await waitFor(async () =>
    expect((await timelineOn(second, { project: 'imaged', kind: 'deploy' })).events).toMatchObject([
      { at: start + 123_000, version: '2', previous: '1' },
    ]),
  );
});

it('says which service is missing, in the timeline and in each rule', async () => {
  await Promise.all([first.logs.stop(), second.logs.stop()]);
  expect(await timelineOn(first)).toMatchObject({ unanswered: [{ service: 'logs' }], caveats: null });
  const { code, stdout, stderr } = await cli('timeline', project);
  expect([code, stdout, stderr]).toEqual([
    4,
    expect.stringContaining('/api/misbehave'),
    expect.stringContaining('The logs service'),
  ]);
  await waitFor(async () => {
    for (const rule of await rulesOn(second))
      expect(rule).toMatchObject({ state: 'unknown', reason: expect.stringContaining('The logs service') });
  });
  expect((await second.registry.get('/metrics')).text).not.toContain('bls_log_alert_firing{');
  expect(messagesTo('checkout')).toHaveLength(1);
});
