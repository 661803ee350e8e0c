import fc from 'fast-check';
import { fuzz } from '../../../../../../test/support/fuzz.js';
import { Refusal } from '../../../refusal/index.js';
import { JAVA_TRACE } from '../../../testing/logs/container-lines.fixture.js';
import { readEvents } from '../../line/read-events.fixture.js';
import { readLokiPush } from './loki.js';
import { readOtlp } from '../../line/envelopes/otlp.js';
import { envelopeWriter } from './shipped-stream.js';

const NANOS = '1774080932456000000';
const timestamp = '2026-03-21T08:15:32.456Z';

const eventsOf = (streams) =>
  readEvents(streams.flatMap(({ labels, entries }) => entries.map(envelopeWriter(labels))));
const attributes = (fields) => Object.entries(fields).map(([key, value]) => ({ key, value }));
const otlp = (...logRecords) => ({
  resourceLogs: [
    {
      resource: {
        attributes: attributes({ 'k8s.pod.name': { stringValue: 'p-1' }, region: { stringValue: 'north' } }),
      },
      scopeLogs: [{ scope: { name: 'pay' }, logRecords }],
    },
  ],
});

describe('OTLP', () => {
  it('keeps the time, level, ids and every kind of value', () => {
    const record = {
      timeUnixNano: NANOS,
      severityNumber: 17,
      body: { stringValue: 'declined' },
      traceId: '5B8EFFF798038103D269B633813FC60C',
      spanId: '0000000000000000',
      attributes: attributes({
        small: { intValue: '0' },
        big: { intValue: '9007199254740993' },
        ratio: { doubleValue: 'NaN' },
        paid: { boolValue: false },
        region: { stringValue: 'south' },
        items: {
          arrayValue: { values: [{ kvlistValue: { values: attributes({ n: { doubleValue: 1.5 } }) } }, {}] },
        },
      }),
    };
    const [event] = eventsOf(readOtlp(otlp(record)));
    expect(event).toMatchObject({ timestamp, level: 'error', message: 'declined' });
    expect(event.metadata).toEqual({
      ...{
        'k8s.pod.name': 'p-1',
        pod: 'p-1',
        'scope.name': 'pay',
        traceId: '5b8efff798038103d269b633813fc60c',
      },
      ...{ small: 0, big: '9007199254740993', ratio: 'NaN', paid: false, items: [{ n: 1.5 }, null] },
      ...{ region: 'south', labels: { region: 'north' } },
    });
  });

  it.each([
    [
      { timeUnixNano: '0', observedTimeUnixNano: NANOS, severityText: 'Warning' },
      { timestamp, level: 'warn' },
    ],
    [
      { severityNumber: 'SEVERITY_NUMBER_FATAL2', eventName: 'crash' },
      { level: 'error', message: 'crash' },
    ],
    [
      { severityNumber: 9, body: { stringValue: 'level=error msg=inner' } },
      { level: 'error', message: 'inner' },
    ],
    [
      { body: { kvlistValue: { values: attributes({ msg: { stringValue: 'mapped' } }) } } },
      { message: 'mapped' },
    ],
  ])('reads %j', (record, expected) => expect(eventsOf(readOtlp(otlp(record)))).toMatchObject([expected]));

  it('refuses a body in another shape', () => {
    expect(readOtlp({})).toEqual([]);
    expect(() => readOtlp({ resource_logs: [] })).toThrow('"resourceLogs"');
    expect(() => readOtlp(otlp({ body: 'text' }))).toThrow('must be an object');
  });

  it('keeps a record in a wrong shape as text, and one that nests too deep, beside the others', () => {
    const deep = Array(40)
      .fill(0)
      .reduce((inner) => ({ arrayValue: { values: [inner] } }), {});
    const events = eventsOf(readOtlp(otlp({ body: 7 }, { body: deep }, { body: { stringValue: 'good' } })));
    expect(events.map(({ message }) => message)).toEqual([
      '{"body":7}',
      expect.stringContaining('[nested too deep]'),
      'good',
    ]);
  });
});

describe('Loki', () => {
  it('reads labels, structured metadata and the level label', () => {
    const stream = { namespace: 'shop', level: 'WARNING' };
    expect(
      eventsOf(readLokiPush({ streams: [{ stream, values: [[NANOS, 'slow', { user: '7' }]] }] })),
    ).toMatchObject([
      { timestamp, level: 'warn', message: 'slow', metadata: { namespace: 'shop', user: '7' } },
    ]);
  });

  it("keeps an entry with Go's zero time, and a stream in a wrong shape, beside the others", () => {
    const streams = [
      {
        stream: {},
        values: [
          ['-6795364578871345152', 'undated'],
          ['soon', 'odd'],
        ],
      },
      { stream: 7 },
    ];
    expect(readLokiPush({ streams }).flatMap(({ entries }) => entries)).toMatchObject([
      { time: null, text: 'undated' },
      { text: '["soon","odd"]' },
      { text: '{"stream":7}' },
    ]);
  });

  it("finds the pod in Alloy's default labels", () => {
    const stream = { job: 'loki.source.kubernetes.pods', instance: 'shop/pay-7d9c-x2:pay' };
    expect(readLokiPush({ streams: [{ stream }] })[0].labels).toEqual({
      ...stream,
      namespace: 'shop',
      pod: 'pay-7d9c-x2',
      container: 'pay',
    });
  });

  it('joins a trace whose first line alone has a level label, and never the lines of two streams', () => {
    const stream = (labels, lines) => ({ stream: labels, values: lines.map((line) => [NANOS, line]) });
    const streams = [
      stream({ job: 'a', level: 'error' }, JAVA_TRACE.slice(0, 1)),
      stream({ job: 'b' }, ['\tindented']),
      stream({ job: 'a' }, JAVA_TRACE.slice(1)),
    ];
    expect(eventsOf(readLokiPush({ streams })).map(({ message }) => message)).toEqual([
      JAVA_TRACE.join('\n'),
      '\tindented',
    ]);
  });

  it("reads labels that are written with Go's escapes", () => {
    const stream = String.raw` {app="a\"b\\, c=\"", "k8s.pod"= "\u8ba2\x41\n\U0001f600",path="C:\logs",} `;
    expect(readLokiPush({ streams: [{ stream }] })[0].labels).toEqual({
      app: 'a"b\\, c="',
      'k8s.pod': '订A\n😀',
      path: 'C:\\logs',
    });
  });

  it.each([
    [{ streams: [{ stream: '{app=orders}' }] }, 'name="value"'],
    [{ streams: [{ stream: {}, values: [['soon', 'text']] }] }, 'nanoseconds'],
    [{ streams: [{ stream: {}, values: [[NANOS, {}]] }] }, '<line>'],
    [{ streams: [{ labels: '{}', entries: [] }] }, 'not "entries"'],
    [[], 'an object'],
  ])('refuses %j', (request, cause) => expect(() => readLokiPush(request)).toThrow(cause));
});

it('gives lines or a refusal for any request', () => {
  const keys =
    `resourceLogs resource scopeLogs scope logRecords attributes key value body stringValue intValue arrayValue
    kvlistValue values timeUnixNano severityNumber traceId streams stream level __proto__ toString`.split(
      /\s+/,
    );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      fc.oneof(fc.string(), fc.double(), fc.constantFrom(NANOS, '9'.repeat(40), '{a="b"}', null, true)),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...keys), tie('value'), { maxKeys: 4 }),
    ),
  }));
  const requests = (any) => [
    [readOtlp, any],
    [readOtlp, otlp(any)],
    [readOtlp, otlp({ body: any, timeUnixNano: any, severityNumber: any })],
    [readLokiPush, { streams: [any] }],
    [readLokiPush, { streams: [{ stream: any, values: [[NANOS, 'text', any]] }] }],
    [readLokiPush, { streams: [{ values: [[any, 'text']] }] }],
  ];
  const outcome = (read, request) => {
    try {
      return eventsOf(read(request));
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  };
  fc.assert(
    fc.property(value, (any) => {
      for (const [read, request] of requests(any))
        for (const { message } of outcome(read, request)) expect(typeof message).toBe('string');
    }),
    fuzz(),
  );
});
