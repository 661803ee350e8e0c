import { envelopeWriter } from '../../logs/ingest/shippers/shipped-stream.js';
import { LokiQueries, TailFeed } from '../../logs/index.js';
import { admin } from './logs.fixture.js';

// What a pipeline means is decided by Loki. `npm run bench -- loki` compares random queries with a real one.

export const START = Date.UTC(2020, 0, 1);

const PUSHED = [
  [0, 'a', '{"status":200,"took":"1.5s","size":19.90,"user":{"id":7},"pod":"own"}'],
  [10, 'a', '{"status":503,"took":"250ms","size":4}', { trace: 't1' }],
  [11, 'b', '{"status":503,"took":"2s","size":10}'],
  [20, 'b', 'status=404 path="/a b" size=1'],
  [30, 'b', 'GET /Cart 200'],
] as const;

export const LOKI_LINES = PUSHED.map(([second, pod, text, fields = {}]) =>
  envelopeWriter({ app: 'shop', pod })({ time: START + 1000 * second, level: null, fields, text }),
);

export const lokiOver = (logs, timeLimit = 60_000) =>
  new LokiQueries({ ...logs, timeLimit, feed: new TailFeed(logs), now: () => START });

/** Each pipeline, and the lines that it leaves: by their index, or as text where it changes them. */
const LINES: [string, (number | string)[]][] = [
  ['', [0, 1, 2, 3, 4]],
  ['|= "cart"', []],
  ['|~ "(?i)cart"', [4]],
  ['|= `"status":503` != "2s" |= "took"', [1]],
  ['|= "503" or "404" != "2s"', [1, 3]],
  ['| trace="t1"', [1]],
  ['| json | status=~"50"', []],
  ['| json | status>=500 and took>1s or size="19.90"', [0, 2]],
  ['| json | __error__!=""', [3, 4]],
  ['| json | user_id=7 | line_format "{{.pod}} {{.pod_extracted}}"', ['a own']],
  ['| json id="user.id" | id!="" | label_format who=id | line_format "{{.who}}/{{.id}}"', ['7/']],
  ['| logfmt | path="/a b" | drop size | line_format "{{.status}}{{.size}}"', ['404']],
  ['| pattern "GET <path> <_>" | path="/Cart"', [4]],
  ['| regexp `/(?P<page>[A-Z]\\w+)` | page!=""', [4]],
];

/** Each query, and its series at 0, 10, 20 and 30 seconds. A dash is no value. */
const SERIES: [string, Record<string, string>][] = [
  ['sum by (pod) (count_over_time({app="shop"}[10s]))', { a: '1 1 - -', b: '- - 2 1' }],
  ['sum(count_over_time({app="shop"}[15s]))', { '': '1 2 3 2' }],
  ['sum(count_over_time({app="shop"}[2s] offset 9s))', { '': '- 1 2 1' }],
  ['sum(count_over_time({app="shop"}[1d]))', { '': '1 2 4 5' }],
  ['sum(bytes_rate({pod="b"} |= "GET" [10s])) or vector(0)', { '': '0 0 0 1.3' }],
  [
    'sum by (status) (rate({app="shop"} | json | __error__="" [20s]))',
    { 200: '0.05 0.05 - -', 503: '- 0.05 0.1 0.05' },
  ],
  [
    'max_over_time({app="shop"} | json | unwrap duration(took) | __error__="" [10s]) by (app)',
    { shop: '1.5 0.25 2 -' },
  ],
  [
    'quantile_over_time(0.25, {app="shop"} | json | status=503 | unwrap size [1m]) by ()',
    { '': '- 4 5.5 5.5' },
  ],
  ['topk(1, sum by (pod) (count_over_time({app="shop"}[15s]))) > 1', { a: '- 2 - -', b: '- - 2 2' }],
  ['sum(rate({pod="a"}[1m])) / sum(rate({app="shop"}[1m])) * 100 - 2 * 2 ^ 3 ^ 0', { '': '96 96 46 36' }],
];

/** Needs `LOKI_LINES` in a project, in any storage. */
export async function expectLogQlToHold(logs) {
  const request = {
    start: START,
    end: START + 30_000,
    step: 10_000,
    limit: 100,
    direction: 'forward',
  } as const;
  const ask = async (query, more?) =>
    ((await lokiOver(logs).range(admin, { ...request, query, ...more })) as { data }).data.result;
  for (const [pipeline, lines] of LINES) {
    const streams = await ask(`{app="shop"} ${pipeline}`, { end: START + 30_001 });
    const found = streams
      .flatMap(({ values }) => values)
      .sort()
      .map(([, text]) => text);
    expect({ pipeline, found }).toEqual({ pipeline, found: lines.map((line) => PUSHED[line]?.[2] ?? line) });
  }
  for (const [query, series] of SERIES) {
    const found = (await ask(query)).map(({ metric, values }) => [
      Object.values(metric).join(),
      [0, 10, 20, 30].map((second) => new Map(values).get(START / 1000 + second) ?? '-').join(' '),
    ]);
    expect({ query, series: Object.fromEntries(found) }).toEqual({ query, series });
  }
}
