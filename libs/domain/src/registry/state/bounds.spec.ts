import { DAY } from '../../time/index.js';
import { historyOf, recordEvents, recordStatus } from '../history/history.js';
import { recordRejection } from '../intake/rejections.js';
import { RegistryState } from './registry-state.js';

it('keeps the newest 500 status changes and 100 events of a project', () => {
  const state = new RegistryState();
  for (let at = 1; at <= 600; at++) {
    recordStatus(state, 'shop', at, at % 2 ? 'online' : 'offline');
    recordEvents(state, 'shop', [{ at }]);
  }
  const { changes, events } = historyOf(state, 'shop');
  expect([changes.length, changes[0][0], events.length, events[0].at]).toEqual([500, 101, 100, 501]);
});

it('keeps of the changes before the last 30 days only the one that they began with', () => {
  const state = new RegistryState();
  for (const day of [1, 2, 20, 40]) recordStatus(state, 'shop', day * DAY, 'online');
  expect(historyOf(state, 'shop').changes.map(([at]) => at / DAY)).toEqual([2, 20, 40]);
});

it('samples the newest 50 rejected entries, five of a kind, and counts them all', () => {
  const state = new RegistryState();
  for (let n = 0; n < 60; n++) recordRejection(state, { entry: `rare ${n}`, reason: `reason ${n}` });
  for (let n = 0; n < 60; n++) recordRejection(state, { entry: `common ${n}`, reason: 'not JSON' });
  const { count, samples } = state.read('rejections');
  const common = samples.filter(({ reason }) => reason === 'not JSON').map(({ entry }) => entry);
  expect([count, samples.length, common]).toEqual([120, 50, [59, 58, 57, 56, 55].map((n) => `common ${n}`)]);
});
