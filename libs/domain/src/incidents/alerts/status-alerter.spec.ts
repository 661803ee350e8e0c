import { runningRegistry } from '../../testing/registry/registry.fixture.js';
import { MINUTE } from '../../time/index.js';
import { failureIn } from './sender.js';
import { nextAlertState } from './status-alerter.js';

const timing = { delay: 0, flapWindow: 600_000 };

/** What is announced when the status takes these values, ten seconds apart. */
function announced(statuses, extra = () => ({})) {
  const told = [];
  let alertState;
  statuses.forEach((status, at) => {
    const seen = {
      now: at * 10_000,
      status,
      statusWithGrace: status,
      silenced: false,
      offlineAfter: 5000,
      timing,
    };
    alertState = nextAlertState(alertState, { ...seen, ...extra(at) });
    if (!alertState.due) return;
    told.push(alertState.due.kind);
    alertState = { ...alertState, announced: alertState.due.kind, due: undefined };
  });
  return told;
}

it('says nothing of a project that was never up, or of its first start', () => {
  expect(announced(['offline', 'offline', 'online'])).toEqual([]);
});

it('says once that a project flaps, and again only when it has settled', () => {
  const flapping = Array.from({ length: 20 }, (_, at) => (at % 2 ? 'offline' : 'online'));
  expect(announced(flapping)).toEqual(['offline', 'recovered', 'offline', 'recovered', 'flapping']);
  expect(announced([...flapping, ...Array(40).fill('online')]).slice(4)).toEqual(['flapping', 'recovered']);
});

it('holds an alert back during a silence, and gives it if the outage outlasts that', () => {
  expect(announced(['online', 'offline', 'online'], () => ({ silenced: true }))).toEqual([]);
  expect(announced(['online', 'offline', 'offline'], (at) => ({ silenced: at < 2 }))).toEqual(['offline']);
});

it("keeps the login in a project's address out of its alerts and of the project list", async () => {
  const registry = await runningRegistry();
  await registry.start(['shop/1'], { apiBaseUrl: 'http://li:hunter2@shop:8080' });
  registry.beating.clear();
  await registry.pass(2 * MINUTE);
  expect(registry.hook.attempts).toMatchObject([
    { body: { text: expect.stringContaining('http://shop:8080') } },
  ]);
  const listed = JSON.stringify([...registry.snapshot.version.byName.values()].map(({ project }) => project));
  expect(listed).toContain('"apiBaseUrl":"http://shop:8080"');
  expect(listed).not.toContain('hunter2');
});

it('masks the login in an address that an earlier release stored', async () => {
  const registry = await runningRegistry();
  await registry.start(['shop/1']);
  registry.beating.clear();
  await registry.pass(10_000);
  await registry.repository.update((state) => {
    const instances = state.instancesOf('shop');
    instances.set('shop/1', { ...instances.get('shop/1'), url: 'http://li:hunter2@shop:8080' });
  });
  await registry.pass(2 * MINUTE);
  expect(registry.hook.attempts).toMatchObject([
    { body: { text: expect.stringContaining('http://li:[masked]@shop:8080') } },
  ]);
});

it.each([
  ['ok', false],
  ['{"errcode":0,"errmsg":"ok"}', false],
  ['{"code":0,"msg":"success"}', false],
  ['{"errcode":310000,"errmsg":"keywords not in content"}', true],
  ['{"code":19024,"msg":"Key Words Not Found"}', true],
  ['{"ok":false}', true],
])('takes a 200 with %s for a failure: %s', (body, failed) => {
  expect(failureIn({ kind: 'answered', httpStatus: 200, body }) !== null).toBe(failed);
});
