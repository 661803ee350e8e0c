import fc from 'fast-check';
import { fuzz } from '../../../../test/support/fuzz.js';
import { PERMISSIONS, ROLES } from '@bls/protocol';
import { withdrawUnnamed, applyWithdrawals, may } from './index.js';

const entry = (role, projects = ['*'], more = {}) => ({ hash: 'h', role: [role].flat(), projects, ...more });
const remaining = (before, after) => applyWithdrawals({ tokens: before }, { tokens: after }).tokens;

it.each([
  ['is removed', [entry('admin')], [], []],
  ['gets a lower role', [entry('admin')], [entry('viewer')], [entry('viewer')]],
  ['gets a higher role', [entry('viewer')], [entry('admin')], [entry('viewer')]],
  [
    'gets a narrower pattern',
    [entry('viewer', ['a*'])],
    [entry('viewer', ['ab*'])],
    [entry('viewer', ['ab*'])],
  ],
  [
    'swaps one project',
    [entry('viewer', ['a', 'b'])],
    [entry('viewer', ['b', 'c'])],
    [entry('viewer', ['b'])],
  ],
  ['loses one of two roles', [entry(['viewer', 'support'])], [entry('support')], [entry('support')]],
  ['is removed, and is also a producer', [entry(['viewer', 'producer'])], [], [entry('producer')]],
  ['is a producer with fewer projects', [entry('producer')], [entry('producer', ['a'])], [entry('producer')]],
])('when a token %s', (_change, before, after, expected) => {
  expect(remaining(before, after)).toEqual(expected);
});

it("takes the earlier expiry for a person, and keeps a producer's", () => {
  const until = (role, expires) => [entry(role, ['*'], { expires })];
  expect(remaining(until('viewer'), until('viewer', 5))).toEqual(until('viewer', 5));
  expect(remaining(until('viewer', 5), until('viewer'))).toEqual(until('viewer', 5));
  const both = ['viewer', 'producer'];
  expect(remaining(until(both, 9), until(both, 5))).toEqual(until('producer', 9));
});

describe('single sign-on', () => {
  const [sre, dev] = ['sre', 'dev'].map((group) => ({ group, role: ['operator'], projects: ['*'] }));
  const oidc = { issuer: 'one', audience: ['console'], groupsClaim: 'groups', groups: [sre, dev] };

  it.each([
    ['a group is removed', { ...oidc, groups: [dev] }, [dev]],
    ['an audience is added', { ...oidc, audience: ['console', 'wiki'] }, [sre, dev]],
    ['an audience is removed', { ...oidc, audience: ['wiki'] }, []],
    ['the provider changes', { ...oidc, issuer: 'two' }, []],
    ['the section is removed', undefined, []],
  ])('when %s', (_change, next, groups) => {
    expect(applyWithdrawals({ tokens: [], oidc }, { tokens: [], oidc: next }).oidc).toEqual({
      ...oidc,
      groups,
    });
  });
});

it('never leaves a token more than it had, nor a reader more than the new version grants', () => {
  const some = (values) => fc.uniqueArray(fc.constantFrom(...values), { minLength: 1, maxLength: 2 });
  const entries = fc.array(
    fc.tuple(some(ROLES), some(['*', 'a', 'a*', '*b', 'ab', 'a\\*'])).map((parts) => entry(...parts)),
    { maxLength: 2 },
  );
  const allowed = (tokens) => {
    const grants = tokens.flatMap(({ role, projects }) => role.map((one) => ({ role: one, projects })));
    return PERMISSIONS.flatMap((permission) =>
      ['a', 'ab', 'b', 'a*', 'c']
        .filter((name) => may({ grants }, permission, name))
        .map((name) => `${permission} ${name}`),
    );
  };
  const property = fc.property(entries, entries, (before, after) => {
    const left = allowed(remaining(before, after));
    expect(allowed(before)).toEqual(expect.arrayContaining(left));
    expect(allowed(after)).toEqual(expect.arrayContaining(left.filter((held) => !held.includes(':write'))));
  });
  fc.assert(property, fuzz());
});

it('withdraws the tokens and the groups that a text no longer names', () => {
  const grant = { role: ['admin'], projects: ['*'] };
  const tokens = ['a1', 'b2'].map((hash) => ({ ...grant, hash }));
  const groups = ['sre', 'sre-old'].map((group) => ({ ...grant, group }));
  const left = (text) => withdrawUnnamed({ tokens, oidc: { groups } }, text);
  expect(left('hash: A1, group: sre')).toEqual({ tokens: [tokens[0]], oidc: { groups: [groups[0]] } });
  expect(left('group: sre-old').oidc.groups).toEqual([groups[1]]);
});
