import { RegistryState } from '../../registry/index.js';
import { deliveriesIn, enqueue } from './outbox.js';

it('abandons the oldest alert when more than 100 wait for a channel', () => {
  const state = new RegistryState();
  for (let at = 1; at <= 101; at++)
    enqueue(state, `${at}`, 'chat', { kind: 'offline', at, projects: ['shop'] });
  expect(deliveriesIn(state).map((delivery) => delivery.state)).toEqual([
    'abandoned',
    ...Array(100).fill('pending'),
  ]);
});
