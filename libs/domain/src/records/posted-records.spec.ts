import { readPostedRecords } from './posted-records.js';

const ARRIVAL = Date.parse('2026-03-02T00:00:00Z');
const read = (body) =>
  readPostedRecords(typeof body === 'string' ? body : JSON.stringify(body), 'UTC', ARRIVAL);
const pay = { userId: 'u1', operation: 'pay' };
const stored = { ...pay, status: '', result: '', startTime: ARRIVAL, cut: false };

it.each([
  ['an array', JSON.stringify([pay, pay])],
  ['an indented array', JSON.stringify([pay, pay], null, 2)],
  ['one a line', `${JSON.stringify(pay)}\n${JSON.stringify(pay)}`],
  ['Windows line ends and blank lines', `\r\n${JSON.stringify(pay)}\r\n\r\n${JSON.stringify(pay)}\r\n`],
])('reads %s', (_, body) => {
  expect(read(body)).toEqual([stored, stored]);
});

it('reads one record, also over several lines', () => {
  expect(read(pay)).toEqual([stored]);
  expect(read(JSON.stringify(pay, null, 2))).toEqual([stored]);
});

it.each([
  [[pay, { operation: 'pay' }], /Record 2: userId must be/],
  [[null], /Record 1: userId must be/],
  [{ userId: 'u1' }, /operation must be given/],
  [{ ...pay, startTime: '01/02/2026' }, /startTime must be a time with the year first/],
  [{ ...pay, result: 'x'.repeat(2001) }, /result must be at most 2000 characters/],
  [`${JSON.stringify(pay)}\n\n{"userId":`, /Line 3 is not valid JSON/],
  [' \n', /holds no record/],
  [Array(1001).fill(pay), /1001 records, and the limit is 1000/],
])('refuses the whole body, and names the cause (%#)', (body, cause) => {
  expect(() => read(body)).toThrow(cause);
});
