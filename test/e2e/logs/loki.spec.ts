// Sends the requests of Grafana's Loki data source, and runs a real logcli.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import {
  configFile,
  onCleanUp,
  startProcess,
  startRedis,
  startService,
  tokenEntry,
  waitFor,
} from '../../support/index.js';

const LOGCLI = process.env.TEST_LOGCLI;
const START = Math.floor(Date.now() / 60_000) * 60_000 - 300_000;
const nanos = (time) => `${time}000000`;
const RANGE = { start: nanos(START), end: nanos(START + 60_000) };
const BASIC = { authorization: `Basic ${btoa('grafana:reader')}` };
const printed = (nth) => JSON.stringify({ level: nth % 10 ? 'info' : 'error', nth });

let logs, config;
const push = (app, values) =>
  logs.post('/loki/api/v1/push', { streams: [{ stream: { app, job: 'web' }, values }] });
const get = (path, query, headers) =>
  logs.get(`/loki/api/v1/${path}`, query, { headers: { ...BASIC, ...headers } });
function openTail(query, headers = BASIC) {
  const socket = new WebSocket(
    `${logs.url.replace('http', 'ws')}/loki/api/v1/tail?${new URLSearchParams({ query })}`,
    { headers },
  );
  const lines = [];
  socket.on('message', (data) =>
    lines.push(...JSON.parse(data).streams.flatMap(({ values }) => values.map(([, text]) => text))),
  );
  onCleanUp(() => socket.terminate());
  return { socket, lines };
}

beforeAll(async () => {
  config = configFile({
    tokens: ['reader', 'leaver'].map((name) => tokenEntry(name, 'viewer', ['shop', 'live*'])),
  });
  logs = await startService('logs', { ...(await startRedis()).env, ...config.env, LOG_STORAGE: 'indexed' });
  // Three lines share each time.
  await push(
    'shop',
    Array.from({ length: 90 }, (_, nth) => [
      nanos(START + 1000 * Math.floor(nth / 3)),
      printed(nth),
      { trace: `t${nth}` },
    ]),
  );
  await push('hidden', [[nanos(START), 'not in scope']]);
  await waitFor(async () =>
    expect((await get('index/stats', { ...RANGE, query: '{job="web"}' })).body.entries).toBe(90),
  );
});

describe("Grafana's requests", () => {
  it('passes the check of a data source', async () => {
    const { body } = await get('query', {
      query: 'vector(1)+vector(1)',
      direction: 'backward',
      time: '4000000000',
    });
    expect(body.data).toMatchObject({
      resultType: 'vector',
      result: [{ metric: {}, value: [4000000000, '2'] }],
    });
  });

  it('fills the label pickers', async () => {
    const labels = {
      app: 'shop',
      detected_level: 'error',
      job: 'web',
      level: 'error',
      project: 'shop',
      service_name: 'shop',
    };
    expect((await get('labels', RANGE)).body).toEqual({ status: 'success', data: Object.keys(labels) });
    expect((await get('label/app/values', { ...RANGE, query: '{job="web"}' })).body.data).toEqual(['shop']);
    expect((await get('series', { ...RANGE, 'match[]': '{level="error"}' })).body.data).toEqual([labels]);
  });

  it('gives Explore its lines and their volume', async () => {
    const query = '{app="shop"} |= `` | json | nth < 11';
    const explore = { ...RANGE, query, direction: 'backward', limit: 1, step: '2000ms' };
    const { body, text } = await get('query_range', explore, {
      'x-loki-response-encoding-flags': 'categorize-labels',
    });
    expect(text).toContain('"encodingFlags":["categorize-labels"],"result"');
    expect(body.data.result[0].values).toEqual([
      [
        nanos(START + 3000),
        printed(10),
        { structuredMetadata: { trace: 't10' }, parsed: { level: 'error', nth: '10' } },
      ],
    ]);
    const volume = `sum by (level, detected_level) (count_over_time(${query} | drop __error__[1m]))`;
    const { result } = (await get('query_range', { ...RANGE, query: volume, step: '60000ms' })).body.data;
    expect(result.map(({ metric, values }) => [metric.level, ...values.map(([, count]) => count)])).toEqual([
      ['error', '1', '1'],
      ['info', '2', '7'],
    ]);
  });

  it('refuses in plain text', async () => {
    expect(await get('query_range', { query: '{app="shop"} | unpack' })).toMatchObject({
      status: 400,
      text: 'This LogQL is not supported: unpack',
    });
    for (const query of [{ limit: 5001 }, { start: 'soon' }, { step: '0' }, { interval: '1' }])
      expect(await get('query_range', { query: '{app="shop"}', ...query })).toMatchObject({
        status: 400,
        text: expect.stringContaining(Object.keys(query)[0]),
      });
    expect((await get('tail', { query: '{app="shop"}' })).text).toContain('WebSocket');
  });

  it('tails the last lines and the new ones, until the token is removed', async () => {
    await push('live', [[nanos(Date.now()), 'n=1 password=hunter2x']]);
    const { socket, lines } = openTail(
      '{project="live"} | logfmt | n != 2 | line_format "{{.n}} {{.password}}"',
      { authorization: 'Bearer leaver' },
    );
    await once(socket, 'open');
    socket.ping();
    await once(socket, 'pong');
    await push(
      'live',
      ['n=2', 'n=3 password=hunter2x'].map((text) => [nanos(Date.now()), text]),
    );
    await waitFor(() => expect(lines).toEqual(['1 [masked]', '3 [masked]']));
    config.write({ tokens: [tokenEntry('reader', 'viewer', ['shop', 'live*'])] });
    expect((await once(socket, 'close'))[0]).toBe(1001);
  });

  it("refuses a tail from another site's page", async () => {
    const { socket } = openTail('{app="shop"}', { ...BASIC, origin: 'https://other.test' });
    expect((await once(socket, 'error'))[0].message).toContain('403');
  });
});

(LOGCLI ? describe : describe.skip)('logcli (not run unless TEST_LOGCLI names its binary)', () => {
  const start = (...args) =>
    startProcess(LOGCLI, ['--quiet', ...args], { env: { LOKI_ADDR: logs.url, LOKI_BEARER_TOKEN: 'reader' } });
  const run = async (...args) => {
    const logcli = start(...args);
    expect({ code: await logcli.exited, output: logcli.output() }).toMatchObject({ code: 0 });
    return logcli.output().trim();
  };

  it.each([[[]], [['--forward']]])('pages through every line once %j', async (flags) => {
    const output = await run('query', '{app="shop"}', '--limit=0', '--batch=7', '--output=raw', ...flags);
    expect(output.split('\n').sort()).toEqual(Array.from({ length: 90 }, (_, nth) => printed(nth)).sort());
  });

  it('reads metrics, labels, series, stats and volumes', async () => {
    expect(JSON.parse(await run('instant-query', 'sum(count_over_time({app="shop"}[1h]))'))[0].value[1]).toBe(
      '90',
    );
    expect(JSON.parse(await run('query', 'sum(count_over_time({app="shop"}[1h]))'))[0].values.at(-1)[1]).toBe(
      '90',
    );
    expect(await run('labels')).toContain('service_name');
    expect(await run('labels', 'level')).toBe('error\ninfo');
    expect(await run('series', '{level="error"}')).toMatch(/^\{app="shop", .*service_name="shop"\}$/);
    expect(await run('stats', '{app="shop"}')).toContain('entries: 90');
    expect(JSON.parse(await run('volume', '{app="shop"}'))[0].metric).toEqual({ app: 'shop' });
  });

  it('follows new lines', async () => {
    const logcli = start('query', '{app="live-2"}', '--tail', '--output=raw');
    for (const text of ['first', 'second']) {
      await push('live-2', [[nanos(Date.now()), text]]);
      await waitFor(() => expect(logcli.output()).toContain(text));
    }
    expect(logcli.output()).toBe('first\nsecond\n');
  });
});
