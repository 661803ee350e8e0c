import { HOUR, MINUTE, SECOND } from '../../time/index.js';
import { caveatsOf, latestIncident } from './incidents.js';
import { timelineEntries } from './timeline-entries.js';

const WHOLE = { from: 0, to: HOUR };
const OFFLINE_AFTER = 30 * SECOND;
const entriesOf = (facts, view = WHOLE) =>
  timelineEntries(view, {
    events: [],
    commands: [],
    deploys: [],
    newErrors: [],
    ruleChanges: [],
    isFiring: () => false,
    surges: [],
    surgesEndedBy: HOUR,
    instanceIds: ['a', 'b'],
    offlineAfter: OFFLINE_AFTER,
    now: HOUR,
    ...facts,
  });
const incidentOf = (facts, view = WHOLE) =>
  latestIncident(entriesOf(facts, view), view).map(
    ({ kind, status, at }) => `${status ?? kind} ${at / MINUTE}`,
  );

const answered = (minute) => ({
  sentAt: minute * MINUTE,
  instances: ['a'],
  status: 'succeeded',
  httpStatus: 200,
});
const command = (...results) => ({ createdAt: 0, events: [], results, reach: {} });
const surge = (from, to) => ({ from: from * MINUTE, to: to * MINUTE, startKnown: true });
const outage = (from, to) => [
  { kind: 'instance-silent', instanceId: 'a', at: from * MINUTE },
  { kind: 'status', status: 'offline', previous: 'online', at: from * MINUTE },
  { kind: 'instance-returned', instanceId: 'a', at: to * MINUTE },
  { kind: 'status', status: 'online', previous: 'offline', at: to * MINUTE },
];

describe('the latest incident', () => {
  it('runs from the command before it to the recovery', () => {
    expect(incidentOf({ commands: [command(answered(10))], surges: [surge(11, 14)] })).toEqual([
      'command 10',
      'error-surge 11',
      'error-surge-ended 14',
    ]);
  });

  it('keeps its true start and its command in a view that lies inside it', () => {
    const inside = { from: 12 * MINUTE, to: 13 * MINUTE };
    const facts = { commands: [command(answered(10))], surges: [surge(11, 14)] };
    expect(incidentOf(facts, inside)).toEqual(['command 10', 'error-surge 11']);
    expect(incidentOf({ events: outage(5, 20) }, inside)).toEqual(['instance-silent 5', 'offline 5']);
  });

  it('shows no recovery while one of its problems goes on', () => {
    const events = outage(12, 99).slice(0, 2);
    expect(incidentOf({ events, surges: [surge(13, 14)] })).toEqual([
      'instance-silent 12',
      'offline 12',
      'error-surge 13',
    ]);
  });

  it('is a new one when a command came after the last had ended', () => {
    const facts = { commands: [command(answered(16))], surges: [surge(11, 14), surge(17, 18)] };
    expect(incidentOf(facts)).toEqual(['command 16', 'error-surge 17', 'error-surge-ended 18']);
  });

  it('does not follow from a command that reached no target', () => {
    const refused = { ...answered(10), status: 'failed', httpStatus: null };
    expect(incidentOf({ commands: [command(refused)], surges: [surge(11, 14)] })[0]).toBe('error-surge 11');
  });

  it('is not the moment in which the instances of a new project start one by one', () => {
    const start = (seconds) => [
      { kind: 'status', status: 'degraded', previous: null, at: MINUTE },
      { kind: 'status', status: 'online', previous: 'degraded', at: MINUTE + seconds * SECOND },
    ];
    expect(incidentOf({ events: start(1) })).toEqual([]);
    expect(incidentOf({ events: start(60) })).toEqual(['degraded 1', 'online 2']);
  });

  it('is not a restart of the console, but is an outage that outlasts one', () => {
    const restart = { kind: 'blind', at: 10 * MINUTE, until: 20 * MINUTE };
    expect(incidentOf({ events: [restart, ...outage(20, 20.25)] })).toEqual([]);
    expect(incidentOf({ events: [restart, ...outage(9.9, 20.1)] })).toEqual([]);
    expect(incidentOf({ events: [restart, ...outage(20, 25)] })).toContain('offline 20');
    expect(incidentOf({ events: [restart, ...outage(30, 30.25)] })).toContain('offline 30');
  });
});

it('keeps a surge between the command that it follows and now, and gives each halt its own cause', () => {
  const events = ['errors-rose', 'no-heartbeat'].map((cause, n) => ({
    type: 'halted',
    cause,
    at: 51 * MINUTE + n,
  }));
  const facts = { commands: [{ ...command(answered(50)), events }], surges: [surge(49.99, 61)] };
  expect(entriesOf(facts).slice(1)).toMatchObject([
    { kind: 'error-surge', from: 50 * MINUTE, to: HOUR, until: null },
    { cause: 'errors-rose' },
    { cause: 'no-heartbeat' },
  ]);
});

it('blames a resumed rollout on its own batch, and not on the command that came between', () => {
  const batch = (number, minute) => ({ ...answered(minute), batch: number });
  const event = (type, minute) => ({ type, at: minute * MINUTE, by: 'ops' });
  const rollout = {
    ...command(batch(0, 10), batch(1, 40), { batch: 2, status: 'skipped', httpStatus: null }),
    apiName: '/harm',
    events: [
      event('approved', 10),
      event('halted', 13),
      event('resumed', 40),
      event('halted', 43),
      event('cancelled', 50),
    ],
  };
  const facts = {
    commands: [rollout, { ...command(answered(12), answered(30)), apiName: '/recover' }],
    surges: [surge(11, 13), surge(41, 44)],
  };
  const name = (entry) =>
    [entry.decision ?? entry.kind, entry.apiName, entry.batch].filter((part) => part !== undefined).join(' ');
  expect(
    entriesOf(facts).map((entry) => name(entry) + (entry.after ? ` < ${name(entry.after)}` : '')),
  ).toEqual([
    'approved /harm',
    'command /harm 0',
    'error-surge < command /harm 0',
    'command /recover',
    'rollout-halted /harm < command /harm 0',
    'error-surge-ended < command /recover',
    'resumed /harm',
    'command /harm 1',
    'error-surge < command /harm 1',
    'rollout-halted /harm < command /harm 1',
    'error-surge-ended < command /harm 1',
    'cancelled /harm',
  ]);
  expect(incidentOf(facts)).toEqual([
    'command 40',
    'error-surge 41',
    'rollout-halted 43',
    'error-surge-ended 44',
  ]);
});

it('shows each instance at the time when it went silent', () => {
  const events = [0, 1, 12].map((second, n) => ({
    kind: 'instance-silent',
    instanceId: `i${n}`,
    at: second * SECOND,
  }));
  expect(entriesOf({ events })).toMatchObject([
    { at: 0, instances: ['i0', 'i1'] },
    { at: 12 * SECOND, instances: ['i2'] },
  ]);
});

it('lists a rollout in a view that holds only a later batch, and groups instances that change together', () => {
  const events = ['a', 'b'].map((instanceId, n) => ({
    kind: 'instance-appeared',
    instanceId,
    at: 20 * MINUTE + n,
  }));
  const view = { from: 19 * MINUTE, to: 21 * MINUTE };
  expect(entriesOf({ events, commands: [command(answered(10), answered(20))] }, view)).toMatchObject([
    { kind: 'command', at: 10 * MINUTE },
    { kind: 'instance-appeared', instances: ['a', 'b'] },
  ]);
});

describe('a view with no incident', () => {
  const counts = (error, total) => ({ total, buckets: [{ error }] });
  const during = (status, to = HOUR) => [
    { from: 0, to, status },
    { from: to, to: HOUR, status: 'online' },
  ];
  const well = {
    statuses: during('online'),
    offlineAfter: OFFLINE_AFTER,
    histogram: counts(0, 9),
    storedSince: 0,
    waiting: 0,
  };

  it('has no caveat when it was online throughout, and logged lines but no error', () => {
    expect(caveatsOf(WHOLE, well)).toEqual([]);
  });

  it.each([
    [{ histogram: counts(900, 1000) }, { kind: 'errors', errors: 900, lines: 1000 }],
    [{ histogram: counts(0, 0) }, { kind: 'no-lines' }],
    [{ statuses: during('offline') }, { kind: 'down', status: 'offline' }],
    [{ statuses: during('unknown', MINUTE) }, { kind: 'status-unknown', length: MINUTE }],
    [{ statuses: during('offline', SECOND) }, { kind: 'status-unknown', length: SECOND }],
    [{ statuses: undefined }, { kind: 'no-heartbeat' }],
    [{ waiting: 7 }, { kind: 'lines-waiting', lines: 7 }],
    [{ storedSince: MINUTE }, { kind: 'lines-removed', before: MINUTE }],
  ])('is not called free of problems: %#', (changes, caveat) => {
    expect(caveatsOf(WHOLE, { ...well, ...changes })).toEqual([caveat]);
  });
});
