import { exactTerm, incidentQuestions } from '@bls/protocol';
import { DifferenceSearch, ErrorBackfill, ErrorGroupSearch } from '../../logs/index.js';
import { InMemoryErrorGroups } from '../../testing/logs/in-memory-error-groups.js';
import {
  HELD_OUT_INCIDENTS,
  KNOWN_INCIDENTS,
  LENGTH,
  ONSET,
  simulation,
} from '../../testing/logs/incidents.fixture.js';
import { registryWithLogs } from '../../testing/registry/log-alerts.fixture.js';
import { admin, callerWith } from '../../testing/registry/registry.fixture.js';
import { HOUR, MINUTE, SECOND } from '../../time/index.js';

const names = (items) => items.map(({ projectName }) => projectName);
const pairs = ({ differences }) => differences.map(({ field, value }) => [field, value]);

async function simulated(fault?, seed = 1) {
  const world = await registryWithLogs();
  const { clock, logs } = world;
  const [start, next] = [clock.time, simulation(seed, fault)];
  for (let elapsed = 0; elapsed < LENGTH; elapsed += 5 * MINUTE) {
    const batch = new Map();
    for (let at = elapsed; at < elapsed + 5 * MINUTE; at += 2 * SECOND)
      for (const [project, lines] of next(at, start + at))
        batch.set(project, [...(batch.get(project) ?? []), ...lines]);
    clock.advance(5 * MINUTE);
    for (const [project, lines] of batch) await logs.push(project, lines);
  }
  await world.registry.pass(SECOND);
  const search = new DifferenceSearch({ projectLogs: logs.projectLogs, clock, timeLimit: MINUTE });
  const differences = (request, caller = admin) =>
    search.find(caller, { against: 'rest', limit: 20, ...request });
  const overview = await world.overview();
  return { ...world, start, differences, seen: overview, questions: incidentQuestions(overview) };
}

it.each(Object.entries({ ...KNOWN_INCIDENTS, ...HELD_OUT_INCIDENTS }))(
  'has %s in the top three',
  async (_name, { planted, fault }) => {
    const { differences, questions } = await simulated(fault);
    const answer = await differences(questions.shared);
    expect(pairs(answer).slice(0, 3)).toContainEqual(planted);
  },
);

it.each([1, 2])('names nothing on calm day %d, which has steady errors', async (seed) => {
  const { seen, questions, differences, start } = await simulated(undefined, seed);
  expect([seen.incident, questions, seen.projects.length]).toEqual([[], null, 13]);
  expect(names(seen.caveats.filter(({ kind }) => kind === 'errors'))).toContain('orders');
  const range = { from: start + LENGTH / 2, against: 'before' };
  expect(pairs(await differences(range))).toEqual([]);
  expect(pairs(await differences({ ...range, level: ['error'] }))).toEqual([]);
});

describe('when a database slows down', () => {
  let world;
  beforeAll(async () => {
    world = await simulated(KNOWN_INCIDENTS['a shared database'].fault);
  });

  it('lists the projects in the order in which they broke, each with the change before it', async () => {
    const { seen, start, command, overview } = world;
    expect(names(seen.incident)).toEqual(['orders', 'billing', 'stock', 'cart', 'gateway']);
    expect(Math.abs(seen.incident[0].at - (start + ONSET + 20 * SECOND))).toBeLessThan(5 * SECOND);
    const results = [{ sentAt: start + ONSET, instances: ['pod-1'], status: 'succeeded', httpStatus: 200 }];
    command('billing', { createdAt: start + ONSET, results });
    const { incident } = await overview();
    expect(incident.map(({ after }) => after?.apiName)).toEqual([
      undefined,
      '/resize',
      undefined,
      undefined,
      undefined,
    ]);
  });

  it("finds the database's own lines, which are no errors and came first", async () => {
    const { differences } = await world.differences(world.questions.risen);
    expect(differences).toContainEqual(
      expect.objectContaining({
        value: 'slow query took <*>',
        projects: ['postgres'],
        firstAt: world.start + ONSET,
      }),
    );
    expect(differences.map(({ value }) => value)).not.toContain('request served in <*>');
  });

  it('gives terms that find exactly the lines that were counted', async () => {
    for (const question of Object.values(world.questions))
      for (const { field, value, count } of (await world.differences(question)).differences) {
        const query = `${question.query ?? ''} ${exactTerm(field, value)}`;
        const { total } = await world.logs.counter.histogram(admin, { ...question, query, buckets: 1 });
        expect([field, value, total]).toEqual([field, value, count]);
      }
  });

  it('orders error groups by onset, and puts the steady ones last', async () => {
    const { logs, start } = world;
    const store = new InMemoryErrorGroups();
    const parts = { ...logs, store, backfill: new ErrorBackfill({ ...logs, store }), timeLimit: MINUTE };
    const { groups } = await new ErrorGroupSearch(parts).groups(admin, {
      from: start - 20 * MINUTE,
      order: 'onset',
      limit: 100,
    });
    expect(
      groups.filter(({ onset, count }) => onset && count > 1).map(({ projects }) => projects.join()),
    ).toEqual(names(world.seen.incident));
    expect(groups.at(-1).onset).toBeNull();
  });

  it('leaves out what the filter asked for, and names a pod once', async () => {
    const answer = await world.differences({ query: 'pod_name:=orders-7d4b9-1xk', project: ['orders'] });
    expect(answer.differences.map(({ field }) => field)).toEqual([
      'kubernetes.host',
      'kubernetes.labels.zone',
    ]);
    expect(answer.differences[0].alike.map(({ field }) => field)).toContain('kubernetes.pod_ip');
    expect(JSON.stringify(answer)).not.toContain('pod_name');
  });

  it('tells a scoped token nothing of other projects', async () => {
    const caller = callerWith('viewer', 'stock');
    const seen = await world.overview({}, caller);
    const answers = [
      seen,
      await world.differences(world.questions.shared, caller),
      await world.differences(world.questions.risen, caller),
    ];
    expect([seen.projects, names(seen.incident)]).toEqual([['stock'], ['stock']]);
    expect(JSON.stringify(answers)).not.toMatch(/orders|billing|gateway|"postgres"|slow query/);
    expect(answers[2].matched).toBeLessThan(1000);
  });

  it('gives no caveats, and so no all clear, while a service does not answer', async () => {
    world.down.add('logs');
    expect(await world.overview()).toMatchObject({
      incident: [],
      caveats: null,
      unanswered: [{ service: 'logs' }],
    });
    world.down.clear();
  });
});

it('narrows to a label, and lists a project that went offline', async () => {
  const { registry, overview } = await registryWithLogs();
  const { of } = registry.policy;
  registry.policy.of = (name) => ({ ...of(name), labels: { team: name === 'shop' ? 'stay' : 'pay' } });
  await registry.start(['shop/1', 'bank/1']);
  await registry.pass(2 * MINUTE);
  registry.beating.clear();
  await registry.pass(2 * MINUTE);
  expect(names((await overview()).incident).sort()).toEqual(['bank', 'shop']);
  expect(await overview({ label: ['team=stay'] })).toMatchObject({
    projects: ['shop'],
    incident: [{ projectName: 'shop', troubleUntil: null }],
  });
});

it('gives no all clear while a namespace has never been watched', async () => {
  const { registry, overview } = await registryWithLogs();
  registry.cluster.failureOf = (_verb, namespace) =>
    namespace === 'bank' ? { kind: 'forbidden', message: 'no' } : null;
  registry.config.kubernetes = { namespaces: ['shop', 'bank'] };
  await registry.start(['shop/1']);
  await registry.pass(MINUTE);
  expect(await overview()).toMatchObject({ incomplete: [{ service: 'registry' }], caveats: null });
  registry.cluster.failureOf = () => null;
  await registry.pass(MINUTE);
  expect(await overview()).toMatchObject({ incomplete: [], caveats: expect.any(Array) });
});

it('asks the commander once for all projects, and says so when it has more commands than it gave', async () => {
  const { registry, sources, command, overview } = await registryWithLogs();
  await registry.start(['shop/1', 'bank/1']);
  const commands = [command('shop')];
  sources.commands = jest.fn(async () => ({ commands, more: true }));
  const { events, incomplete, caveats } = await overview();
  expect(names(events.filter(({ kind }) => kind === 'command'))).toEqual(['shop']);
  expect([sources.commands.mock.calls.length, incomplete[0].service, caveats]).toEqual([
    1,
    'commander',
    null,
  ]);
});

it('finds the halt of an old rollout behind more newer commands than one answer holds', async () => {
  const { registry, clock, sources, command, overview, timeline } = await registryWithLogs();
  await registry.start(['shop/1', 'bank/1']);
  const halted = { type: 'halted', at: clock.time, cause: 'errors-rose' };
  const old = command('shop', { createdAt: clock.time - 3 * HOUR, events: [halted] });
  const newer = command('bank', { createdAt: clock.time - 2 * HOUR, results: [] });
  sources.commands = async (_, { from }) =>
    from > newer.createdAt ? { commands: [old], more: false } : { commands: [newer], more: true };
  for (const { events, incomplete } of [await overview(), await timeline('shop')])
    expect([events.filter(({ kind }) => kind === 'rollout-halted').length, incomplete]).toEqual([1, []]);
});

describe('with more commands than one answer holds', () => {
  /** The shop goes offline just after its command, and the bank's commands then fill every answer. */
  async function crowded(minutesLater) {
    const world = await registryWithLogs();
    const { registry, clock, sources, commands, command } = world;
    registry.policy.forgetAfter = Infinity;
    await registry.start(['shop/1']);
    await registry.pass(2 * MINUTE);
    command('shop');
    registry.beating.clear();
    await registry.pass(2 * MINUTE);
    for (let count = 0; count < 3; count++) command('bank');
    clock.advance(minutesLater * MINUTE);
    await registry.pass(2 * MINUTE);
    sources.commands = async (project, { from, to }) => {
      const fitting = commands.filter(
        ({ projectName, createdAt }) =>
          projectName === (project ?? projectName) && createdAt >= from && createdAt <= to,
      );
      return { commands: fitting.slice(-2), more: fitting.length > 2 };
    };
    return world;
  }

  it.each([
    ['within the range', 0, ['commander']],
    ['before the range', 90, []],
    ['over a week before the range', 8 * 24 * 60, []],
  ])('names the change before a problem that began %s', async (_when, minutesLater, lacking) => {
    const { incident, incomplete } = await (await crowded(minutesLater)).overview();
    expect(incident).toMatchObject([{ projectName: 'shop', after: { apiName: '/resize' } }]);
    expect(incomplete.map(({ service }) => service)).toEqual(lacking);
  });

  it('says so when not every command before a problem can be read', async () => {
    const { commands, command, overview } = await crowded(90);
    for (let count = 0; count < 2; count++)
      command('shop', { createdAt: commands[0].createdAt + SECOND, results: [] });
    expect(await overview()).toMatchObject({ incomplete: [{ service: 'commander' }], caveats: null });
  });
});
