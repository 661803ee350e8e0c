import fc from 'fast-check';
import { fuzz } from '../../../../../../test/support/fuzz.js';
import { PLAIN_LINES } from '../../line/line-settings.js';
import { compilePattern } from '../../line/pattern.js';
import { storedSegment, summaryOf } from '../../storage/blocks/open-block.js';
import { sealBlock } from '../../storage/blocks/seal-block.js';
import { CHUNK_BYTES } from '../../storage/segments/stored-segment.js';
import { phrase } from '../operators/phrase.js';
import { regex } from '../operators/regex.js';
import { substring } from '../operators/substring.js';
import { rowsBetween } from './rows.js';

// Few words, so that a wanted text often reaches from a template into its holes and out again.
const part = fc.constantFrom('ab', 'B', 'a1', '1', '12', '2', ' ', ' ', '.', ':', '-', ' ab=', '仓', '库');
const messages = fc.array(
  fc.array(part, { minLength: 1, maxLength: 24, size: 'max' }).map((parts) => `x${parts.join('')}x`),
  { minLength: 20, maxLength: 40 },
);
const excerpt = fc.tuple(fc.nat(), fc.nat(20), fc.oneof(fc.nat(8), fc.nat(40)));
const excerptOf = (texts, [nth, start, length]) => texts[nth % texts.length].substr(start, length + 1) || '1';

async function found(texts, operator) {
  const lines = texts.map((text) => Buffer.from(text));
  const { facts, data, summary } = sealBlock({ first: 1, lines, arrivals: [[0, 1]] }, PLAIN_LINES);
  const chunkAt = (chunk) => data.subarray(chunk * CHUNK_BYTES, (chunk + 1) * CHUNK_BYTES);
  const store = { data: async (_, __, chunks) => chunks.map(chunkAt) };
  const stored = storedSegment(store, 'shop', facts, summaryOf(facts, summary));
  await stored.load(stored.everything);
  return Array.from(
    operator.select(stored.segment, rowsBetween(0, texts.length), 'shop'),
    (row) => texts[row],
  );
}

it('finds a text, in any letter case, wherever the holes of a template cut it', async () => {
  const holds = async (texts, place) => {
    const text = excerptOf(texts, place).toUpperCase();
    expect(await found(texts, substring({ text }))).toEqual(
      texts.filter((each) => each.toUpperCase().includes(text)),
    );
  };
  await fc.assert(fc.asyncProperty(messages, excerpt, holds), fuzz(300));
});

it('finds a phrase only between the edges of words', async () => {
  const holds = async (texts, place) => {
    const text = excerptOf(texts, place);
    const edge = String.raw`(?!(?<=\w)\w)`;
    const whole = new RegExp(edge + text.replaceAll('.', '\\.') + edge, 'i');
    expect(await found(texts, phrase({ text }))).toEqual(texts.filter((each) => whole.test(each)));
  };
  await fc.assert(fc.asyncProperty(messages, excerpt, holds), fuzz(300));
});

it('finds what RE2 finds, though it first looks for the literals of the pattern', async () => {
  const { source } = fc.letrec((tie) => ({
    atom: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom('a', 'b', '1', '2', ' ', ':', '\\.', '.', '\\d', '\\w', '[1a]', '[^1]', '[ .-]', '仓'),
      fc
        .tuple(fc.constantFrom('(', '(?:', '(?i:'), tie('source'))
        .map(([start, inner]) => `${start}${inner})`),
    ),
    counted: fc
      .tuple(tie('atom'), fc.constantFrom('', '', '', '', '', '?', '*', '+', '+?', '{2}', '{0}', '{1,2}'))
      .map((both) => both.join('')),
    source: fc
      .array(fc.array(tie('counted'), { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 2 })
      .map((branches) => branches.map((branch) => branch.join('')).join('|')),
  }));
  const holds = async (texts, inner) => {
    const pattern = compilePattern(inner, { ignoreCase: true });
    expect(await found(texts, regex({ field: 'message', source: inner }))).toEqual(
      texts.filter((each) => pattern.test(each)),
    );
  };
  await fc.assert(fc.asyncProperty(messages, source, holds), fuzz(300));
});
