import { ann, bo, commander, listed, refusalOf } from '../../testing/commands/commander.fixture.js';

/** Three discovered pods, which send no heartbeat. */
function withPods(configured = {}) {
  const shop = commander(0, { catalog: [listed('/api/reload')], hasOwnHosts: false, ...configured });
  for (const uid of ['u1', 'u2', 'u3'])
    shop.addPod({ lastSeenAt: 0, pod: { namespace: 'shop', uid, restarts: 0 } });
  shop.directory.projectFields = { kubernetes: { namespaces: ['shop'] } };
  return { ...shop, roll: async () => (await shop.ending(await shop.send({ target: 'rolling' }))).rollout };
}

it('rolls over pods that stay Ready, with no heartbeat, and whatever restarts came before', async () => {
  const { roll, calls, pods, timer } = withPods();
  Object.assign(pods[0].instance.pod, { restarts: 4, restartedAt: timer.now() - 1 });
  expect([(await roll()).halt, calls()]).toEqual([undefined, [1, 1, 1]]);
});

it.each([
  [
    'pod-1 restarted (OOMKilled)',
    ({ pod }, now) => Object.assign(pod, { restartedAt: now, lastExit: 'OOMKilled' }),
  ],
  ['pod-1 is not Ready', (instance) => (instance.status = 'offline')],
  ['The pod at http://pod-1:8080 is gone', ({ pod }) => (pod.uid = 'another')],
])('halts when %s', async (fault, change) => {
  const { roll, calls, pods, timer } = withPods();
  pods[0].onCommand(() => void change(pods[0].instance, timer.now()));
  expect([(await roll()).halt, calls()]).toEqual([
    { cause: 'pod-not-ready', message: `Since the command: ${fault}.`, why: ['pod-not-ready'] },
    [1, 0, 0],
  ]);
});

it('halts when the pods can no longer be watched, and takes no new command', async () => {
  const { roll, calls, pods, directory, send } = withPods();
  pods[0].onCommand(() => void (directory.projectFields.stale = true));
  expect([(await roll()).halt.cause, await refusalOf(send({})), calls()]).toEqual([
    'gate-unreadable',
    'registry-unavailable',
    [1, 0, 0],
  ]);
});

it('sends nothing to an address that another pod has taken since the command was asked for', async () => {
  const { send, decisions, calls, pods } = withPods({ catalog: [listed('/api/reload', { approval: true })] });
  const { commandId, approval } = await send({ target: 'all' });
  pods[1].instance.pod = { ...pods[1].instance.pod, uid: 'another' };
  const { results } = await decisions.approve(bo, commandId, approval.digest);
  expect([results.map(({ outcome }) => outcome), calls()]).toEqual([
    ['ok', 'instance-left', 'ok'],
    [1, 0, 1],
  ]);
});

it('takes no command for a name in two namespaces, also in a rollout that is under way', async () => {
  const { roll, send, calls, pods, directory } = withPods();
  pods[0].onCommand(
    () => void (directory.projectFields.kubernetes = { namespaces: ['guest', 'shop'], ambiguous: true }),
  );
  expect((await roll()).halt.message).toContain('several namespaces (guest, shop)');
  expect([await refusalOf(send({})), calls()]).toEqual(['ambiguous-namespace', [1, 0, 0]]);
});

const secret = { reveal: () => 'hunter2-hunter2' };
const http = { method: 'POST', path: '/reload', query: {}, headers: { authorization: secret } };
it.each([
  ['a secret header', { catalog: [listed('/api/reload', { http })] }],
  ['a signature', { signingSecrets: [secret] }],
])("sends %s only to pods in the project's own namespaces", async (_, configured) => {
  const { send, calls, rules } = withPods(configured);
  expect([await refusalOf(send({ target: 'all' })), calls()]).toEqual(['ambiguous-namespace', [0, 0, 0]]);
  rules.namespaces = ['shop'];
  await send({ target: 'all' });
  expect(calls()).toEqual([1, 1, 1]);
});

it.each([
  ['an address', { pod: undefined }],
  ["a pod's name", { pod: { namespace: 'shop', uid: 'u2', restarts: 0, heartbeatId: 'pod-2' } }],
])(
  'sends no secret header to a heartbeat that claims %s, until the project names its hosts',
  async (_, claim) => {
    const { send, calls, rules, pods } = withPods({
      catalog: [listed('/api/reload', { http })],
      namespaces: ['shop'],
    });
    Object.assign(pods[1].instance, claim);
    const { results } = await send({ target: 'all' });
    expect([results[1].outcome, calls()]).toEqual(['address-not-allowed', [1, 0, 1]]);
    expect(results[1].message).toContain('allowedHosts');
    rules.hasOwnHosts = true;
    await send({ target: 'all' });
    expect(calls()).toEqual([2, 1, 2]);
  },
);

it('sends no secret header to a pod that a heartbeat has claimed since the command was asked for', async () => {
  const catalog = [listed('/api/reload', { http, approval: true })];
  const { send, decisions, calls, pods } = withPods({ catalog, namespaces: ['shop'] });
  const { commandId, approval } = await send({ target: 'all' });
  pods[1].instance.pod.heartbeatId = 'pod-2';
  await decisions.approve(bo, commandId, approval.digest);
  expect(calls()).toEqual([1, 0, 1]);
});

it('takes only catalog commands, unless the config says otherwise', async () => {
  const { send, rules, planner } = withPods();
  const answers = async () => [
    await refusalOf(send({ apiName: '/shutdown' })),
    (await planner.catalog(ann, 'shop')).catalogOnly,
  ];
  expect(await answers()).toEqual(['not-in-catalog', true]);
  rules.catalogOnly = false;
  expect(await answers()).toEqual(['not refused', false]);
});
