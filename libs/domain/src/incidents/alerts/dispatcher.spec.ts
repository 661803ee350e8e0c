import { admin, runningRegistry, THRESHOLD } from '../../testing/registry/registry.fixture.js';
import { HOUR, MINUTE, SECOND } from '../../time/index.js';

const answering =
  (body, httpStatus = 200) =>
  () => ({ kind: 'answered', httpStatus, body });
const states = (registry) => registry.dispatcher.report().deliveries.map(({ state }) => state);

/** Each project beats once, and so falls silent. */
async function outageOf(registry, ...ids) {
  for (const id of ids) await registry.beat(id);
  await registry.pass(THRESHOLD + 15 * SECOND);
}

it('raises no alert for a rolling deploy, one for an outage, and one for its recovery', async () => {
  const registry = await runningRegistry({ projects: { shop: { minInstances: 2 } } });
  await registry.start(['shop/old-1', 'shop/old-2', 'shop/new-1']);
  await registry.pass(MINUTE);
  registry.beating.delete('shop/old-1');
  await registry.pass(MINUTE);
  // This one stops before its replacement starts.
  registry.beating.delete('shop/old-2');
  await registry.beat('shop/old-2', { stopping: true });
  await registry.pass(20 * SECOND);
  await registry.start(['shop/new-2']);
  await registry.pass(2 * MINUTE);
  expect(registry.titles()).toEqual([]);

  registry.beating.clear();
  await registry.pass(2 * MINUTE);
  await registry.start(['shop/new-1', 'shop/new-2']);
  await registry.pass(2 * MINUTE);
  expect(registry.titles()).toEqual(['shop is offline', 'shop recovered']);
});

it('gives one message for fifty projects, and none for a silenced one until the silence ends', async () => {
  const registry = await runningRegistry({ channel: { language: 'zh', template: { title: '{{title}}' } } });
  await registry.start(Array.from({ length: 51 }, (_, n) => `p${n}/1`));
  await registry.actions.silence(admin, 'p0', HOUR);
  registry.beating.clear();
  await registry.pass(2 * MINUTE);
  expect(registry.titles()).toEqual(['50 个项目已离线']);
  await registry.actions.unsilence(admin, 'p0');
  await registry.pass(MINUTE);
  expect(registry.titles()).toEqual(['50 个项目已离线', 'p0 已离线']);
});

it('says once that it is blind while Redis is away, and blames no project', async () => {
  const registry = await runningRegistry();
  await registry.start(['shop/1']);
  await registry.pass(MINUTE);
  registry.store.away = true;
  await registry.pass(4 * THRESHOLD);
  await expect(registry.snapshot.current()).rejects.toMatchObject({ code: 'redis-unavailable' });
  registry.store.away = false;
  await registry.pass(2 * MINUTE);
  expect(registry.hook.attempts.map(({ body }) => body.kind)).toEqual(['blind', 'sighted']);
  expect(await registry.statuses('shop')).toEqual(['online', 'unknown', 'online']);
  expect((await registry.history('shop')).events[0]).toMatchObject({ kind: 'blind', cause: 'redis' });
});

it('outlasts the ten minutes for which DingTalk blocks a busy robot', async () => {
  const registry = await runningRegistry();
  registry.hook.answer = answering('{"errcode":130101,"errmsg":"send too fast"}');
  await outageOf(registry, 'shop/1');
  await registry.pass(11 * MINUTE);
  registry.hook.answer = answering('{"errcode":0}');
  await registry.pass(MINUTE);
  expect(states(registry)).toEqual(['delivered']);
});

it('sends the messages behind one that is refused, but no recovery before its outage', async () => {
  const registry = await runningRegistry();
  const delivered = [];
  let refused = 'shop is offline';
  registry.hook.answer = () => {
    const title = registry.titles().at(-1);
    if (title !== refused) delivered.push(title);
    return answering(title === refused ? '{"errcode":40058}' : 'ok')();
  };
  await outageOf(registry, 'shop/1');
  await registry.start(['shop/1']);
  await outageOf(registry, 'bank/1');
  await registry.pass(5 * SECOND);
  expect(delivered).toEqual(['bank is offline']);
  refused = '';
  await registry.pass(2 * MINUTE);
  expect(delivered).toEqual(['bank is offline', 'shop is offline', 'shop recovered']);
});

it('tries under 20 times a minute while a channel refuses everything', async () => {
  const registry = await runningRegistry();
  registry.hook.answer = answering('{"errcode":130101}');
  for (let n = 0; n < 15; n++) await outageOf(registry, `p${n}/1`);
  const times = registry.hook.attempts.map(({ at }) => at);
  expect(Math.min(...times.slice(19).map((at, index) => at - times[index]))).toBeGreaterThan(MINUTE);
});

it('counts a refusal from when it began, not from failures before it, and then gives up', async () => {
  const registry = await runningRegistry();
  registry.hook.answer = answering('', 503);
  await outageOf(registry, 'shop/1');
  await registry.pass(20 * MINUTE);
  registry.hook.answer = answering('', 400);
  await registry.pass(14 * MINUTE);
  expect(states(registry)).toEqual(['pending']);
  await registry.pass(3 * MINUTE);
  expect(states(registry)).toEqual(['abandoned']);
});

it('sends a backlog at under 20 messages a minute', async () => {
  const registry = await runningRegistry();
  registry.hook.answer = () => ({ kind: 'unanswered', reason: 'no route' });
  for (let n = 0; n < 25; n++) await outageOf(registry, `p${n}/1`);
  registry.hook.attempts.length = 0;
  registry.hook.answer = answering('ok');
  await registry.pass(4 * MINUTE);
  const times = registry.hook.attempts.map(({ at }) => at);
  expect(states(registry)).toEqual(Array(25).fill('delivered'));
  expect(times.filter((at) => at <= times[0] + MINUTE).length).toBeLessThan(20);
});

it('tests a channel, and abandons a message whose channel is gone', async () => {
  const registry = await runningRegistry();
  registry.hook.answer = answering('busy', 503);
  expect((await registry.dispatcher.test()).results).toEqual([
    { channel: 'ops', delivered: false, error: 'it answered 503: busy' },
  ]);
  await outageOf(registry, 'shop/1');
  registry.channels.length = 0;
  await registry.pass(MINUTE);
  expect(states(registry)).toEqual(['abandoned']);
  await expect(registry.dispatcher.test('ops')).rejects.toMatchObject({ code: 'unknown-channel' });
});

it('raises no alert for a migrated heartbeat, until the project has sent one itself', async () => {
  const registry = await runningRegistry();
  await registry.beat('old', { metadata: { migratedFrom: 'old_项目心跳' } });
  await registry.pass(2 * MINUTE);
  expect(registry.titles()).toEqual([]);
  await outageOf(registry, 'old');
  await registry.pass(MINUTE);
  expect(registry.titles()).toHaveLength(1);
});
