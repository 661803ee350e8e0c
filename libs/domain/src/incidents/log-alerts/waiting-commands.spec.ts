import { registryWithLogs } from '../../testing/registry/log-alerts.fixture.js';
import { DAY } from '../../time/index.js';

describe('a command that waits for a person', () => {
  it('is announced once, and again when it halts again', async () => {
    const { command, rounds, messages, clock } = await registryWithLogs();
    const halt = () => ({ type: 'halted', at: clock.time });
    command('shop', { status: 'pending_approval', reason: 'planned' });
    command('shop', { rollout: { state: 'halted' }, events: [{ type: 'halted', at: clock.time - 2 * DAY }] });
    const rollout = command('shop', {
      rollout: { state: 'halted', halt: { message: 'Errors rose.' } },
      events: [halt()],
    });
    await rounds(3);
    rollout.events.push(halt());
    await rounds(2);
    const halted = [
      'shop: the rollout of /resize 0 halted',
      'Errors rose.\nRequested by ops',
      'https://console.test/commands?id=c2',
    ];
    expect(messages().map(({ title, text, link }) => [title, text, link])).toEqual([
      ['shop: /resize 0 needs approval', 'planned\nRequested by ops', 'https://console.test/commands?id=c0'],
      halted,
      halted,
    ]);
  });

  it('is not asked for unless a channel names its kind, and fails the round when the commander is down', async () => {
    const { command, rounds, messages, down, registry } = await registryWithLogs(
      {},
      { channel: { kinds: ['log-firing'] } },
    );
    command('shop', { status: 'pending_approval' });
    down.add('commander');
    await rounds();
    expect(messages()).toEqual([]);
    registry.channels[0].kinds.push('approval-needed');
    await expect(rounds()).rejects.toThrow('The commander service gave no answer');
  });
});
