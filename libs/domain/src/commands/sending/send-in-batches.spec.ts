import { haltsOf } from '@bls/protocol';
import { ann, bo, commander, refusalOf } from '../../testing/commands/commander.fixture.js';
import { HOUR, SECOND } from '../../time/index.js';
import { TemplateRemover } from '../audit/error-templates.js';

const ROLLING = { target: 'rolling' };
const statesOf = ({ rollout }) => rollout.batches.map(({ state }) => state);

describe('new errors', () => {
  const templatesOf = ({ rollout }) =>
    rollout.batches.map(({ newErrors }) => newErrors?.groups.map(({ template }) => template));
  const fails = (pod, message) => pod.onCommand(() => pod.log(1, 'error', { message }));

  it('are shown with the batch that they came in, and by default halt nothing', async () => {
    const { send, ending, pods } = commander(3);
    pods[2].log(1, 'error', { message: 'old' });
    ['old', 'no rate', 'no rate'].forEach((message, at) => fails(pods[at], message));
    const command = await ending(await send(ROLLING));
    expect([command.status, templatesOf(command)]).toEqual(['succeeded', [[], ['no rate'], []]]);
  });

  it.each([
    ['the project', { haltOnNewError: true }, { haltOnNewError: false }],
    ['the request', {}, { haltOnNewError: true }],
  ])('halt a rollout on their first line when %s says so', async (_, configured, rollout) => {
    const { send, ending, pods, calls } = commander(3, { rollout: configured });
    fails(pods[0], 'no rate');
    const command = await ending(await send({ ...ROLLING, rollout }));
    expect([command.rollout.halt, calls()]).toEqual([
      {
        cause: 'new-error',
        message: `A new error appeared on ${pods[0].instance.instanceId} after the command: no rate`,
        why: ['new-error', pods[0].instance.instanceId],
      },
      [1, 0, 0],
    ]);
    expect(command.finishedAt - command.createdAt).toBeLessThan(2 * SECOND);
  });

  it('leave the audit trail when the project is purged', async () => {
    const { send, ending, read, pods, errors, store, writer, timer } = commander(2, {
      rollout: { haltOnNewError: true },
    });
    fails(pods[0], 'no rate');
    const command = await ending(await send(ROLLING));
    const remover = new TemplateRemover({ store, errors, writer });
    const afterPurge = async (project, at) => {
      errors.removals.push({ project, at });
      await remover.round(new AbortController().signal);
      return read(command);
    };
    expect(await afterPurge('other', timer.now())).toEqual(command);
    expect(await afterPurge('shop', command.createdAt - 1)).toEqual(command);
    const cleaned = await afterPurge('shop', timer.now());
    expect(JSON.stringify([cleaned.rollout.halt, cleaned.events])).not.toContain('no rate');
    expect([templatesOf(cleaned)[0], cleaned.rollout.halt.message, haltsOf(cleaned)[0].reason]).toEqual([
      [''],
      'A new error appeared on pod-1 after the command.',
      'A new error appeared on pod-1 after the command.',
    ]);
  });

  it('halt a rollout with no soak', async () => {
    const { send, ending, pods } = commander(2, { rollout: { haltOnNewError: true, soak: 0 } });
    fails(pods[0], 'no rate');
    expect((await ending(await send(ROLLING))).rollout.halt.cause).toBe('new-error');
  });

  it('halt only once each, and one that came during the halt is not missed', async () => {
    const { send, ending, pods, decisions } = commander(3, {
      rollout: { haltOnNewError: true, batchSize: 1 },
    });
    for (const pod of pods) fails(pod, 'no rate');
    const { commandId } = await ending(await send(ROLLING));
    pods[0].log(1, 'error', { message: 'no room' });
    const resumed = async () => ending(await decisions.resume(ann, commandId, 'known'));
    expect((await resumed()).rollout.halt.message).toContain('no room');
    const last = await resumed();
    expect([last.rollout.state, templatesOf(last)]).toEqual(['completed', [['no rate'], ['no room'], []]]);
  });

  it.each([
    [true, 'gate-unreadable'],
    [false, undefined],
  ])(
    'are said to be unknown when they cannot be read (haltOnNewError: %s)',
    async (haltOnNewError, cause) => {
      const { send, ending, errors } = commander(2, { rollout: { haltOnNewError } });
      errors.newGroups = async () => ({ groups: [], total: 0, unknown: 'Still grouping.' });
      const { rollout } = await ending(await send(ROLLING));
      expect([rollout.halt?.cause, rollout.batches[0].newErrors.unknown]).toEqual([cause, 'Still grouping.']);
    },
  );
});

describe('the gate', () => {
  it.each([0, 2])(
    'halts a harmful rollout at its canary though instance %i was failing before',
    async (failing) => {
      const { send, ending, pods, calls } = commander(3);
      pods[failing].log(900, 'error');
      for (const pod of pods) pod.onCommand(() => pod.log(20, 'error'));
      expect([(await ending(await send(ROLLING))).rollout.halt?.cause, calls()]).toEqual([
        'errors-rose',
        [1, 0, 0],
      ]);
    },
  );

  it('does not take errors that had stopped for the usual rate', async () => {
    const { send, ending, pods, timer } = commander(2);
    for (const pod of pods) {
      pod.log(900, 'error', { time: timer.now() - 200 * SECOND });
      pod.onCommand(() => pod.log(20, 'error'));
    }
    expect((await ending(await send(ROLLING))).rollout.halt?.cause).toBe('errors-rose');
  });

  it.each([
    ['steadily, and then nothing', [5, 35, 65], 0, 'no-traffic'],
    ['steadily, and then only that it took the command', [5, 35, 65], 1, 'no-traffic'],
    ['steadily, and then less', [5, 35, 65], 10, undefined],
    ['once at its start, and then nothing', [35], 0, undefined],
  ])('judges a batch that logged %s', async (_, secondsAgo, after, cause) => {
    const { send, ending, pods, timer } = commander(2);
    for (const pod of pods) {
      for (const ago of secondsAgo) pod.log(30, 'info', { time: timer.now() - ago * SECOND });
      pod.onCommand(() => pod.log(after, 'info'));
    }
    expect((await ending(await send(ROLLING))).rollout.halt?.cause).toBe(cause);
  });

  it('passes a canary and then each batch, with one rollout in a project at a time', async () => {
    const { send, ending, pods } = commander(5, { rollout: { batchSize: 2 } });
    for (const pod of pods) pod.onCommand(() => pod.log(3, 'info'));
    const command = await send(ROLLING);
    expect(await refusalOf(send(ROLLING))).toBe('rollout-running');
    const { status, results } = await ending(command);
    const seconds = results.map(({ sentAt }) => (sentAt - command.createdAt) / SECOND);
    expect([status, seconds]).toEqual(['succeeded', [0, 30, 30, 60, 60]]);
  });

  it.each([
    ['now', 0],
    ['8 hours behind', -8 * HOUR],
    ['within the baseline', -10 * SECOND],
    ['an hour ahead', HOUR],
  ])('halts on errors that are stamped %s', async (_, skew) => {
    const { send, ending, pods, timer, calls } = commander(3);
    pods[0].onCommand(() => pods[0].log(50, 'error', { time: timer.now() + skew }));
    const { rollout } = await ending(await send(ROLLING));
    expect([rollout.halt.cause, rollout.batches[0].gate, calls()]).toMatchObject([
      'errors-rose',
      { errors: 50, expectedErrors: 0 },
      [1, 0, 0],
    ]);
  });

  it('waits for intake before it judges, and halts when intake stays behind', async () => {
    const haltAfter = async (lag) => {
      const { send, ending, pods, errors, timer } = commander(2);
      pods[0].onCommand(() => {
        errors.behind = true;
        pods[0].log(50, 'error');
        void timer.pause(lag).then(() => (errors.behind = false));
      });
      return (await ending(await send(ROLLING))).rollout.halt.cause;
    };
    expect([await haltAfter(60 * SECOND), await haltAfter(HOUR)]).toEqual(['errors-rose', 'gate-unreadable']);
  });

  it('does not blame a batch for errors that were waiting for intake before it', async () => {
    const { send, ending, pods, errors, timer } = commander(2);
    errors.behind = true;
    pods[0].log(50, 'error', { time: timer.now() - HOUR });
    void timer.pause(10 * SECOND).then(() => (errors.behind = false));
    expect((await ending(await send(ROLLING))).status).toBe('succeeded');
  });

  it('halts when it does not know where the log stood as the batch began', async () => {
    const { send, ending, pods, errors, calls } = commander(2);
    errors.down = true;
    pods[0].onCommand(() => void (errors.down = false));
    expect([(await ending(await send(ROLLING))).rollout.halt.cause, calls()]).toEqual([
      'gate-unreadable',
      [1, 0],
    ]);
  });

  it.each([
    ['target-failed', () => 500],
    ['no-heartbeat', ({ pods, timer }) => void (pods[0].instance.lastSeenAt = timer.now())],
    ['no-traffic', ({ pods }) => pods[1].log(9, 'info')],
    ['gate-unreadable', ({ directory }) => void (directory.down = true)],
  ])('halts with %s', async (cause, effect) => {
    const world = commander(2, { rollout: { requireTraffic: true } });
    world.pods[0].onCommand(() => effect(world));
    expect([(await world.ending(await world.send(ROLLING))).rollout.halt.cause, world.calls()]).toEqual([
      cause,
      [1, 0],
    ]);
  });

  it('takes the next target as its canary when the first has gone', async () => {
    const { send, ending, pods, errors, timer, calls } = commander(4, { rollout: { batchSize: 3 } });
    errors.behind = true;
    const command = await send(ROLLING);
    pods[0].instance.status = 'offline';
    pods[1].onCommand(() => 500);
    await timer.pause(SECOND);
    errors.behind = false;
    expect([(await ending(command)).reach.left, calls()]).toEqual([['pod-1'], [0, 1, 0, 0]]);
  });
});

describe('a person', () => {
  it.each(['resume', 'cancel'])('still sees why it halted after a %s', async (action) => {
    const { send, ending, decisions, pods, calls } = commander(2);
    pods[0].onCommand(() => pods[0].log(50, 'error'));
    const halted = await ending(await send(ROLLING));
    expect(decisions.withActions(bo, halted).actions).toEqual(['cancel', 'resume']);
    expect(await refusalOf(decisions.resume(bo, halted.commandId, ' '))).toBe('invalid-request');
    const ended = await ending(await decisions[action](bo, halted.commandId, 'looked at it'));
    expect(haltsOf(ended)).toMatchObject([{ cause: 'errors-rose', reason: halted.rollout.halt.message }]);
    expect(calls()).toEqual([1, action === 'resume' ? 1 : 0]);
    expect(await refusalOf(decisions.resume(bo, halted.commandId, 'again'))).toBe('not-halted');
  });

  it('cancels from another replica, and the canary that ran is not called unsent', async () => {
    const { send, replica, recovery, dispatcher, timer, read, calls } = commander(2);
    const command = await send(ROLLING);
    await timer.pause(SECOND);
    await replica().decisions.cancel(ann, command.commandId);
    await recovery.round();
    await timer.pause(SECOND);
    expect([statesOf(await read(command)), calls(), dispatcher.running]).toEqual([
      ['cancelled', 'skipped'],
      [1, 0],
      0,
    ]);
  });
});

describe('a replica', () => {
  it.each([
    ['hands its rollout over when it stops', {}, 'completed', [1, 1]],
    ['halts it when it cannot sign the hand-over', { sign: () => null }, 'halted', [1, 0]],
  ])('%s', async (_, changes, state, expected) => {
    const { replica, recovery, ending, ids, timer, calls } = commander(2);
    const stopping = replica({ ids: { ...ids, ...changes } });
    const command = await stopping.send(ROLLING);
    await timer.pause(SECOND);
    await stopping.dispatcher.stop();
    await recovery.round();
    expect([(await ending(command)).rollout.state, calls()]).toEqual([state, expected]);
  });

  it('that cannot sign takes over no hand-over, not even one with no seal', async () => {
    const { replica, store, writer, ending, ids, timer, calls } = commander(2);
    const stopping = replica();
    const command = await stopping.send(ROLLING);
    await timer.pause(SECOND);
    await stopping.dispatcher.stop();
    const handOver = { at: timer.now(), seal: null };
    await writer.update(await store.read(command.commandId), (record) => ({ ...record, handOver }));
    const { recovery } = replica({ ids: { ...ids, sign: () => null } });
    for (let round = 0; round < 3; round++) await recovery.round();
    expect([(await ending(command)).rollout.state, calls()]).toEqual(['halted', [1, 0]]);
  });

  it.each(['all', 'rolling'])(
    'that is lost while it sends to %s leaves an unknown, which is never sent again',
    async (target) => {
      const { replica, recovery, decisions, ending, pods, timer, read, calls } = commander(2);
      pods[0].answer = () => new Promise(() => {});
      const command = await replica().send({ target });
      await timer.pause(10 * SECOND);
      for (let round = 0; round < 3; round++) await recovery.round();
      expect(await read(command)).toMatchObject({
        status: 'unknown',
        results: [{ outcome: 'commander-lost' }, {}],
      });
      if (target === 'rolling') await ending(await decisions.resume(bo, command.commandId, 'checked'));
      expect(calls()).toEqual([1, 1]);
    },
  );
});
