import { formatSize, matchesWildcard, parseSize, wildcardCovers } from '@bls/protocol';
import { csvRow, normalizeName, projectNameFault } from './index.js';

it('keeps cells that a spreadsheet would run as text', () => {
  expect(csvRow(['=1+1', ' +x', '-2', '@me', '＝1', 'a=b'])).toBe("'=1+1,' +x,'-2,'@me,'＝1,a=b\r\n");
  expect(csvRow(['say "hi"', 'a,b', 'a;=1', 'two\nlines'])).toBe(
    '"say ""hi""","a,b","a;=1","two\nlines"\r\n',
  );
});

it.each([
  ['256MB', 256 * 2 ** 20],
  ['1.5 gb', 1.5 * 2 ** 30],
  ['512Mi', 512 * 2 ** 20],
  ['100', 100],
  ['1,5GB', null],
  ['lots', null],
])('reads the size %p as %p', (text, expected) => expect(parseSize(text)).toBe(expected));

it('prints sizes as they are written', () => {
  expect([0, 1536, 2 ** 30].map(formatSize)).toEqual(['0B', '1.5KB', '1GB']);
});

it.each([
  ['orders', 'orders', true],
  ['orders', 'Orders', false],
  ['orders-*', 'orders-eu', true],
  ['*服务', '订单服务', true],
  ['a*b*c', 'a-c-b-c', true],
  ['ab*ba', 'aba', false],
  ['a.?', 'abc', false],
  ['a\\*', 'a*', true],
  ['a\\*', 'ab', false],
])('matches the pattern %p against %p: %p', (pattern, text, expected) => {
  expect(matchesWildcard(pattern, text)).toBe(expected);
});

it('takes any text as a project name, unless it is empty, too long or broken', () => {
  for (const name of ['a/b', '..', '__proto__', '😀', 'x'.repeat(200)])
    expect(projectNameFault(name)).toBeNull();
  expect([' ', 'x'.repeat(201), '\ud800'].map(projectNameFault)).toEqual([
    'is empty',
    'is longer than 200 characters',
    'is not valid Unicode',
  ]);
});

it.each([
  ['orders-*', 'orders-eu-*', true],
  ['orders-eu', 'orders-*', false],
  ['a*', 'a\\*', true],
  ['a\\*', 'a*', false],
])('says whether the pattern %p covers %p: %p', (wide, narrow, expected) => {
  expect(wildcardCovers(wide, narrow)).toBe(expected);
});

it('compares names without letter case, width, spaces or punctuation', () => {
  expect(normalizeName('Ｏrder_Service （EU）')).toBe('orderserviceeu');
});
