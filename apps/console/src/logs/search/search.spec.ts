import { including, namedSearchAddress, narrowedToGroup, notIncluding, searchIn } from './search.js';

const searchAt = (params) => searchIn(new URLSearchParams(params));
const { filter } = searchAt('');

it("narrows to a group's lines, also to those without the field", () => {
  expect(narrowedToGroup(filter, { project: 'a b', level: 'warn', path: '/x y', pod: null })).toEqual({
    project: ['a b'],
    level: ['warn'],
    q: '',
    query: 'path:="/x y" -pod:=*',
  });
});

it.each([
  ['level', 'error'],
  ['path', '/pay'],
])('takes back the choice of %s', (field, value) => {
  expect(notIncluding(filter, field, value)).toBeNull();
  expect(notIncluding(including(filter, field, value), field, value)).toEqual(filter);
});

it('opens all that a named search says', () => {
  const named = {
    query: 'x',
    project: ['p'],
    level: [],
    since: 5_400_000,
    by: ['pod'],
    stat: [],
    columns: ['id'],
  };
  expect(searchAt(namedSearchAddress(named).split('?')[1])).toEqual({
    filter: { project: ['p'], level: [], q: '', query: 'x' },
    range: { from: '90m' },
    view: 'table',
    columns: ['id'],
    by: ['pod'],
    stats: ['count'],
  });
});
