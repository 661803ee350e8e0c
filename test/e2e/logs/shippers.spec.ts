import { deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import protobuf from 'protobufjs';
import { compressSync } from 'snappy';
import { fromPod, JAVA_TRACE } from '../../../libs/domain/src/testing/logs/container-lines.fixture.js';
import {
  configFile,
  startProcess,
  startRedis,
  startService,
  tokenEntry,
  waitFor,
} from '../../support/index.js';

const [OTLP, LOKI] = ['/v1/logs', '/loki/api/v1/push'];
const JSON_TYPE = { 'content-type': 'application/json' };
const PROTOBUF_TYPE = { 'content-type': 'application/x-protobuf' };
const GZIP = { 'content-encoding': 'gzip' };
const timestamp = '2026-03-21T08:15:32.456Z';

let redis, logs, shipper;
beforeAll(async () => {
  const config = configFile({
    tokens: [tokenEntry('shipper', 'producer', ['shop-*'])],
    projects: [{ name: 'shop-list', logStorage: 'list' }],
  });
  redis = await startRedis();
  logs = await startService('logs', { ...redis.env, ...config.env, LOG_STORAGE: 'indexed' });
  shipper = logs.as('shipper');
});

const stored = (project, count, query) =>
  waitFor(async () => {
    const { body } = await logs.get('/api/logs', { project, ...query });
    expect(body.logs).toHaveLength(count);
    return body.logs.reverse();
  });

const lokiBody = (...apps) =>
  Buffer.from(
    JSON.stringify({
      streams: apps.map((app) => ({ stream: { app }, values: [['1774080932456000000', 'one']] })),
    }),
  );

async function runClient(source) {
  const client = startProcess(process.execPath, ['--input-type=module', '-e', source], {
    env: { URL: logs.url },
  });
  await waitFor(() => !client.running(), { timeout: 50_000 });
  expect(client.output()).toBe('');
}

it.each([
  ['proto', 'none'],
  ['proto', 'gzip'],
  ['http', 'gzip'],
])(
  "takes the OpenTelemetry SDK's exporter-logs-otlp-%s, with the compression %s",
  async (form, compression) => {
    const project = `shop-${form}-${compression}`;
    const ids = { traceId: '5b8efff798038103d269b633813fc60c', spanId: 'eee19b7ec3c1b174' };
    const attributes = { amount: 19.9, retries: 0, paid: false, tags: ['a', 'b'] };
    await runClient(`
    import { diag, DiagConsoleLogger, DiagLogLevel, ROOT_CONTEXT, trace } from '@opentelemetry/api';
    import { OTLPLogExporter } from '@opentelemetry/exporter-logs-otlp-${form}';
    import { resourceFromAttributes } from '@opentelemetry/resources';
    import { BatchLogRecordProcessor, LoggerProvider } from '@opentelemetry/sdk-logs';
    diag.setLogger(new DiagConsoleLogger(), DiagLogLevel.WARN);
    const headers = { authorization: 'Bearer shipper' };
    const exporter = new OTLPLogExporter({ url: process.env.URL + '${OTLP}', headers, compression: '${compression}' });
    const provider = new LoggerProvider({
      resource: resourceFromAttributes({ 'service.name': '${project}', 'k8s.pod.name': 'pay-1' }),
      processors: [new BatchLogRecordProcessor({ exporter })],
    });
    provider.getLogger('pay').emit({
      timestamp: new Date('${timestamp}'),
      severityNumber: 17,
      body: '支付失败',
      attributes: ${JSON.stringify(attributes)},
      context: trace.setSpanContext(ROOT_CONTEXT, ${JSON.stringify({ ...ids, traceFlags: 1 })}),
    });
    await provider.shutdown();
  `);

    expect(await stored(project, 1, { q: `pod:pay-1 traceId:${ids.traceId}` })).toMatchObject([
      { timestamp, level: 'error', message: '支付失败', metadata: { ...attributes, ...ids } },
    ]);
  },
);

it("takes pino-loki's JSON and winston-loki's protobuf, with the token as a Basic password", async () => {
  await runClient(`
    import pino from 'pino';
    import winston from 'winston';
    import LokiTransport from 'winston-loki';
    const options = { host: process.env.URL, labels: { app: 'shop-pino' }, basicAuth: { username: 'any', password: 'shipper' }, batching: false };
    const transport = pino.transport({ target: 'pino-loki', options });
    pino(transport).error({ orderId: 7 }, '库存不足');
    const loki = new LokiTransport({ host: process.env.URL, labels: { app: 'shop-winston' }, basicAuth: 'any:shipper', interval: 0.05, onConnectionError: console.error });
    winston.createLogger({ transports: [loki] }).warn('库存不足');
    for (const project of ['shop-pino', 'shop-winston']) {
      const read = () => fetch(process.env.URL + '/api/logs?project=' + project, { headers: { authorization: 'Bearer admin-token-for-tests' } });
      while (!(await (await read()).json()).logs?.length);
    }
    process.exit(0);
  `);
  expect(await stored('shop-pino', 1)).toMatchObject([
    { level: 'error', message: '库存不足', metadata: { orderId: 7 } },
  ]);
  expect(await stored('shop-winston', 1)).toMatchObject([
    { level: 'warn', message: expect.stringMatching(/^库存不足/) },
  ]);
});

it("routes a gzipped batch of three services' container logs, with a Java exception as one event", async () => {
  const of = (app, text) => fromPod(`${app}-1`, text, { labels: { app: `shop-${app}` } });
  const lines = [
    of('java', JAVA_TRACE[0]),
    of('go', `time=${timestamp} level=warn msg="slow query" ms=812`),
    ...JAVA_TRACE.slice(1).map((text) => of('java', text)),
    of('node', JSON.stringify({ level: 50, time: Date.parse(timestamp), msg: 'no stock', sku: 7 })),
    fromPod('dns-1', 'other', { container_name: 'coredns' }),
  ];
  const answer = await shipper.post('/api/logs', gzipSync(lines.join('\n')), { headers: GZIP });
  expect(answer).toMatchObject({
    status: 202,
    body: { accepted: 6, leftOut: [{ project: 'coredns', cause: 'forbidden' }] },
  });

  expect(await stored('shop-go', 1)).toMatchObject([
    { timestamp, level: 'warn', metadata: { ms: '812', pod: 'go-1' } },
  ]);
  expect(await stored('shop-node', 1)).toMatchObject([{ timestamp, level: 'error', metadata: { sku: 7 } }]);
  expect(await stored('shop-java', 1)).toMatchObject([{ level: 'error', message: JAVA_TRACE.join('\n') }]);
  expect((await logs.get('/api/logs/export', { project: 'shop-java' })).text).toBe(
    lines.filter((line) => line.includes('java-1')).join('\n') + '\n',
  );
  expect((await logs.get('/metrics')).text).toMatch(
    /^bls_log_lines_left_out_total\{cause="forbidden".*\} [1-9]/m,
  );
  expect((await logs.get('/api/logs/doctor')).body.findings).toContainEqual(
    expect.objectContaining({ check: 'lines-left-out', projectName: 'coredns' }),
  );
});

it('stores the same Loki body once, in whichever encoding it comes again', async () => {
  const body = lokiBody('shop-retry');
  const encoded = [
    ['identity', body],
    ['gzip', gzipSync(body)],
    ['deflate', deflateSync(body)],
    ['DEFLATE', deflateRawSync(body)],
    ['snappy', compressSync(body)],
  ];
  for (const [encoding, sent] of encoded) {
    const { status } = await shipper.post(LOKI, sent, {
      headers: { ...JSON_TYPE, 'content-encoding': encoding },
    });
    expect([encoding, status]).toEqual([encoding, 204]);
  }
  await stored('shop-retry', 1);
});

it("stores Fluent Bit's retried body once, and gives its batch no TTL by which Redis could evict it", async () => {
  const line = { date: 1774080932.456789, log: 'once', kubernetes: { labels: { app: 'shop-again' } } };
  for (const repeated of [false, true])
    expect((await shipper.post('/api/logs', JSON.stringify(line))).body).toEqual({ accepted: 1, repeated });
  await stored('shop-again', 1);
  expect(await redis.client.ttl(...(await redis.keys('*:shop-again:batches')))).toBe(-1);
});

it('names left-out lines in partialSuccess, and answers an error as OTLP prescribes', async () => {
  const resource = (name) => ({
    resource: { attributes: [{ key: 'service.name', value: { stringValue: name } }] },
    scopeLogs: [{ logRecords: [{ body: { stringValue: 'one' } }] }],
  });
  const send = (...names) => shipper.post(OTLP, { resourceLogs: names.map(resource) });
  expect(await send('shop-part', 'other')).toMatchObject({
    status: 200,
    body: { partialSuccess: { rejectedLogRecords: '1', errorMessage: expect.stringContaining('other') } },
  });
  expect(await send('other')).toMatchObject({
    status: 403,
    body: { message: expect.stringContaining('logs:write') },
  });
  // With no times of their own, equal lines are no retry.
  await send('shop-part', 'shop-list');
  await stored('shop-part', 2);
  await stored('shop-list', 1);

  const { status, headers, text } = await logs.post(OTLP, Buffer.alloc(0), {
    headers: PROTOBUF_TYPE,
    token: null,
  });
  expect([status, headers.get('content-type'), text[0]]).toEqual([401, 'application/x-protobuf', '\x12']);
  expect((await shipper.post(OTLP, Buffer.alloc(0), { headers: PROTOBUF_TYPE })).status).toBe(200);
});

it('keeps a protobuf line that is not valid UTF-8', async () => {
  const field = (number, ...bytes) => [(number << 3) | 2, bytes.length, ...bytes];
  const body = Buffer.from(field(1, ...field(2, ...field(2, ...field(5, ...field(1, 0x61, 0xff, 0x62))))));
  await shipper.post(OTLP, body, { headers: PROTOBUF_TYPE, query: { project: 'shop-bytes' } });
  expect(await stored('shop-bytes', 1)).toMatchObject([{ message: 'a\uFFFDb' }]);
});

it.each([15, 5000])('keeps every line of an OTLP body in which one value nests %d deep', async (depth) => {
  const field = (number, ...parts) =>
    protobuf.Writer.create()
      .uint32((number << 3) | 2)
      .bytes(Buffer.concat(parts))
      .finish();
  const text = (value) => field(1, Buffer.from(value));
  let [binary, json] = [text('deepest'), '{"stringValue":"deepest"}'];
  for (let level = 0; level < depth; level++) {
    binary = field(6, field(1, text('k'), field(2, binary)));
    json = `{"kvlistValue":{"values":[{"key":"k","value":${json}}]}}`;
  }
  const bodies = [
    [field(1, field(2, field(2, field(5, binary)), field(2, field(5, text('good'))))), PROTOBUF_TYPE],
    [
      `{"resourceLogs":[{"scopeLogs":[{"logRecords":[{"body":${json}},{"body":{"stringValue":"good"}}]}]}]}`,
      JSON_TYPE,
    ],
  ];
  const query = { project: `shop-deep-${depth}` };
  for (const [body, headers] of bodies) await shipper.post(OTLP, Buffer.from(body), { headers, query });
  const deep = expect.stringContaining(depth > 30 ? '[nested too deep]' : 'deepest');
  expect((await stored(query.project, 4)).map((line) => JSON.stringify(line))).toEqual([
    deep,
    expect.stringContaining('good'),
    deep,
    expect.stringContaining('good'),
  ]);
});

const zeros = Buffer.alloc(17 << 20);
it.each([
  ['/api/logs', 'gzip with no header', gzipSync('text'), {}, 400, 'Content-Encoding: gzip'],
  ['/api/logs', 'gzip that is cut short', gzipSync('one\ntwo').subarray(0, -6), GZIP, 400, 'not valid gzip'],
  ['/api/logs', 'gzip that inflates too far', gzipSync(zeros), GZIP, 413, '16'],
  ['/api/logs', 'Brotli', Buffer.from('x'), { 'content-encoding': 'br' }, 415, 'gzip'],
  ['/api/logs', 'protobuf', Buffer.from('x'), PROTOBUF_TYPE, 415, '/v1/logs'],
  ['/api/logs', 'msgpack', Buffer.from('x'), { 'content-type': 'application/msgpack' }, 415, 'json_lines'],
  [OTLP, 'text', Buffer.from('x'), { 'content-type': 'text/plain' }, 415, 'Content-Type'],
  [OTLP, 'Snappy', Buffer.from('x'), { ...PROTOBUF_TYPE, 'content-encoding': 'snappy' }, 415, 'gzip'],
  [OTLP, 'protobuf that is cut short', Buffer.from([10, 9, 1]), PROTOBUF_TYPE, 400, 'not valid protobuf'],
  [OTLP, 'too many fields', Buffer.alloc(2_000_002, Buffer.from([10, 0])), PROTOBUF_TYPE, 413, 'values'],
  [OTLP, 'too many objects', Buffer.from('{}'.repeat(1_000_001)), JSON_TYPE, 413, 'values'],
  [OTLP, 'broken JSON', Buffer.from('{"resourceLogs":['), JSON_TYPE, 400, 'not valid JSON'],
  [LOKI, 'JSON with no media type', lokiBody('shop-refused'), {}, 400, 'snappy'],
  [LOKI, 'Snappy that inflates too far', compressSync(zeros), PROTOBUF_TYPE, 413, '16'],
])('%s refuses %s whole, with the cause', async (path, _kind, body, headers, status, cause) => {
  const answer = await shipper.post(path, body, { headers, query: { project: 'shop-refused' } });
  expect([answer.status, answer.text]).toEqual([status, expect.stringContaining(cause)]);
  await stored('shop-refused', 0);
});

it('shows an admin how a line would be read, and names a wrong pattern', async () => {
  const attempt = (logPatterns, api = logs) => api.post('/api/logs/try', { text: 'E|full', logPatterns });
  expect((await attempt([String.raw`^(?<level>\w)\|(?<message>.*)`])).body.lines).toMatchObject([
    { project: 'unrouted', message: 'full' },
  ]);
  expect([(await attempt(['(?=x)'])).body.code, (await attempt([], shipper)).status]).toEqual([
    'invalid-pattern',
    403,
  ]);
});
