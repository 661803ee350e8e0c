import { matchesWildcard } from './wildcard.js';

it.each([
  ['*', '订单服务', true],
  ['shop', 'shop-eu', false],
  ['shop-*', 'shop-', true],
  ['*-eu', 'shop-eu-2', false],
  ['a*b*c', 'a-b-b-c', true],
  ['ab*ba', 'aba', false],
  ['a\\*', 'a*', true],
  ['a\\*', 'ab', false],
  ['a.c', 'abc', false],
])('%s against %s is %s', (pattern, name, matches) => {
  expect(matchesWildcard(pattern, name)).toBe(matches);
});
