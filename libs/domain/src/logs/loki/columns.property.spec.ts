import fc from 'fast-check';
import { fuzz } from '../../../../../test/support/fuzz.js';
import { logsInMemory } from '../../testing/logs/in-memory-logs.fixture.js';
import { lokiOver, START } from '../../testing/logs/logql.fixture.js';
import { admin, numbers } from '../../testing/logs/logs.fixture.js';
import { envelopeWriter } from '../ingest/shippers/shipped-stream.js';
import { PrintedLines } from '../query/pipeline/printed-lines.js';

const RANGE = { start: START, end: START + 60_000, step: 60_000, limit: 100, direction: 'forward' };
const WRAPPINGS = {
  bare: (text) => text,
  fluentBit: (log, pod) => JSON.stringify({ stream: 'stdout', log, kubernetes: { pod_name: pod } }),
  withMetadata: (text, pod) =>
    envelopeWriter({ pod })({ time: START, level: null, fields: { b: pod }, text }),
  pushed: (text, pod) =>
    envelopeWriter({ pod, job: `shop/${pod}` })({ time: START, level: null, fields: {}, text }),
};
const printed = (keys, values) =>
  `{"time":"${new Date(START).toISOString()}","message":"done",${keys.map((key, at) => `"${key}":${values[at]}`).join()}}`;

async function storedAs(storage, lines) {
  const logs = logsInMemory({ storage });
  await logs.push('shop', lines);
  return lokiOver(logs);
}

// A list has no shapes, so each of its lines is put together and parsed.
it('gives the same labels from columns as from the lines themselves', async () => {
  const usual = fc.constantFrom('7', '502', '"a"', '"b 1"');
  const odd = fc.constantFrom(
    ...String.raw`1.50 NaN -Infinity null true "" "7" "a\"b" "a\\n" "退款" [1] {} {"b":7} {"b":"x"}`.split(
      ' ',
    ),
  );
  const values = fc.array(fc.oneof({ arbitrary: usual, weight: 4 }, odd), { minLength: 4, maxLength: 4 });
  const keys = fc.shuffledSubarray(['a', 'a_b', 'b', 'job', 'pod', 'p95', 'msg', 'metadata'], {
    minLength: 1,
    maxLength: 4,
  });
  const labels = fc.subarray([
    'a',
    'a_b',
    'b',
    'job',
    'job_extracted',
    'pod',
    'p95',
    'msg',
    'msg_b',
    'metadata_b',
    '__error__',
  ]);
  const rows = fc.array(fc.tuple(values, fc.constantFrom('web-1', 'web-2', 'db')), {
    minLength: 4,
    maxLength: 12,
  });
  const wrap = fc.constantFrom(...Object.values(WRAPPINGS));
  await fc.assert(
    fc.asyncProperty(
      keys,
      rows,
      wrap,
      fc.array(labels, { minLength: 3, maxLength: 3 }),
      async (names, all, wrapped, groupings) => {
        const lines = all.map(([own, pod]) => wrapped(printed(names, own), pod));
        const answers = async (storage) => {
          const loki = await storedAs(storage, lines);
          const ask = (by) =>
            loki
              .range(admin, {
                ...RANGE,
                query: `sum by (${by}) (count_over_time({project="shop"} | json [1m]))`,
              })
              .catch(String);
          const { data } = await loki.series(admin, RANGE, []);
          return [
            data.map((stream) => JSON.stringify(stream)).sort(),
            ...(await Promise.all(groupings.map(ask))),
          ];
        };
        expect(await answers('indexed')).toEqual(await answers('list'));
      },
    ),
    fuzz(100),
  );
});

it.each(Object.keys(WRAPPINGS))(
  "puts few %s lines together for a label's values, or for a field of JSON",
  async (name) => {
    const lines = numbers(0, 500).map((n) =>
      WRAPPINGS[name](printed(['job', 'took'], ['"pay"', n]), `web-${Number(n) % 2}`),
    );
    const loki = await storedAs('indexed', lines);
    const read = jest.spyOn(PrintedLines.prototype, 'lineAt').mockClear();
    expect((await loki.labels(admin, RANGE, 'pod')).data).toEqual(name === 'bare' ? [] : ['web-0', 'web-1']);
    const query = 'quantile_over_time(0.5, {project="shop"} | json | unwrap took [1m]) by ()';
    expect((await loki.range(admin, { ...RANGE, query })).data.result[0].values[0][1]).toBe('249.5');
    expect(read.mock.calls.length).toBeLessThan(20);
  },
);
