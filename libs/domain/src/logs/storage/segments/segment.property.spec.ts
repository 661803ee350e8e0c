import fc from 'fast-check';
import { fuzz } from '../../../../../../test/support/fuzz.js';
import { anyLine } from '../../../testing/logs/any-line.fixture.js';
import { PLAIN_LINES } from '../../line/line-settings.js';
import { linesOf, storedSegment, summaryOf } from '../blocks/open-block.js';
import { sealBlock, sealSegment } from '../blocks/seal-block.js';
import { joinSegments } from './segment-builder.js';
import { CHUNK_BYTES } from './stored-segment.js';

const seal = (lines) => sealBlock({ first: 1, lines, arrivals: [[0, 1772352000000]] }, PLAIN_LINES);
const storeOf = ({ data }) => ({
  data: async (_, __, chunks) =>
    chunks.map((chunk) => data.subarray(chunk * CHUNK_BYTES, (chunk + 1) * CHUNK_BYTES)),
});
const read = (sealed) => {
  const summary = summaryOf(sealed.facts, sealed.summary);
  return summary && linesOf(storeOf(sealed), 'shop', sealed.facts, summary);
};
const textOf = (lines) => lines.map((bytes) => Buffer.from(bytes).toString('latin1'));

async function joined(parts) {
  const segments = [];
  for (const sealed of parts.map(seal)) {
    const stored = storedSegment(
      storeOf(sealed),
      'shop',
      sealed.facts,
      summaryOf(sealed.facts, sealed.summary),
    );
    await stored.load(stored.everything);
    segments.push(stored.segment);
  }
  return sealSegment(joinSegments(segments), { first: 1, rawBytes: 0, mapping: '' });
}

const whole = anyLine.map((text) => Buffer.from(text));
const json = fc
  .tuple(
    fc.dictionary(
      fc.constantFrom('a', 'msg', '键', 'a":', '', '\\', 'log'),
      fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }),
    ),
    fc.constantFrom('', ' ', '\r'),
  )
  .map(([value, space]) => Buffer.from(JSON.stringify(value, null, 1).replace(/\n */g, space)));
const broken = fc
  .tuple(whole, fc.nat(), fc.constantFrom(0, 1, 0x0a, 0x22, 0x2e, 0x30, 0x3a, 0x5c, 0x65, 0x7d, 0xff))
  .map(([bytes, at, byte]) => (bytes.length > 0 ? bytes.with(at % bytes.length, byte) : bytes));
const halfPair = fc.constant(Buffer.from(String.raw`{"msg":"a \ud83d 1","b":"\ude00"}`));
const lines = fc.array(fc.oneof({ arbitrary: whole, weight: 5 }, json, broken, halfPair, fc.uint8Array()), {
  minLength: 1,
  maxLength: 20,
  size: 'max',
});

it('gives back any lines byte for byte, also after segments are joined', async () => {
  const holds = async (first, second) => {
    expect(textOf(await read(seal(first)))).toEqual(textOf(first));
    expect(textOf(await read(await joined([first, second, first])))).toEqual(
      textOf([...first, ...second, ...first]),
    );
  };
  await fc.assert(fc.asyncProperty(lines, lines, holds), fuzz());
});

const range = (length, make) => Array.from({ length }, (_, n) => Buffer.from(make(n)));

it.each([
  ['10,000 keys', range(10_000, (n) => `{"key${n}":${n}}`)],
  ['a long list', range(2, (n) => JSON.stringify({ list: Array(3000).fill(n) }))],
  ['a long key', range(2, (n) => `{"${'k'.repeat(2000)}":${n}}`)],
  ['more ids than one byte can number', range(3000, (n) => `GET /a/${n * 7919} took ${n % 300}ms id=${n}`)],
  [
    'more numbers than a template has holes',
    range(3, (n) => Array.from({ length: 60 }, (_, m) => n * m).join(' ')),
  ],
])('gives back lines with %s', async (_, pushed) => {
  expect(textOf(await read(seal(pushed)))).toEqual(textOf(pushed));
});

it('spends on 10,000 keys no more than their bytes', () => {
  const { facts } = seal(range(10_000, (n) => `{"key${n}":${n}}`));
  expect(facts.bytes).toBeLessThan(facts.rawBytes);
});

it('notices a changed bit anywhere in a summary, or in a part that it reads', async () => {
  const sealed = seal(range(2, (n) => `{"a":"one","b":${n}}`));
  for (const part of ['data', 'summary'])
    for (let at = 1; at < sealed[part].length; at++)
      expect([
        part,
        at,
        await read({ ...sealed, [part]: sealed[part].with(at, sealed[part][at] ^ 1) }),
      ]).toEqual([part, at, null]);
});

it('writes a long path once for all the rare keys under it', () => {
  const keys = range(2000, (n) => `"key${n}":1`).join();
  const pushed = Buffer.from(`${`{"${'k'.repeat(100)}":`.repeat(20)}{${keys}}${'}'.repeat(20)}`);
  const sealed = seal([pushed]);
  const { columns } = summaryOf(sealed.facts, sealed.summary);
  expect(columns.find(({ name }) => name === 'o[]').longest).toBeLessThan(2 * pushed.length);
});
