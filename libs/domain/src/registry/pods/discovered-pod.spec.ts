import { DEFAULT_ROUTING } from '../../logs/index.js';
import { originOfLine, projectOf } from '../../logs/ingest/routing.js';
import { crashing, pod } from '../../testing/registry/pod.fixture.js';
import { discoveredPod } from './discovered-pod.js';

const read = (parts, routing = DEFAULT_ROUTING) => discoveredPod(pod('web-1', parts), { routing });
const withPorts = (...ports) => ({ containers: [{ name: 'main', ports }] });
const ports = withPorts(
  { name: 'dns', containerPort: 53, protocol: 'UDP' },
  { name: 'admin', containerPort: 81 },
  { name: 'http', containerPort: 82 },
);

it.each([
  [{ labels: { app: 'a', 'app.kubernetes.io/name': 'b' } }, 'shop/b'],
  [{ labels: { app: 'a', 'bls-console/project': 'c' } }, 'shop/c'],
  [
    { labels: { 'bls-console/project': 'c' }, annotations: { 'bls-console/project': '订单 服务' } },
    'shop/订单 服务',
  ],
  [{ labels: undefined }, 'shop/main'],
])('puts a pod with %j in the project of its log lines', (metadata, name) => {
  const routing = { ...DEFAULT_ROUTING, nameFormat: '{{namespace}}/{{name}}' };
  const line = {
    kubernetes: { ...metadata, namespace_name: 'shop', pod_name: 'web-1', container_name: 'main' },
  };
  expect([read({ metadata }, routing).projectName, projectOf([originOfLine(line)], routing)]).toEqual([
    name,
    name,
  ]);
});

it.each([
  ['nginx', 'latest'],
  ['registry.test:5000/team/shop', 'latest'],
  ['registry.test:5000/team/shop:1.4.2', '1.4.2'],
  ['shop:v2@sha256:0123456789abcdef0123', 'v2'],
  ['shop@sha256:0123456789abcdef0123', '0123456789ab'],
])('takes the version of %s to be %s', (image, version) => {
  expect(read({ image }).version).toBe(version);
});

it.each([
  [' 9000 ', ports, 'http://10.0.0.1:9000'],
  ['Admin', ports, 'http://10.0.0.1:81'],
  [undefined, ports, 'http://10.0.0.1:82'],
  [undefined, withPorts(...ports.containers[0].ports.slice(0, 2)), 'http://10.0.0.1:81'],
  [undefined, withPorts(), null],
  ['70000', ports, null],
  ['80@elsewhere', ports, null],
])('finds the port by the annotation %j, then by name, then by order', (port, spec, url) => {
  expect(read({ spec, metadata: { annotations: { 'bls-console/port': port } } }).url).toBe(url);
});

it('writes an IPv6 address in brackets', () => {
  expect(read({ ip: 'fd00::7' }).url).toBe('http://[fd00::7]:8080');
});

it.each([
  ['proxy', { 'kubectl.kubernetes.io/default-container': 'cart' }],
  ['linkerd-proxy', {}],
])('reads the main container, and not the sidecar %s before it', (sidecar, annotations) => {
  const container = (name, containerPort) => ({
    name,
    image: `${name}:${containerPort}`,
    ports: [{ containerPort }],
  });
  const metadata = { labels: {}, annotations };
  expect(
    read({ metadata, spec: { containers: [container(sidecar, 1), container('cart', 2)] } }),
  ).toMatchObject({
    projectName: 'cart',
    version: '2',
    url: 'http://10.0.0.1:2',
  });
});

it.each([
  [
    { container: crashing(3) },
    {
      phase: 'unready',
      restarts: 3,
      reason: 'CrashLoopBackOff',
      exits: [{ reason: 'OOMKilled', exitCode: 137 }],
    },
  ],
  [{ container: { state: { waiting: { reason: 'ContainerCreating' } } } }, { reason: undefined }],
  [{ status: { initContainerStatuses: [crashing(2)] } }, { restarts: 2, reason: 'CrashLoopBackOff' }],
  [{ status: { phase: 'Failed', reason: 'Evicted' } }, { phase: 'ended', reason: 'Evicted' }],
  [
    { status: { conditions: [{ type: 'PodScheduled', status: 'False', reason: 'Unschedulable' }] } },
    { reason: 'Unschedulable' },
  ],
  [
    { ready: true, metadata: { deletionTimestamp: '2026-03-21T08:15:00Z' } },
    { phase: 'ended', reason: undefined },
  ],
])('says why a pod does not serve: %j', (parts, expected) => {
  expect(read({ ready: false, ...parts })).toMatchObject(expected);
});
