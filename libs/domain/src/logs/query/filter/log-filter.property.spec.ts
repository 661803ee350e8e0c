import fc from 'fast-check';
import { fuzz } from '../../../../../../test/support/fuzz.js';
import { Refusal } from '../../../refusal/index.js';
import { ENTRY_SEPARATOR } from '../../line/joined-entries.js';
import { LineMapper } from '../../line/line-mapper.js';
import { packLines } from '../../line/packed-lines.js';
import { readBookmarks, writeBookmarks } from '../search/bookmarks.js';
import { filterMatcher, logFilter } from './log-filter.js';
import { bytePrefilterFor } from './byte-prefilter.js';
import { prefilterLines } from './prefilter-lines.js';
import { linesByField } from '../../storage/blocks/block-data.js';
import { PLAIN_LINES } from '../../line/line-settings.js';

const filterOf = (request) => logFilter(request);
const matcherOf = (filter) => filterMatcher(filter);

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

it('never filters out bytes that hold the text, in whatever letter case', () => {
  const letters = fc.string({
    unit: fc.oneof(fc.constantFrom(...'aAbÜüɐσςµ退1 '), fc.string({ unit: 'binary', maxLength: 1 })),
    maxLength: 40,
  });
  const holds = (before, message, after) => {
    const filter = filterOf({ q: `"${message.toUpperCase().replace(/["\\]/g, '\\$&')}"` });
    const line = { level: 'info', message: `${before} ${message} ${after}`, metadata: {} };
    const pieces = bytePrefilterFor(filter.terms, PLAIN_LINES);
    fc.pre(pieces !== null && matcherOf(filter)(line, 0));
    const lines = packLines([Buffer.from(''), Buffer.from(JSON.stringify(line))]);
    expect(prefilterLines(pieces, lines)).toEqual([1]);
    expect(prefilterLines(pieces, linesByField(lines))).toEqual([1]);
  };
  fc.assert(fc.property(letters, letters, letters, holds), fuzz());
});

describe('an event of several entries', () => {
  const shipped = (log, marks) => JSON.stringify({ log, stream: 'stdout', ...marks });
  const cri = (tag, text) => `2026-03-01T08:00:00Z stdout ${tag} ${text}`;
  const read = (...entries) => {
    const lines = packLines([Buffer.from(entries.join(ENTRY_SEPARATOR))]);
    const prefilter = bytePrefilterFor(filterOf({ q: 'refused' }).terms, PLAIN_LINES);
    return {
      holdsText: new LineMapper(PLAIN_LINES).mapAt(lines, 0).message.includes('refused'),
      passes: prefilterLines(prefilter, linesByField(lines)).length === 1,
    };
  };

  it.each([
    ['CRI', cri('P', 'ref'), cri('F', 'used')],
    ['CRI in an envelope', shipped(cri('P', 'ref')), shipped(cri('F', 'used'))],
    ['Fluent Bit', shipped('ref', { _p: 'P' }), shipped('used', { _p: 'F' })],
    ['an escaped tag', shipped('ref', { logtag: 'P' }).replace('P', '\\u0050'), shipped('used')],
    ['Vector', shipped('ref', { _partial: true }), shipped('used')],
    ['Fluentd', shipped('ref', { partial_message: 'true' }), shipped('used')],
    ['Docker', shipped('ref'.padStart(16 * 1024, 'x')), shipped('used\n')],
  ])('passes when the text lies across the parts of a split line: %s', (_, ...entries) => {
    expect(read(...entries)).toEqual({ holdsText: true, passes: true });
  });

  it('is not parsed when its entries are whole lines without the text', () => {
    const entries = ['ref', 'used'].map((log) => shipped(log, { _p: 'F' }));
    expect(read(...entries)).toEqual({ holdsText: false, passes: false });
  });
});

it('finds any message by its own text in quotes', () => {
  const holds = (message) => {
    const matches = matcherOf(filterOf({ q: `"${message.replace(/["\\]/g, '\\$&')}"` }));
    expect(matches({ level: 'info', message, metadata: {}, id: null }, 0)).toBe(true);
  };
  fc.assert(fc.property(anyText, holds), fuzz());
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
