import { registryWithLogs } from '../../testing/registry/log-alerts.fixture.js';
import { admin } from '../../testing/registry/registry.fixture.js';
import { SECOND } from '../../time/index.js';

const states = ({ rules }) => rules.statuses().map(({ state, reason }) => reason ?? state);

describe('alertOnNewError', () => {
  it('announces a new error once, after the command before it, and none from before it was turned on', async () => {
    const { newError, rounds, messages, command, registry } = await registryWithLogs({
      shop: { onNewError: true },
    });
    newError('shop', 'old');
    await registry.pass(SECOND);
    await rounds();
    command('shop');
    await registry.pass(40 * SECOND);
    newError('shop', 'pool empty');
    await rounds(4);
    expect(messages()).toMatchObject([
      {
        title: 'shop has a new error',
        text: 'pool empty 17 (first on pod-1)\nFirst seen 40 s after the command /resize 0',
        link: expect.stringContaining('https://console.test/errors?project=shop&errorGroup=id1&from='),
      },
    ]);
  });

  it('makes one message of a storm, and few of one that does not end', async () => {
    const { newError, rounds, registry } = await registryWithLogs({ shop: { onNewError: true } });
    const storm = async () => Array.from({ length: 100 }, () => newError('shop', 'odd'));
    await rounds();
    await rounds(3, storm);
    await rounds(3);
    expect(registry.titles()).toEqual(['shop has 300 new errors']);
    await rounds(60, storm);
    expect(registry.titles()).toHaveLength(2);
  });

  it('goes on from the end of the log when its position is lost', async () => {
    const world = await registryWithLogs({ shop: { onNewError: true } });
    await world.rounds();
    world.newError('shop', 'trimmed away');
    const { newErrors } = world.sources;
    const lost = { groups: [], total: 0, unknown: 'The list was trimmed.', position: '1' };
    world.sources.newErrors = async (project, since, limit) =>
      since.after === '1'
        ? newErrors(project, since, limit)
        : since.after
          ? [lost]
          : [{ ...lost, unknown: undefined }];
    await world.rounds();
    expect(states(world)).toEqual(['The list was trimmed.']);
    world.newError('shop', 'later');
    await world.rounds(2);
    expect(world.messages().map(({ text }) => text)).toEqual(['later 17 (first on pod-1)']);
  });

  it('announces the errors that are left in a round whose position is lost, and none twice', async () => {
    const world = await registryWithLogs({ shop: { onNewError: true } });
    await world.rounds();
    world.newError('shop', 'earlier');
    await world.rounds(3);
    world.newError('shop', 'kept');
    const { newErrors } = world.sources;
    const lost = { groups: [], total: 0, unknown: 'The list was trimmed.', position: '2' };
    world.sources.newErrors = async (project, since, limit) =>
      since.after === '1' ? [lost] : newErrors(project, since, limit);
    await world.rounds(3);
    expect(world.messages().map(({ text }) => text)).toEqual([
      'earlier 17 (first on pod-1)',
      'kept 17 (first on pod-1)',
    ]);
  });

  it('loses no error while the logs service is down, and drops those of a silence', async () => {
    const world = await registryWithLogs({ shop: { onNewError: true } });
    world.down.add('logs');
    await world.rounds();
    world.newError('shop', 'unseen');
    await world.rounds(2);
    expect(states(world)).toEqual(['The logs service gave no answer']);
    world.down.clear();
    await world.log('shop', 1, 'served');
    await world.rounds();
    await world.registry.actions.silence(admin, 'shop', 20 * SECOND);
    world.newError('shop', 'silenced');
    await world.rounds(4);
    expect(world.messages().map(({ text }) => text)).toEqual(['unseen 17 (first on pod-1)']);
  });
});
