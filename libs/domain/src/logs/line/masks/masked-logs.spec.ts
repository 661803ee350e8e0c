import { admin, line } from '../../../testing/logs/logs.fixture.js';
import { personalData } from '../../../testing/logs/personal-data.fixture.js';
import {
  EVENTS_WITH_SECRETS,
  MASK_SETTINGS,
  SECRETS,
  secretsIn,
} from '../../../testing/logs/secrets.fixture.js';
import { operations } from '../../../testing/records/records.fixture.js';
import { Reindexer } from '../../index.js';

const ENTRIES = [...EVENTS_WITH_SECRETS.flat(), line('last')];

async function expectNoWayOut(logs) {
  const lines = await logs.all('shop');
  expect(lines).toHaveLength(EVENTS_WITH_SECRETS.length + 1);
  const answers = [
    lines,
    String(await logs.exported('shop')),
    String(await logs.exported('shop', 'csv')),
    await logs.queries.context(admin, {
      project: 'shop',
      position: lines[20].position,
      before: 50,
      after: 50,
    }),
    await logs.counter.fields(admin, { project: ['shop'], top: 10 }),
    await logs.aggregate({ by: ['password', 'phone'], stat: ['max(phone)'] }),
    await logs.records.page(['shop'], 'u1'),
  ];
  expect(secretsIn(JSON.stringify(answers))).toEqual([]);

  const guesses = [
    ...Object.values(SECRETS).map((secret) => `"${secret}"`),
    'password:hunter*',
    'phone:>1',
    '/hunter\\d/',
  ];
  for (const query of guesses) expect([query, await logs.messages('shop', { query })]).toEqual([query, []]);
  expect(await logs.all('shop', { query: `NOT ${SECRETS.phone}` })).toHaveLength(lines.length);
  expect(await logs.all('shop', { q: 'masked' })).toHaveLength(EVENTS_WITH_SECRETS.length);
}

it('stores no masked value in indexed mode', async () => {
  const logs = personalData();
  logs.setMasks(MASK_SETTINGS);
  await logs.push('shop', ENTRIES);
  await logs.records.post('shop', {
    userId: 'u1',
    operation: 'call',
    id: SECRETS.phone,
    password: SECRETS.password,
  });
  await expectNoWayOut(logs);
  expect(secretsIn(await logs.storedText())).toEqual([]);
});

it('masks a list on every way out, and leaves the list as it is', async () => {
  const logs = personalData({ storage: 'list' });
  logs.setMasks(MASK_SETTINGS);
  const tail = await logs.tail({ project: ['shop'] });
  await logs.producer.push('shop', 'rpush', ENTRIES);
  await expectNoWayOut(logs);
  const followed = [...(await tail.poll()), ...(await tail.poll())];
  expect([followed.at(-1), secretsIn(JSON.stringify(tail.events))]).toEqual(['last', []]);
  expect(await logs.producer.listed('shop', 'rpush')).toEqual(ENTRIES);
});

it('masks lines and records that were stored before the rule, also once they are indexed again', async () => {
  const logs = personalData();
  await logs.push('shop', ENTRIES);
  expect(await logs.messages('shop', { q: SECRETS.password })).not.toEqual([]);
  logs.setMasks(MASK_SETTINGS);
  await expectNoWayOut(logs);
  await new Reindexer(logs).run();
  await expectNoWayOut(logs);
});

it.each([[{ maskFields: ['userId'] }], [{ maskText: ['phone-cn'] }]])(
  'keeps users apart, and finds and erases them, under %j',
  async (settings) => {
    const logs = personalData();
    const did = (userId, operation, startTime) => line('did', { userId, operation, startTime });
    await logs.push('shop', [did('13900000001', 'before', 1e12)]);
    logs.setMasks(settings);
    await logs.push('shop', [did('13900000001', 'after', 1.1e12), did(13900000002, 'other', 1e12)]);
    await logs.records.post('shop', { userId: '13900000002', operation: 'posted' });

    expect(await logs.storedText()).not.toContain('13900000002');
    expect(operations(await logs.records.page(['shop'], '13900000001'))).toEqual(['after', 'before']);
    const second = await logs.records.page(['shop'], '13900000001', { pageIndex: 2, pageSize: 1 });
    expect([operations(second), second.total]).toEqual([['before'], 2]);
    expect((await logs.records.page(['shop'], '[masked]')).total).toBe(0);

    logs.setMasks({});
    expect((await logs.records.service.erase(admin, undefined, '13900000001')).erased).toBe(2);
    expect(operations(await logs.records.page(['shop'], '13900000002'))).toEqual(['posted', 'other']);
  },
);
