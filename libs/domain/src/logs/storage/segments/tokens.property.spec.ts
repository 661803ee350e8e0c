import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { fuzz } from '../../../../../../test/support/fuzz.js';
import { PLAIN_LINES } from '../../line/line-settings.js';
import { sealBlock } from '../blocks/seal-block.js';
import { decodeSummary } from './segment-encoding.js';
import { CHUNK_BYTES, StoredSegment } from './stored-segment.js';
import { MESSAGE } from './column-names.js';
import { OPEN, tokensOf } from './tokens.js';

async function segmentOf(texts, changes = {}) {
  const lines = texts.map((text) => Buffer.from(text));
  const { data, summary } = sealBlock({ first: 1, lines, arrivals: [[0, 1]] }, PLAIN_LINES);
  const chunkAt = (chunk) => data.subarray(chunk * CHUNK_BYTES, (chunk + 1) * CHUNK_BYTES);
  const segment = new StoredSegment({ ...decodeSummary(summary), ...changes }, async (at) => at.map(chunkAt));
  await segment.load({ ...segment.everything, words: true });
  return segment;
}

const mayHold = (segment, text) => tokensOf(text, OPEN).every((token) => segment.mayHold(token));
const hexOf = (number) => createHash('md5').update(String(number)).digest('hex');
const uuidOf = (number) => hexOf(number).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
const range = (from, length) => Array.from({ length }, (_, at) => from + at);

it('never rules out a part of a line, wherever it is cut and in any letter case', async () => {
  const part = fc.constantFrom('abc', 'F', '12345', '0', '9e', '_', '-', '-cafe', ' ', '=', 'é', '仓');
  const line = fc.array(part, { minLength: 1, maxLength: 30, size: 'max' }).map((parts) => parts.join(''));
  const holds = async (text) => {
    const segment = await segmentOf([`x ${text} x`]);
    const parts = range(0, text.length).flatMap((start) =>
      [6, 7, 8, 11, 40].map((length) => text.substr(start, length).toUpperCase()),
    );
    expect(parts.filter((each) => !mayHold(segment, each))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(line, holds), fuzz(150));
});

it.each([
  ['trace id', hexOf],
  ['UUID', uuidOf],
  ['number', (number) => String(7_000_000 + number)],
])('rules out nearly every pasted %s that it lacks', async (_, idOf) => {
  const segment = await segmentOf(range(0, 1000).map((number) => `charged ${idOf(number)} twice`));
  expect(range(1000, 1000).filter((number) => mayHold(segment, idOf(number))).length).toBeLessThan(50);
});

it('rules nothing out by a filter of other tokens', async () => {
  expect(mayHold(await segmentOf(['a line'], { tokensVersion: undefined }), hexOf(1))).toBe(true);
});

it('keeps a UUID out of the template, also where a group has only letters', async () => {
  const lines = ['0a1b2c3d-face-4b1d-beef-0123456789ab', uuidOf(1)].map((id) => `charged ${id} twice`);
  expect((await segmentOf(lines)).column(MESSAGE.template).values.count).toBe(1);
});
