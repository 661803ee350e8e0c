import { ann, bo, commander, listed, person } from '../../testing/commands/commander.fixture.js';
import { exportAudit } from './export.js';

const viewer = person('vi', 'viewer');

it.each([
  [{ argsText: 'li password=hunter2' }],
  [{ args: ['li', 'password=a hunter2'] }],
  [{ argsText: 'li --api-key hunter2' }],
  [{ argsText: 'set li db.password hunter2' }],
  [{ argsText: 'redis-cli -h li -a hunter2' }],
  [{ argsText: 'redis://li:hunter2@cache' }],
  [{ extraArgs: { user: 'li', db: { password: 'hunter2' } } }],
  [{ extraArgsJson: '{"user":"li","id":12345678901234567890,"token":"hunter2"}' }],
  [{ apiName: '/api/reload?user=li&token=hunter2' }],
  [{ apiName: '/login', args: ['li', 'hunter2'] }],
])('hides the credential of %j from others, and sends it exactly, also in a retry', async (request) => {
  const catalog = [listed('/login', { args: [{ name: 'user' }, { name: 'password' }] })];
  const { send, pods, decisions, service, trail } = commander(1, {
    catalog: request.apiName === '/login' ? catalog : [],
  });
  pods[0].answer = async () => ({ httpStatus: 500, text: '{"accessToken":"s3cr3t","left":3}' });
  const command = await send(request);

  const shown = [viewer, bo, person('ann', 'viewer')].map((caller) =>
    JSON.stringify(decisions.withActions(caller, command)),
  );
  for (const format of ['csv', 'ndjson']) {
    let file = '';
    for await (const chunk of exportAudit(trail.pages(viewer, {}), format, (entry) =>
      decisions.masked(entry),
    ))
      file += chunk;
    shown.push(file);
  }
  for (const text of shown) expect(text).toMatch(/\bli\b[^]*left/);
  expect(shown.join()).not.toMatch(/hunter2|s3cr3t/);
  expect(decisions.withActions(ann, command)).toMatchObject(command);

  await service.retry({ caller: bo }, command.commandId, undefined);
  expect(pods[0].received.map((each) => JSON.stringify(each).includes('hunter2'))).toEqual([true, true]);
});

it('shows an approver exactly what is to be approved', async () => {
  const catalog = [listed('/api/reload', { approval: true, args: [{ name: 'password' }] })];
  const { send, decisions, pods } = commander(1, { catalog });
  const asked = await send({ args: ['hunter2'], reason: 'rotation' });
  expect([bo, viewer].map((caller) => decisions.withActions(caller, asked).args)).toEqual([
    ['hunter2'],
    ['[masked]'],
  ]);
  await decisions.approve(bo, asked.commandId, asked.approval.digest, undefined);
  expect(JSON.stringify(pods[0].received)).toContain('hunter2');
});
