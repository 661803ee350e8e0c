import fc from 'fast-check';
import { fuzz } from '../../../../../../test/support/fuzz.js';
import { bytesOfLine, packLines } from '../../line/packed-lines.js';
import { decodeBlockData, encodeBlockData } from './block-data.js';
import { BY_FIELD, BY_ROW } from './block-format.js';
import { linesIncluding } from './columns/columnar-lines.js';
import { UNSPLIT } from './columns/shape.js';

const pack = (texts) => packLines(texts.map((text) => Buffer.from(text)));
const stored = (lines, format = BY_FIELD) => decodeBlockData(encodeBlockData(lines, format));
const hexOf = (lines, index) => Buffer.from(bytesOfLine(lines, index)).toString('hex');

const key = fc.constantFrom('a', 'b', '键', 'a":', '', '\\', '1');
const object = fc.dictionary(key, fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }), { maxKeys: 4 });
const json = fc
  .tuple(object, fc.constantFrom('', ' ', '\t', '\r'))
  .map(([value, space]) => Buffer.from(JSON.stringify(value, null, 1).replace(/\n */g, space)));
const broken = fc
  .tuple(json, fc.nat(), fc.constantFrom(0, 1, 0x0a, 0x22, 0x2e, 0x30, 0x3a, 0x5c, 0x65, 0x7d, 0xff))
  .map(([bytes, at, byte]) => bytes.with(at % bytes.length, byte));
const cutOff = fc.tuple(json, fc.nat()).map(([bytes, at]) => bytes.subarray(0, at % bytes.length));
const line = fc.oneof({ arbitrary: json, weight: 3 }, broken, cutOff, fc.uint8Array());

it.each([BY_ROW, BY_FIELD])('gives back any lines, byte for byte, from format %d', (format) => {
  const holds = (kinds, picks, every) => {
    const lines = packLines(picks.map((pick) => kinds[pick % kinds.length]));
    const indexes = [...picks.keys()];
    for (const wanted of [indexes, indexes.filter((index) => index % every === 1)]) {
      const read = linesIncluding(stored(lines, format), wanted);
      expect(wanted.map((index) => hexOf(read, index))).toEqual(wanted.map((index) => hexOf(lines, index)));
    }
  };
  const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), picks, fc.integer({ min: 2, max: 9 }), holds),
    fuzz(),
  );
});

it('splits only lines that are valid JSON', () => {
  let split = 0;
  const holds = (valid, other) => {
    const { shapeNumbers } = stored(packLines([valid, other]));
    if (shapeNumbers[1] === UNSPLIT) return;
    split++;
    expect(JSON.parse(Buffer.from(other).toString())).toBeInstanceOf(Object);
  };
  const changed = fc
    .tuple(json, fc.nat(), fc.constantFrom(...Buffer.from('"\\:,.-+e0 1u\x01\n')))
    .map(([bytes, at, byte]) => [bytes, bytes.with(at % bytes.length, byte)]);
  fc.assert(
    fc.property(changed, ([valid, other]) => holds(valid, other)),
    fuzz(),
  );
  expect(split).toBeGreaterThan(0);
});

it.each([
  ['more shapes than it keeps', Array.from({ length: 1000 }, (_, n) => `{"key${n}":${n}}`)],
  ['more values in a line than it splits', [JSON.stringify({ list: Array(300).fill(1) }), '{"a":1}']],
  ['a longer key than it splits', [`{"${'k'.repeat(2000)}":1}`, '{"a":1}']],
  [
    'values that repeat from far back',
    Array.from(
      { length: 1000 },
      (_, n) => `{"a":[${Array.from({ length: 50 }, (_, m) => (n % 400) * 50 + m)}]}`,
    ),
  ],
])('gives back lines with %s', (_, texts) => {
  expect(Buffer.from(stored(pack(texts)).bytes).toString()).toBe(`${texts.join('\n')}\n`);
});

it('notices a changed bit anywhere in a block that is stored by field', () => {
  const data = encodeBlockData(pack(['{"a":"one","b":2}', 'text']), BY_FIELD);
  for (let at = 1; at < data.length; at++)
    expect(() => decodeBlockData(data.with(at, data[at] ^ 1))).toThrow('checksum');
});
