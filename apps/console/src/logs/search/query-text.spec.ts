import { parsePlainTerms } from '@bls/protocol';
import { asPlainSearch, highlighterFor, refusedPattern, withoutTerm, withTerm } from './query-text.js';

it.each([
  ['', 'pod:a', 'pod:a'],
  ['x OR y', 'pod:a', '(x OR y) pod:a'],
  ['(x) OR (y)', 'pod:a', '((x) OR (y)) pod:a'],
  ['(x OR y)', 'pod:a', '(x OR y) pod:a'],
  ['status:(502 OR 504)', 'pod:a', 'status:(502 OR 504) pod:a'],
  ['tag:(x AND y)', 'pod:a', 'tag:(x AND y) pod:a'],
  ['status:[400 TO 499]', 'pod:a', 'status:[400 TO 499] pod:a'],
  ['status != 200 || x', 'pod:a', '(status != 200 || x) pod:a'],
  ['pod:a NOT x', 'pod:a', 'pod:a NOT x'],
  ['pod:a "x y"', '-pod:a', '"x y" -pod:a'],
  ['NOT pod:a', 'pod:a', 'pod:a'],
  ['path:/pay', '-path:"/pay"', '-path:"/pay"'],
])('narrows "%s" by %s', (query, term, narrowed) => {
  expect(withTerm(query, term)).toBe(narrowed);
});

it('removes only a term that stands alone', () => {
  expect(withoutTerm('(pod:a OR x) pod:a y', 'pod:a')).toBe('(pod:a OR x) y');
});

it.each(['failed (code', 'said "no', 'word '.repeat(40), '"\\ '.repeat(2000), 'x'.repeat(3000)])(
  'makes a valid plain search of pasted text %#',
  (text) => {
    expect(parsePlainTerms(asPlainSearch(text)).mistake).toBeUndefined();
  },
);

it('marks what a search looks for, and not what it excludes', () => {
  const highlighter = highlighterFor('a.b', '(pool OR path:/api/*) NOT idle status:5* /(x+)+y/');
  expect('a.b axb POOL idle /api/pay 503 xy'.match(highlighter)).toEqual(['a.b', 'POOL', '/api/']);
});

it('finds the pattern that the service refused', () => {
  const problem = { field: 'query', detail: 'query has a mistake at position 5. Bad count.' };
  expect(refusedPattern('/ok/ /a{2,1}/ /b/', problem)).toMatchObject({
    position: 5,
    length: 8,
    message: 'Bad count.',
  });
  expect(refusedPattern('/ok/', { ...problem, field: 'from' })).toBeUndefined();
});
