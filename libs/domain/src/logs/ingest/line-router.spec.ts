import { ByteBudget } from '../../concurrency/index.js';
import { fromPod } from '../../testing/logs/container-lines.fixture.js';
import { LineRouter } from './line-router.js';
import { DEFAULT_ROUTING } from './routing.js';

const router = (rules) => new LineRouter({ ...DEFAULT_ROUTING, ...rules });
const ofLine = (line, rules) =>
  [
    ...router(rules)
      .routeLines([Buffer.from(typeof line === 'string' ? line : JSON.stringify(line))])
      .keys(),
  ][0];
const routeStream = (labels, texts, project, fields = {}) => {
  const entries = texts.map((text) => ({ time: 0, level: null, fields, text }));
  return router().routeStreams([{ labels, entries }], new ByteBudget(1).open(), project);
};
const ofStream = (labels, text = 'text') => [...routeStream(labels, [text]).keys()][0];

it.each([
  ['a Fluent Bit label', fromPod('p', 'x', { labels: { app: 'orders' } })],
  [
    'an annotation before a label',
    fromPod('p', 'x', {
      labels: { 'bls-console/project': 'b' },
      annotations: { 'bls-console/project': 'orders' },
    }),
  ],
  ['the earlier field', fromPod('p', 'x', { labels: { app: 'b', 'app.kubernetes.io/name': 'orders' } })],
  ['the container, when no label names it', fromPod('p', 'x', { container_name: 'orders' })],
  [
    'a Vector label',
    {
      message: 'x',
      kubernetes: {
        pod_labels: { app: 'orders' },
        namespace_labels: { project: 'b' },
        node_labels: { project: 'c' },
      },
    },
  ],
  [
    'a Filebeat label without dots',
    {
      message: 'x',
      kubernetes: { labels: { 'app_kubernetes_io/name': 'orders' }, node: { labels: { project: 'b' } } },
    },
  ],
  [
    'a label nested at its dots',
    { message: 'x', kubernetes: { labels: { app: { kubernetes: { 'io/name': 'orders' } } } } },
  ],
  [
    'the pod, not what the application printed',
    { project: 'b', 'k8s.container.name': 'c', kubernetes: { container: { name: 'orders' } } },
  ],
  ["Docker's container name", { log: 'x', container_name: '/orders' }],
  ['a Docker label', { log: 'x', attrs: { app: 'orders' } }],
  ['an ECS service', { message: 'x', service: { name: 'orders' } }],
  ['a field in another letter case', { message: 'x', Project: 'orders' }],
])('routes a line by %s', (_by, line) => expect(ofLine(line)).toBe('orders'));

it('sends a line that names nothing to the default project', () => {
  expect([ofLine('app=orders'), ofLine({ app: '' }), ofLine('{"app":', { defaultProject: 'rest' })]).toEqual([
    'unrouted',
    'unrouted',
    'rest',
  ]);
});

it('puts the namespace into the name where there is one, and keeps both as text', () => {
  const nameFormat = '{{namespace}}/{{name}}';
  const line = fromPod('p', 'x', { annotations: { project: '$& {{namespace}}' } });
  expect([ofLine(line, { nameFormat }), ofLine({ app: 'a' }, { nameFormat })]).toEqual([
    'shop/$& {{namespace}}',
    'a',
  ]);
});

it.each([
  [{ service_name: 'orders', job: 'b' }],
  [{ app_kubernetes_io_name: 'orders', container: 'b' }],
  [{ 'service.name': 'unknown_service:node', 'k8s.container.name': 'orders' }],
  [
    {
      'service.name': 'b',
      'k8s.pod.labels.bls-console/project': 'orders',
      'k8s.namespace.labels.project': 'c',
    },
  ],
  [{ 'service.name': 'release', 'k8s.pod.name': 'p', 'k8s.pod.labels.app.kubernetes.io/name': 'orders' }],
  [{ job: 'orders' }],
  [{ 'k8s.pod.annotation.bls-console/project': 'orders' }],
])('routes the stream %j', (labels) => expect(ofStream(labels)).toBe('orders'));

it("reads the pod from the line only where the stream's labels name no workload", () => {
  const line = fromPod('p', 'x', { labels: { project: 'orders' } });
  expect([ofStream({ job: 'fluent-bit' }, line), ofStream({ app: 'own', pod: 'p' }, line)]).toEqual([
    'orders',
    'own',
  ]);
  expect(ofStream({ app: 'own' }, '{"project":"printed"}')).toBe('own');
});

it('gives the whole body to the project that the request names', () => {
  expect([...routeStream({ app: 'a' }, ['x'], 'named').keys()]).toEqual(['named']);
});

it('refuses a body that its labels would blow up, or that has too many entries', () => {
  expect(() => routeStream({ big: 'x'.repeat(1 << 20) }, Array(65).fill(''))).toThrow('With their labels');
  expect(() => routeStream({}, Array(100_001).fill(''))).toThrow('at most 100000 lines');
});

it('keeps the lines of another namespace out of a project that names its own', () => {
  const lines = ['prod', 'staging'].map((namespace_name) =>
    Buffer.from(JSON.stringify({ log: 'up', kubernetes: { namespace_name, labels: { app: 'shop' } } })),
  );
  const namespacesOf = (project) => (project === 'shop' ? ['prod'] : undefined);
  expect([...router({ namespacesOf }).routeLines(lines).keys()]).toEqual(['shop', 'staging/shop']);
});

it("makes no project of a line's own job or container, unless the operator chose that field", () => {
  expect([ofLine({ job: 'export-17' }), ofLine({ Container: 'MSKU1' })]).toEqual(['unrouted', 'unrouted']);
  expect(ofLine({ job: 'orders' }, { fields: ['app', 'job'] })).toBe('orders');
});

it.each([
  [{}, { kubernetes: { pod_name: 'p', labels: { app: 'orders' } } }],
  [{ job: 'fluent-bit' }, { kubernetes: { labels: { app: 'orders' } } }],
  [{}, { 'kubernetes.labels.app': 'orders' }],
  [{ 'service.name': 'orders' }, { app: 'printed' }],
  [{ 'k8s.container.name': 'orders' }, { kubernetes: { labels: { app: 'printed' } } }],
])('routes an entry of %j with the attributes %j', (labels, fields) =>
  expect([...routeStream(labels, ['a', 'b'], undefined, fields).keys()]).toEqual(['orders']),
);

it('routes each line of a body as it would route that line alone', () => {
  const pod = (container_name) => ({ pod_name: 'p', labels: { tier: 'a' }, container_name });
  const lines = [
    { log: 'x', kubernetes: pod('one') },
    { log: 'x', kubernetes: pod('two') },
    { log: JSON.stringify({ kubernetes: pod('one') }), kubernetes: pod('two') },
    { printed: { kubernetes: pod('one') }, kubernetes: pod('two') },
    { kubernetes: pod('two'), printed: { kubernetes: pod('one') } },
    { kubernetes: pod('订单'), message: 'x' },
  ].map((line) => JSON.stringify(line));
  const routed = router().routeLines([...lines, ...lines].map((line) => Buffer.from(line)));
  expect([...routed.values()].map(({ length }) => length)).toEqual([2, 8, 2]);
  for (const [project, own] of routed) for (const line of own) expect(ofLine(String(line))).toBe(project);
});
