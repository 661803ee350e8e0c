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

  const retried = await service.retry({ caller: bo }, command.commandId, undefined);
  expect(JSON.stringify(decisions.withActions(bo, retried))).not.toContain('hunter2');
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

describe('a credential that is quoted', () => {
  const redirect = { kind: 'answered', ending: 'whole', httpStatus: 302, location: '/sign-in/hunter2' };

  it.each([
    [{ args: ['--password', 'hunter2'] }],
    [{ args: ['password=hunter2'] }],
    [{ args: ['redis://li:hunter2@cache'] }],
    [{ extraArgs: { db: { password: 'hunter2' } } }],
    [{ apiName: '/api/reload?token=hunter2' }],
  ])('from %j is hidden in the reply, the halt and the reasons', async (request) => {
    const { send, transport, decisions, ending } = commander(2);
    transport.deliver = async () => ({ ...redirect, text: 'hunter2?' });
    const halted = await ending(await send({ ...request, target: 'rolling', reason: 'try hunter2' }));
    expect(halted.rollout.halt.message).toContain('hunter2');
    const cancelled = await decisions.cancel(ann, halted.commandId, 'hunter2 is wrong');

    const shown = [halted, cancelled].map((command) => decisions.withActions(viewer, command));
    expect(JSON.stringify(shown)).not.toContain('hunter2');
    expect(shown[0].rollout.halt.message).toContain('a redirect to /sign-in/[masked]');
  });

  it('is hidden in a new error, and in the refusal of a late resume', async () => {
    const { send, pods, decisions, ending } = commander(2, { rollout: { haltOnNewError: true } });
    pods[0].onCommand(() => pods[0].log(1, 'error', { message: 'cannot use sesame' }));
    const halted = await ending(await send({ args: ['--password', 'sesame'], target: 'rolling' }));

    // A real group's id is a hash. Here it is the message.
    const shown = JSON.stringify(decisions.withActions(viewer, halted)).replaceAll(/"id":".*?"/g, '');
    expect(shown).toContain('"template":"cannot use [masked]"');
    expect(shown).not.toContain('sesame');
    await expect(decisions.resume(bo, halted.commandId, 'known', 1)).rejects.toMatchObject({
      code: 'halt-changed',
      message: expect.stringContaining('cannot use [masked]'),
    });
  });

  it('is hidden from a person whom a changed catalog keeps from approving', async () => {
    const entry = (pattern?) =>
      listed('/api/reload', { approval: true, args: [{ name: 'password', pattern }] });
    const { send, decisions, rules } = commander(1, { catalog: [entry()] });
    const asked = await send({ args: ['hunter2'], reason: 'rotation' });
    rules.catalog = [entry('x+')];

    const quoting = { message: expect.stringContaining('it is "[masked]"') };
    expect(decisions.withActions(bo, asked).cannotApprove).toMatchObject(quoting);
    await expect(decisions.approve(bo, asked.commandId, asked.approval.digest)).rejects.toMatchObject(
      quoting,
    );
  });
});
