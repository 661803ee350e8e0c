import { logsInMemory } from '../../testing/logs/in-memory-logs.fixture.js';
import { admin, numbers } from '../../testing/logs/logs.fixture.js';
import { leftOutFindings } from './left-out.js';
import { LogPoster } from './log-poster.js';

const shipper = { name: 'shipper', via: 'token', grants: [{ role: 'producer', projects: ['shop-*'] }] };

let logs, poster;
beforeEach(() => {
  logs = logsInMemory();
  const policies = (project) => ({
    ...logs.policy,
    storage: project === 'shop-list' ? 'list' : 'indexed',
    ...(project === 'shop-masked' && { masks: { fields: ['phone'] } }),
  });
  poster = new LogPoster({ ...logs, policies, maxBacklog: 3 });
});

const ship = (projects, batchId?, caller = shipper) =>
  poster.ship(caller, new Map(projects.map((project) => [project, [Buffer.from('line')]])), batchId);
const listed = async (project) => (await logs.producer.listed(project, 'rpush')).length;

it("stores the other projects' lines when some cannot be stored, and names each cause", async () => {
  await logs.producer.setText('shop-text');
  await logs.producer.push('shop-list', 'rpush', numbers(0, 3));
  await logs.catalog.add(numbers(0, 99));
  const projects = [
    'kube-system',
    'shop-a',
    'shop-list',
    'shop-text',
    'shop-masked',
    `shop-${'x'.repeat(300)}`,
  ];
  const { accepted, leftOut } = await ship(projects);

  expect([accepted, await listed('shop-a'), await listed('shop-list')]).toEqual([1, 1, 3]);
  const causes = ['invalid-name', 'forbidden', 'not-a-list', 'list-storage', 'too-many-projects'];
  expect(leftOut.map(({ cause }) => cause)).toEqual(causes);
  expect(logs.events.leftOut.mock.calls).toEqual(causes.map((cause) => [cause, 1]));
  expect(await leftOutFindings(logs.leftOut, (project) => project === 'shop-list')).toMatchObject([
    { projectName: 'shop-list', severity: 'warning', fix: { en: expect.stringContaining('logStorage') } },
  ]);
});

it.each([
  ['kube-system', 'forbidden', 'logs:write'],
  ['shop-list', 'unprocessable', 'LOG_MAX_BACKLOG'],
])('refuses a body of which nothing may be stored (%s)', async (project, kind, cause) => {
  await logs.producer.push('shop-list', 'rpush', numbers(0, 3));
  await expect(ship([project])).rejects.toMatchObject({ kind, message: expect.stringContaining(cause) });
  expect(await logs.leftOut.recent()).toHaveLength(1);
});

it('keeps the shipped lines of a project in list mode', async () => {
  expect([await ship(['shop-list']), await listed('shop-list')]).toEqual([
    { accepted: 1, repeated: false },
    1,
  ]);
});

it('keeps the lines of new projects in the default one while the catalog is full, and the doctor says so', async () => {
  await logs.catalog.add(numbers(0, 100));
  for (const repeated of [false, true])
    expect(await ship(['shop-a', 'shop-b'], 'batch')).toEqual({ accepted: 2, repeated });
  expect([await listed('unrouted'), await listed('shop-a')]).toEqual([2, 0]);
  expect(await logs.findings([], 'unrouted')).toContainEqual(
    expect.objectContaining({
      check: 'log-unrouted',
      cause: expect.objectContaining({ en: expect.stringContaining('LOG_MAX_PROJECTS') }),
    }),
  );
  await logs.catalog.remove('0');
  await ship(['shop-a']);
  expect(await listed('shop-a')).toBe(1);
});

it('has the doctor name the lines that no label routed', async () => {
  await logs.push('unrouted', ['one', 'two']);
  expect(await logs.findings()).toMatchObject([
    { check: 'log-unrouted', projectName: 'unrouted', cause: { en: expect.stringContaining('2 lines') } },
  ]);
});

it('stores a retried body once, also when its first try stored only some projects', async () => {
  const append = logs.lists.append.bind(logs.lists);
  const failing = jest.spyOn(logs.lists, 'append');
  failing.mockImplementationOnce(append).mockRejectedValueOnce(new Error('away'));
  await expect(ship(['shop-a', 'shop-b', 'other'], 'batch')).rejects.toThrow('away');
  expect(await ship(['shop-a', 'shop-b', 'other'], 'batch')).toMatchObject({ accepted: 2, repeated: false });
  expect(await ship(['shop-a', 'shop-b', 'other'], 'batch')).toMatchObject({ repeated: true });
  expect([await listed('shop-a'), await listed('shop-b')]).toEqual([1, 1]);
  expect(await logs.leftOut.recent()).toMatchObject([{ project: 'other', lines: 1 }]);
});

it('takes no line of a body while one backlog is full, and asks for a retry', async () => {
  await logs.producer.push('shop-b', 'rpush', numbers(0, 3));
  await expect(ship(['shop-a', 'shop-b'])).rejects.toMatchObject({
    kind: 'rate-limited',
    details: { retryAfterMs: 5000 },
  });
  expect(await listed('shop-a')).toBe(0);
});

it('refuses a body with more than a thousand projects', async () => {
  await expect(ship(numbers(0, 1001), undefined, admin)).rejects.toMatchObject({ kind: 'too-large' });
});

it('refuses a named project past the limit of the catalog, and takes one in list mode', async () => {
  await logs.catalog.add([...numbers(0, 99), 'shop-list']);
  await expect(logs.post('one more', 'text')).rejects.toThrow('LOG_MAX_PROJECTS');
  expect(await poster.post(shipper, 'shop-list', [Buffer.from('text')])).toEqual({
    accepted: 1,
    repeated: false,
  });
});
