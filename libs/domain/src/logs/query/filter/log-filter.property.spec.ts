import fc from 'fast-check';
import { fuzz } from '../../../../../../test/support/fuzz.js';
import { Refusal } from '../../../refusal/index.js';
import { readBookmarks, writeBookmarks } from '../search/bookmarks.js';
import { lineMatcher as matcherOf } from './line-matcher.js';
import { logFilter as filterOf } from './log-filter.js';

const unit = fc.oneof(
  fc.constantFrom(...'"“”\\:- .*([a1)/<>'),
  fc.string({ unit: 'binary', maxLength: 1 }),
  fc.constant('\ud800'),
);
const anyText = fc.string({ unit, maxLength: 30 });
const orRefusal = (read) => {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
};

it.each(['q', 'query'])('reads any %s, or refuses it by name', (field) => {
  const holds = (q) => {
    const filter = orRefusal(() => filterOf({ [field]: q }));
    if (filter instanceof Refusal) return expect(filter.details.field).toBe(field);
    expect(typeof matcherOf(filter)({ level: 'info', message: q, metadata: {}, id: null }, 0)).toBe(
      'boolean',
    );
  };
  fc.assert(fc.property(anyText, holds), fuzz());
});

it('finds any message by its own text in quotes', () => {
  const holds = (message) => {
    const matches = matcherOf(filterOf({ q: `"${message.replace(/["\\]/g, '\\$&')}"` }));
    expect(matches({ level: 'info', message, metadata: {}, id: null }, 0)).toBe(true);
  };
  fc.assert(
    fc.property(
      anyText.filter((text) => text.isWellFormed()),
      holds,
    ),
    fuzz(),
  );
});

it.each([
  ['http://host:80', { kind: 'substring', text: 'http://host:80' }],
  ['12:30', { kind: 'substring', text: '12:30' }],
  ['--force', { kind: 'substring', text: '--force' }],
  ['-“退款 申请”', { kind: 'not', operand: { kind: 'phrase', text: '退款 申请' } }],
  ['user.id:"a b"', { kind: 'field', field: 'user.id', text: 'a b' }],
])('reads %s as one term', (q, term) => {
  expect(filterOf({ q }).terms).toMatchObject([term]);
});

it.each([
  ['"never closed', 'does not close'],
  ['a '.repeat(33), 'more than 32 terms'],
  ['a'.repeat(2001), 'longer than 2000'],
])('refuses a query with its cause (%#)', (q, cause) => {
  expect(() => filterOf({ q })).toThrow(cause);
});

it('reads a cursor as what it says, or refuses it', () => {
  const written = fc
    .string({ unit: fc.constantFrom(...'~.-0az', 'A', '~ab.12', ' ') })
    .map((rest) => `c1${rest}`);
  const holds = (cursor) => {
    const read = orRefusal(() => readBookmarks('cursor', cursor));
    if (read instanceof Refusal) return expect(read.details.field).toBe('cursor');
    expect(readBookmarks('cursor', writeBookmarks('cursor', read))).toEqual(read);
  };
  fc.assert(fc.property(fc.oneof(written, anyText), holds), fuzz());
});
