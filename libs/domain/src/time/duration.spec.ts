import { describeDuration, parseDuration } from './index.js';

it.each([
  ['30s', 30_000],
  [' 7D ', 604_800_000],
  ['1h30m', 5_400_000],
  ['1.5 hours', 5_400_000],
  ['250ms', 250],
  ['0', 0],
  ['30', null],
  ['3 months', null],
  ['-5s', null],
  ['5s later', null],
  ['', null],
])('reads the duration %p as %p', (text, expected) => expect(parseDuration(text)).toBe(expected));

it('describes a length of time in either language', () => {
  expect([400, 45_000, 240_000, 3 * 86_400_000].map((length) => describeDuration(length))).toEqual([
    '400 ms',
    '45 s',
    '4 min',
    '3 days',
  ]);
  expect(describeDuration(240_000, 'zh')).toBe('4 分钟');
});
