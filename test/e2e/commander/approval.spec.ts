import {
  configFile,
  register,
  startRedis,
  startService,
  startTarget,
  tokenEntry,
  waitFor,
} from '../../support/index.js';

let service, target;
beforeAll(async () => {
  const redis = await startRedis();
  const commands = [
    { apiName: '/api/reload', args: [{ name: 'what', choices: ['config', 'cache'] }] },
    { apiName: '/api/drop', role: 'admin' },
    { apiName: '/api/refund', args: ['order'], approval: true },
  ];
  const config = configFile({
    tokens: ['first', 'second', 'script'].map((name) => tokenEntry(name, 'operator')),
    projects: [{ name: 'shop', catalogOnly: true, commands }],
  });
  const settings = {
    OFFLINE_AFTER: '1h',
    COMMAND_ALLOWED_HOSTS: '127.0.0.1',
    COMMAND_APPROVAL_EXPIRY: '4s',
    COMMAND_RATE_LIMIT: '20',
  };
  [service, target] = await Promise.all([
    startService('all', { ...redis.env, ...config.env, ...settings }),
    startTarget(),
  ]);
  await register(redis, service, 'shop', [target.url]);
});
beforeEach(() => (target.received.length = 0));

const send = (apiName, args, token = 'first', more = {}) =>
  service.as(token).post('/api/commands', { projectName: 'shop', apiName, args, ...more });
const approve = ({ commandId }, digest, token) =>
  service.as(token).post(`/api/commands/${commandId}/approve`, { digest });

it.each([
  ['/api/other', [], 403],
  ['/api/drop', [], 403],
  ['/API//drop/', [], 403],
  ['/api/reload', ['everything'], 400],
  ['/api/reload', [], 400],
])('holds %s %j to the catalog', async (apiName, args, status) => {
  expect([(await send(apiName, args)).status, target.received]).toEqual([status, []]);
});

it('sends only what a second person approved, and only once', async () => {
  const { status, body: asked } = await send('/api/refund', ['17']);
  const { digest } = asked.approval;
  expect([status, asked.status]).toEqual([202, 'pending_approval']);
  expect((await approve(asked, digest, 'first')).status).toBe(403);
  expect(
    (await approve(asked, (await send('/api/refund', ['18'])).body.approval.digest, 'second')).status,
  ).toBe(409);
  expect(target.received).toEqual([]);

  const both = await Promise.all([approve(asked, digest, 'second'), approve(asked, digest, 'script')]);
  expect(both.map((answer) => answer.status).sort()).toEqual([200, 409]);
  expect(target.received.map(({ body }) => body.args)).toEqual([['17']]);
});

it('lets an approval expire', async () => {
  const asked = (await send('/api/refund', ['19'])).body;
  await waitFor(
    async () => (await service.get(`/api/commands/${asked.commandId}`)).body.approval.state === 'expired',
  );
  expect([(await approve(asked, asked.approval.digest, 'second')).status >= 400, target.received]).toEqual([
    true,
    [],
  ]);
});

it("lists, pages and exports the trail by person and status, and writes it to the service's log", async () => {
  const ids = [];
  for (const reason of ['one', 'two', '=three'])
    ids.push((await send('/api/reload', ['cache'], 'second', { reason })).body.commandId);
  const filter = { requestedBy: 'second', status: 'succeeded', project: 'shop' };
  const first = (await service.get('/api/commands', { ...filter, limit: 2 })).body;
  const rest = (await service.get('/api/commands', { ...filter, cursor: first.nextCursor })).body;
  expect([...first.commands, ...rest.commands].map(({ commandId }) => commandId)).toEqual(ids.toReversed());
  expect((await service.get('/api/commands', { ...filter, to: '2020-01-01' })).body.commands).toEqual([]);
  expect((await service.get('/api/commands/export', { ...filter, format: 'csv' })).text).toContain(
    ",'=three,",
  );
  await waitFor(() =>
    expect(service.logged()).toContainEqual(
      expect.objectContaining({ audit: true, caller: 'second', msg: `${ids[2]} succeeded` }),
    ),
  );
});

it("limits one caller's rate, and no other's", async () => {
  const answers = await Promise.all(
    Array.from({ length: 25 }, () => send('/api/reload', ['config'], 'script')),
  );
  expect(answers.filter(({ status }) => status === 429).length).toBeGreaterThanOrEqual(4);
  expect((await send('/api/reload', ['config'], 'second')).status).toBe(200);
});
