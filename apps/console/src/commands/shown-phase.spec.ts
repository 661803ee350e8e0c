import { shownPhase } from '@bls/protocol';
import { shownBatchState, unansweredCount } from './shown-phase.js';

const answered = { status: 'succeeded', httpStatus: 200, instances: ['a'], batch: 0 };
const skipped = { status: 'skipped', httpStatus: null, instances: ['b'], batch: 1 };
const silent = { status: 'unknown', httpStatus: null, instances: ['c'], batch: 0 };
const command = (fields) => ({
  kind: 'command',
  status: 'succeeded',
  target: 'rolling',
  results: [answered],
  reach: { joined: [] },
  ...fields,
});
const sharedUrl = [{ ...answered, instances: ['a', 'b', 'c'] }];

it.each([
  ['succeeded', 'every instance answered', {}],
  ['partial', 'an instance left before its turn', { results: [answered, skipped] }],
  ['partial', 'instances share a URL', { results: sharedUrl }],
  ['partial', 'an instance came online meanwhile', { reach: { joined: ['d'] } }],
  ['succeeded', 'only one instance was asked for', { target: 'one', results: sharedUrl }],
  ['halted', 'a rollout waits for a person', { status: 'failed', rollout: { state: 'halted' } }],
  ['rejected', 'an approver said no', { status: 'cancelled', approval: { state: 'rejected' } }],
  ['cancelled', 'its sender took it back', { status: 'cancelled', approval: { state: 'cancelled' } }],
])('shows %s when %s', (phase, _when, fields) => {
  expect(shownPhase(command(fields))).toBe(phase);
});

it.each(['skipped', 'cancelled'])('never calls a batch that ran "not sent", though stored as %s', (state) => {
  for (const canary of [answered, silent]) {
    const cancelled = command({ results: [canary, skipped] });
    expect([0, 1].map((index) => shownBatchState(cancelled, { state }, index))).toEqual([
      'unchecked',
      'skipped',
    ]);
  }
});

it('counts the targets that were sent the command and gave no answer', () => {
  expect(unansweredCount(command({ results: [answered, skipped, silent] }))).toBe(1);
});
