import fc from 'fast-check';
import { fuzz } from '../../../../../../test/support/fuzz.js';
import { anyFilter, anyLine, anyQuestion } from '../../../testing/logs/any-line.fixture.js';
import { oracleAggregate, oracleMatches } from '../../../testing/logs/oracle.js';
import { LineMapper } from '../../line/line-mapper.js';
import { PLAIN_LINES } from '../../line/line-settings.js';
import { sealBlock } from '../../storage/blocks/seal-block.js';
import { CHUNK_BYTES } from '../../storage/segments/stored-segment.js';
import { FieldTable } from '../aggregate/field-table.js';
import { mergeMeasures } from '../aggregate/group-table.js';
import { noMeasures } from '../aggregate/partial-aggregate.js';
import { FilterPlan } from '../filter/filter-plan.js';
import { EVERY_LINE } from '../filter/log-filter.js';
import { SegmentScanner } from './segment-scanner.js';

const ARRIVED = 1772352050000;
const stillClock = { elapsed: () => 0, sleep: async () => {} };

/** The same lines as a stored block, as a block of another mapping, and as lines in no block. */
function sourcesOf(texts, clock = stillClock) {
  const [lines, arrivals] = [texts.map((text) => Buffer.from(text)), [[0, ARRIVED]]];
  const { facts, data, summary } = sealBlock({ first: 1, lines, arrivals }, PLAIN_LINES);
  const store = {
    summaries: async () => [summary],
    data: async (_, __, chunks) =>
      chunks.map((chunk) => data.subarray(chunk * CHUNK_BYTES, (chunk + 1) * CHUNK_BYTES)),
  };
  const all = { project: 'shop', settings: PLAIN_LINES, mapping: facts.mapping, start: 0, end: texts.length };
  const sources = [
    { block: { ...facts, id: 'a' } },
    { block: { ...facts, id: 'b', mapping: 'older' } },
    { lines, arrivals },
  ];
  const limits = { order: 'oldest-first', limit: Infinity, maxBytes: Infinity, timeLimit: Infinity };
  // A new scanner has nothing loaded, so an operator that reads a column it did not name fails.
  return sources.map(
    (source) => (task) =>
      new SegmentScanner(store, clock, 1e7).scan({ ...limits, ...task, sources: [{ ...all, ...source }] }),
  );
}

function mergedRows({ matched, rows, fields }, question) {
  const merged = {};
  for (const row of rows)
    mergeMeasures((merged[JSON.stringify([row.key, row.start])] ??= noMeasures(question)), row);
  const table = new FieldTable();
  table.merge(fields ?? new Map());
  return { matched, merged, fields: table.list(100) };
}

it('gives the lines and the aggregates that the oracle gives, from any source', async () => {
  const mapper = new LineMapper(PLAIN_LINES);
  let telling = 0;
  const holds = async (texts, asked) => {
    const lines = texts.map((text, row) => {
      const bytes = Buffer.from(text);
      return {
        row,
        project: 'shop',
        arrivedAt: ARRIVED,
        mapped: mapper.map(bytes, ARRIVED),
      };
    });
    const sources = sourcesOf(texts);
    for (const [filter, question] of asked) {
      const matching = lines.filter((line) => oracleMatches(line, filter));
      if (matching.length > 0 && matching.length < lines.length) telling++;
      const expected = mergedRows(oracleAggregate(matching, filter, question), question);
      for (const scan of sources) {
        expect((await scan({ filter })).runs[0].found.map(({ row }) => row)).toEqual(
          matching.map(({ row }) => row),
        );
        expect(mergedRows((await scan({ filter, question })).partials[0], question)).toEqual(expected);
      }
    }
  };
  const texts = fc.array(anyLine, { minLength: 1, maxLength: 60, size: 'max' });
  const asked = fc.array(fc.tuple(anyFilter, anyQuestion), { minLength: 1, maxLength: 3 });
  await fc.assert(fc.asyncProperty(texts, asked, holds), fuzz(100));
  expect(telling).toBeGreaterThan(30);
}, 60_000);

it('stops inside a segment when a costly pattern has used its time, and lets other scans run meanwhile', async () => {
  let now = 0;
  const clock = { elapsed: () => (now += 4), sleep: jest.fn() };
  const [scan] = sourcesOf(
    Array.from({ length: 400 }, (_, n) => `line ${n}`),
    clock,
  );
  const filter = { ...EVERY_LINE, terms: [{ kind: 'regex', field: null, source: '\\d' }] };
  const [{ start, found }] = (await scan({ filter, timeLimit: 10 })).runs;
  expect(start).toBeGreaterThan(0);
  expect(start).toBeLessThan(400);
  expect(found).toHaveLength(start);
  expect(clock.sleep).toHaveBeenCalled();
});

it('gives up a slice that grew on cheap rows when it meets costly ones, and loses no line', async () => {
  const texts = [
    ...Array(1500).fill('short'),
    ...Array.from({ length: 60 }, (_, n) => `long${'-'.repeat(20_000 + n)}`),
  ];
  const [scan] = sourcesOf(texts);
  const select = jest.spyOn(FilterPlan.prototype, 'select');
  const filter = { ...EVERY_LINE, terms: [{ kind: 'regex', field: null, source: '^l.{99}' }] };
  expect((await scan({ filter })).runs[0].found).toHaveLength(60);
  expect(select.mock.results.some(({ type }) => type === 'throw')).toBe(true);
  select.mockRestore();
});
