import { selects } from './label-selector.js';

it.each([
  [undefined, true],
  ['team=shop', true],
  ['team == shop, tier', true],
  ['team=shop,tier=db', false],
  ['team!=shop', false],
  ['zone!=a', true],
  ['tier in (db, web),team', true],
  ['tier notin (db,web)', false],
  ['!zone', true],
  ['!tier', false],
  ['origin', false],
  ['plugin', true],
])('reads the selector %s', (selector, expected) => {
  expect(selects(selector, { team: 'shop', tier: 'web', plugin: 'x' })).toBe(expected);
});
