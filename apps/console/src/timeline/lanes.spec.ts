import { deliveriesOf } from '@bls/protocol';
import { HOUR, MINUTE } from '@bls/protocol';
import { instancePeriods } from './instance-periods.js';

const WHOLE = { from: 0, to: HOUR };
const answered = (minute) => ({
  sentAt: minute * MINUTE,
  instances: ['a'],
  status: 'succeeded',
  httpStatus: 200,
});
const command = (...results) => ({ createdAt: 0, events: [], results });
const outage = (from, to) => [
  { kind: 'instance-silent', instanceId: 'a', at: from * MINUTE },
  { kind: 'status', status: 'offline', previous: 'online', at: from * MINUTE },
  { kind: 'instance-returned', instanceId: 'a', at: to * MINUTE },
  { kind: 'status', status: 'online', previous: 'offline', at: to * MINUTE },
];

it('marks a command as received only where the target answered', () => {
  const results = [
    { ...answered(1), status: 'failed', httpStatus: 500 },
    { ...answered(2), status: 'unknown', httpStatus: null },
    { ...answered(3), status: 'failed', httpStatus: null },
    { instances: ['b'], status: 'skipped', httpStatus: null },
  ];
  expect(deliveriesOf(command(...results)).map((delivery) => delivery.answered)).toEqual([true, false]);
});

it('draws an instance as silent until it returns, and a replaced one for five minutes', () => {
  const events = [...outage(10, 20), { kind: 'instance-silent', instanceId: 'gone', at: 30 * MINUTE }];
  const silences = instancePeriods(WHOLE, events, [
    { instanceId: 'a', status: 'online', firstSeenAt: 0 },
  ]).map(({ periods }) =>
    periods.filter(({ state }) => state === 'silent').map(({ from, to }) => [from / MINUTE, to / MINUTE]),
  );
  expect(silences).toEqual([[[10, 20]], [[30, 35]]]);
});
