import { isTimeZone, parseInstant } from './index.js';

const read = (value, zone?) => {
  const instant = parseInstant(value, zone);
  return instant === null ? null : new Date(instant).toISOString();
};

it.each([
  '2026-03-01T08:15:30.123Z',
  '2026-03-01t08:15:30.123z',
  ' 2026-03-01 08:15:30,123 ',
  '2026-03-01T16:15:30.123+08:00',
  '2026-03-01 16:15:30.123 +0800',
  '2026-03-01 16:15:30.123456 +0800 CST',
  '2026-03-01T16:15:30.123+08:00[Asia/Shanghai]',
  '2026-03-01T03:15:30.123000789-05',
  '2026/3/1 8:15:30.123',
  '2026.03.01 08:15:30.123 UTC',
  '2026年3月1日 08:15:30.123',
  '20260301T081530.123Z',
  '01/Mar/2026:08:15:30.123 +0000',
  'Sun, 01 Mar 2026 08:15:30.123 GMT',
  'March 1, 2026 8:15:30.123 AM',
  'Sun Mar 01 2026 16:15:30.123 GMT+0800 (China Standard Time)',
  1772352930123,
  1772352930.123,
  1772352930123456,
  '1772352930123456789',
  '1772352930123.4375',
])('reads %p as the same instant', (value) => {
  expect(read(value)).toBe('2026-03-01T08:15:30.123Z');
});

it.each([
  '01/02/2026',
  '2026-02-30',
  '2026-13-01',
  '2026-03-01 25:00',
  '2026-03-01 08:15 CST',
  'yesterday',
  '',
  '20260301',
  -1,
  NaN,
  null,
  {},
])('does not guess at %p', (value) => expect(read(value)).toBeNull());

it.each([
  ['2026-03-01 16:15:30', 'Asia/Shanghai', '2026-03-01T08:15:30.000Z'],
  ['2026-03-01 16:15:30', '+08:00', '2026-03-01T08:15:30.000Z'],
  ['2026-03-01 16:15:30Z', 'Asia/Shanghai', '2026-03-01T16:15:30.000Z'],
  ['2026-03-29 01:59:00', 'Europe/Berlin', '2026-03-29T00:59:00.000Z'],
  ['2026-03-29 03:00:00', 'Europe/Berlin', '2026-03-29T01:00:00.000Z'],
  ['2026-10-25 02:30:00', 'Europe/Berlin', '2026-10-25T00:30:00.000Z'],
  ['2026-10-25 03:00:00', 'Europe/Berlin', '2026-10-25T02:00:00.000Z'],
])('reads %s in %s', (value, zone, expected) => expect(read(value, zone)).toBe(expected));

it('tells time zones from other words', () => {
  expect(['utc', 'asia/shanghai', 'GMT+8', 'Mars/Olympus', '+25:00'].map(isTimeZone)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
