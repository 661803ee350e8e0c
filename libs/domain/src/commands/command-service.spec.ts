import { Refusal } from '../refusal/index.js';
import {
  admin,
  ann,
  bo,
  commander,
  listed,
  person,
  refusalOf,
} from '../testing/commands/commander.fixture.js';
import { DAY, SteadyTime } from '../time/index.js';

describe('sending', () => {
  it('reaches one instance, a named one or all, and says how many of how many', async () => {
    const { send, addPod, directory, calls } = commander(2);
    directory.beat('shop', { instanceId: 'twin', apiBaseUrl: 'http://pod-1:8080' });
    addPod({ status: 'offline' });
    expect((await send({ instance: 'pod-2' })).reach.summary).toBe('1 of 3');
    expect((await send({ target: 'all' })).reach).toMatchObject({
      summary: '2 of 3',
      notes: [expect.stringContaining('share')],
    });
    expect((await send({})).status).toBe('succeeded');
    expect(calls()).toEqual([2, 2, 0]);
  });

  it.each([
    [{ projectName: 'nobody' }, 'unknown-project'],
    [{ projectName: 'asleep' }, 'project-offline'],
    [{ projectName: 'worker' }, 'no-address'],
    [{ projectName: 'outside' }, 'address-not-allowed'],
    [{ instance: 'pod-9' }, 'unknown-instance'],
    [{ instance: 'pod-2' }, 'instance-offline'],
    [{ instance: 'pod-1', target: 'all' }, 'invalid-request'],
    [{ rollout: { batchSize: 2 } }, 'invalid-request'],
    [{ apiName: '/../admin' }, 'invalid-request'],
    [{ extraArgsJson: '{"a":' }, 'invalid-request'],
    [{ extraArgsJson: '[1]' }, 'invalid-request'],
    [{ extraArgsJson: '{}', extraArgs: {} }, 'invalid-request'],
    [{ extraArgsJson: `${'{"a":'.repeat(33)}1${'}'.repeat(33)}` }, 'invalid-request'],
  ])('refuses %j, and keeps the refusal in the trail', async (request, code) => {
    const { send, addPod, directory, read, calls } = commander();
    addPod({ status: 'offline' });
    directory.beat('asleep', { status: 'offline' });
    directory.beat('worker', {});
    directory.beat('outside', { apiBaseUrl: 'http://10.0.0.1' });
    const refusal = await send(request).catch((error) => error);
    expect([await read(refusal.details), calls()]).toMatchObject([
      { status: 'refused', refusal: { code } },
      [0, 0],
    ]);
  });

  it('says that a target which gave no answer may have run the command', async () => {
    const { send, pods } = commander();
    pods[0].answer = async () => null;
    expect(await send({})).toMatchObject({
      status: 'unknown',
      results: [{ message: expect.stringContaining('may have run') }],
    });
  });

  it('sends nothing when the entry cannot be stored', async () => {
    const { send, store, calls } = commander();
    store.write = () => Promise.reject(new Refusal('unavailable', 'redis-full', 'Redis is full.'));
    expect([await refusalOf(send({})), calls()]).toEqual(['redis-full', [0]]);
  });

  it("limits one caller's rate, and no other's", async () => {
    const { send, calls } = commander();
    for (let n = 0; n < 20; n++) await send({});
    expect([await refusalOf(send({})), (await send({}, bo)).status, calls()]).toEqual([
      'rate-limited',
      'succeeded',
      [21],
    ]);
  });

  it('keeps every digit of extraArgs, also in a retry', async () => {
    const { send, service, pods } = commander();
    pods[0].onCommand(() => 500);
    const { commandId } = await send({
      extraArgsJson: '{ "rate": 0.12345678901234567890, "id": 9007199254740993, "s": "a 1.0" }',
    });
    await service.retry({ caller: ann }, commandId);
    const ending = expect.stringContaining(
      ',"extraArgs":{"rate":0.12345678901234567890,"id":9007199254740993,"s":"a 1.0"}}',
    );
    expect(pods[0].received.map(({ body }) => body)).toEqual([ending, ending]);
  });
});

describe('the catalog', () => {
  const catalog = [
    listed('/api/reload', {
      args: [{ name: 'what', required: true, choices: ['config'] }],
      extraArgs: ['force'],
    }),
    listed('/api/refund', { args: [{ name: 'order', required: true, pattern: 'SO-\\d+', repeats: true }] }),
    listed('/api/drop', { role: 'admin' }),
  ];

  it.each([
    [{ args: ['config'], extraArgs: { force: true } }, 'not refused'],
    [{ apiName: '/api/refund', args: ['SO-1', 'SO-2'] }, 'not refused'],
    [{ apiName: '/api/refund', args: ['SO-1', 'x'] }, 'invalid-request'],
    [{ apiName: '/api/other' }, 'not-in-catalog'],
    [{ apiName: '/API//drop/' }, 'missing-role'],
    [{ args: ['everything'] }, 'invalid-request'],
    [{ args: ['config', 'now'] }, 'invalid-request'],
    [{ args: ['config'], argsText: 'other' }, 'invalid-request'],
    [{ args: ['config'], extraArgsJson: '{"all":1}' }, 'invalid-request'],
    [{}, 'invalid-request'],
  ])('answers %j with %s', async (request, code) => {
    const { send, calls } = commander(1, { catalog, catalogOnly: true });
    expect([await refusalOf(send(request)), calls()]).toEqual([code, [code === 'not refused' ? 1 : 0]]);
  });

  it('says which commands a caller may send', async () => {
    const { planner } = commander(1, { catalog });
    const allowed = async (caller) =>
      (await planner.catalog(caller, 'shop')).commands.map((entry) => entry.allowed);
    expect(await Promise.all([ann, admin, person('eve', 'viewer')].map(allowed))).toEqual([
      [true, true, false],
      [true, true, true],
      [false, false, false],
    ]);
  });
});

describe('an idempotency key', () => {
  it('gives the first result on any replica, for a day, to the same caller and request', async () => {
    const { send, replica, pods, timer, trail, calls } = commander();
    pods[0].onCommand(() => timer.pause(1000).then(() => 200));
    const [first, second] = await Promise.all([send({}, ann, 'k'), replica().send({}, ann, '"k"')]);
    expect([second, calls()]).toEqual([first, [1]]);
    expect(await refusalOf(send({ args: ['x'] }, ann, 'k'))).toBe('idempotency-key-reused');

    const repeatAt = async (age) => {
      timer.time = first.createdAt + age;
      await trail.trim({ maxAge: 2 * DAY, maxBytes: Infinity });
      return (await send({}, ann, 'k')).commandId === first.commandId;
    };
    expect([await repeatAt(DAY), await repeatAt(DAY + 1)]).toEqual([true, false]);
    expect((await send({}, bo, 'k')).requestedBy).toBe('bo');
  });

  it("outlives a short jump of Redis's clock, and so does its audit entry", async () => {
    const { send, timer, trail } = commander();
    const { commandId } = await send({}, ann, 'k');
    const time = new SteadyTime({ elapsed: () => 0 }, timer.now());
    timer.time += 8 * DAY;
    expect(await trail.trim({ maxAge: 2 * DAY, maxBytes: Infinity, time })).toBe(0);
    timer.time -= 8 * DAY;
    expect((await send({}, ann, 'k')).commandId).toBe(commandId);
  });

  it('tells apart numbers that differ only past their 17th digit', async () => {
    const { send } = commander();
    await send({ extraArgsJson: '{"n":0.123456789012345678901}' }, ann, 'k');
    expect(await refusalOf(send({ extraArgsJson: '{"n":0.123456789012345678902}' }, ann, 'k'))).toBe(
      'idempotency-key-reused',
    );
  });
});

describe('a retry', () => {
  it('goes to the targets that failed, once for one key, and marks the first try', async () => {
    const { send, service, decisions, pods, read, calls } = commander(2);
    pods[1].onCommand(() => 503);
    const first = await send({ target: 'all' });
    expect(decisions.withActions(ann, first).actions).toEqual(['retry']);
    pods[1].onCommand(() => 200);
    const retry = () => service.retry({ caller: ann, idempotencyKey: 'again' }, first.commandId);
    const [one, other] = await Promise.all([retry(), retry()]);
    expect([one, other.commandId, calls()]).toMatchObject([
      { status: 'succeeded', retryOf: first.commandId },
      one.commandId,
      [1, 2],
    ]);
    expect(decisions.withActions(ann, await read(first))).toMatchObject({
      retriedAs: [one.commandId],
      actions: [],
    });
    expect(await refusalOf(service.retry({ caller: ann }, one.commandId))).toBe('not-retryable');
  });

  it('keeps its instance when another is fresher, and keeps its reason', async () => {
    const { send, service, pods, timer, calls } = commander(2);
    pods[0].onCommand(() => 500);
    const { commandId } = await send({ reason: 'new limits' });
    pods[0].instance.lastSeenAt = timer.now() - 5000;
    expect([(await service.retry({ caller: bo }, commandId)).reason, calls()]).toEqual([
      'new limits',
      [2, 0],
    ]);
    pods[0].instance.status = 'offline';
    expect([await refusalOf(service.retry({ caller: bo }, commandId)), calls()]).toEqual([
      'instance-offline',
      [2, 0],
    ]);
  });
});

describe('a command that is bound to its preview', () => {
  it('is refused when a third target has come, or the request is another', async () => {
    const { preview, send, addPod, calls } = commander(2);
    const { previewDigest, targets } = await preview({ target: 'all' });
    expect(await refusalOf(send({ target: 'all', args: ['x'], previewDigest }))).toBe('preview-changed');
    const third = addPod();
    expect([
      targets.length,
      await refusalOf(send({ target: 'all', previewDigest }, ann, 'k')),
      calls(),
    ]).toEqual([2, 'preview-changed', [0, 0, 0]]);
    third.instance.status = 'offline';
    await send({ target: 'all', previewDigest, reason: 'added later' }, ann, 'k');
    expect(calls()).toEqual([1, 1, 0]);
  });

  it('goes to the one instance that was shown, although another has beaten since', async () => {
    const { preview, send, pods, timer, calls } = commander(2);
    const { previewDigest } = await preview({});
    pods[0].instance.lastSeenAt = timer.now() - 5000;
    await send({ previewDigest });
    pods[0].instance.status = 'offline';
    expect([await refusalOf(send({ previewDigest })), calls()]).toEqual(['preview-changed', [1, 0]]);
  });
});

describe('a retry', () => {
  it('reaches a lone instance that has come back on another port', async () => {
    const { send, service, pods, addPod } = commander(1);
    pods[0].onCommand(() => 500);
    const { commandId } = await send({});
    pods[0].instance.status = 'offline';
    const successor = addPod();
    expect((await service.retry({ caller: ann }, commandId)).status).toBe('succeeded');
    expect(successor.received).toHaveLength(1);
  });

  it('of a partial command goes only to the instances that it missed', async () => {
    const { send, service, ending, pods, addPod, calls } = commander(3);
    pods[0].onCommand(() => {
      pods[2].instance.status = 'offline';
      addPod();
    });
    const { commandId } = await ending(await send({ target: 'rolling' }));
    pods[2].instance.status = 'online';
    await ending(await service.retry({ caller: ann }, commandId));
    expect(calls()).toEqual([1, 1, 1, 1]);
  });
});

it.each([
  ['redis-unavailable', 'not refused'],
  ['redis-denied', 'redis-denied'],
])('a viewer who follows a command through %s gets: %s', async (code, expected) => {
  const { send, trail, store, ending } = commander(2);
  const command = await send({ target: 'rolling' });
  const changes = trail.follow(admin, command.commandId, new AbortController().signal);
  await changes.next();
  jest.spyOn(store, 'revisionOf').mockRejectedValueOnce(new Refusal('unavailable', code, 'No.'));
  expect(await refusalOf(changes.next())).toBe(expected);
  await ending(command);
});
