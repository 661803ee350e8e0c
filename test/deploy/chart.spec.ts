import { parse } from 'yaml';
import { anyShapeOf, startKubernetes } from './kubernetes.js';

const LEAST = { redis: { url: 'redis://redis:6379' }, logStorage: 'list' };
const COMPONENTS = ['commander', 'logs-intake', 'logs-reader', 'registry'];

let kubernetes;
const install = (release, values) =>
  kubernetes.helm(['upgrade', '--install', release, 'deploy/chart', '-f', '-'], { ...LEAST, ...values });
const objectsOf = async (release, kinds) =>
  (await kubernetes.list(kinds)).filter(
    ({ metadata }) => metadata.labels?.['app.kubernetes.io/instance'] === release,
  );
const byComponent = (objects) =>
  Object.fromEntries(
    objects.map(({ metadata, spec }) => [metadata.labels['app.kubernetes.io/component'], spec]),
  );
const settingsOf = ({ template }) =>
  Object.fromEntries(
    template.spec.containers[0].env.map(({ name, value, valueFrom }) => [name, valueFrom ?? value]),
  );

beforeAll(async () => {
  kubernetes = await startKubernetes();
  await kubernetes.create([
    anyShapeOf('monitoring.coreos.com', 'ServiceMonitor'),
    anyShapeOf('monitoring.coreos.com', 'PrometheusRule'),
    anyShapeOf('gateway.networking.k8s.io', 'HTTPRoute', {
      'api-approved.kubernetes.io': 'unapproved, test',
    }),
  ]);
});

describe('with only the two required values', () => {
  beforeAll(() => install('least', {}));

  it('gives each component a Deployment, a Service, a disruption budget and a network policy', async () => {
    for (const kind of ['deployments', 'services', 'poddisruptionbudgets', 'networkpolicies'])
      expect(Object.keys(byComponent(await objectsOf('least', kind)))).toEqual(COMPONENTS);
  });

  it('scales log readers apart from intake', async () => {
    const deployments = byComponent(await objectsOf('least', 'deployments'));
    expect(settingsOf(deployments['logs-reader']).LOGS_ROLE).toBe('reader');
    expect(settingsOf(deployments['logs-intake']).LOGS_ROLE).toBe('intake');
    const [autoscaler] = await objectsOf('least', 'horizontalpodautoscalers');
    expect(autoscaler.spec.scaleTargetRef.name).toBe('least-bls-console-logs-reader');
  });

  it('makes pods that the restricted security standard admits, with a read-only root', async () => {
    const pods = (await objectsOf('least', 'deployments')).map(
      ({ metadata: { name }, spec: { template } }) => ({
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { name },
        spec: template.spec,
      }),
    );
    await kubernetes.create(pods, '--dry-run=server');
    for (const { spec } of pods) expect(spec.containers[0].securityContext.readOnlyRootFilesystem).toBe(true);

    pods[0].spec.securityContext = {};
    await expect(kubernetes.create([pods[0]], '--dry-run=server')).rejects.toThrow('violates PodSecurity');
  });

  it('applies a changed config file without restarting a pod or undoing the autoscaler', async () => {
    await kubernetes.kubectl(['scale', 'deployment/least-bls-console-logs-reader', '--replicas=5']);
    const before = byComponent(await objectsOf('least', 'deployments'));
    const config = { projects: [{ name: '订单: {x}', logMaxLines: 5_000_000 }] };
    await install('least', { config });
    expect(byComponent(await objectsOf('least', 'deployments'))).toEqual(before);
    const [{ data }] = await objectsOf('least', 'configmaps');
    expect(parse(data['config.yaml'])).toEqual(config);
    expect(data['config.yaml']).toContain('5000000');
  });
});

describe('with everything switched on', () => {
  const gateway = { namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'gateway' } } };
  beforeAll(() =>
    install('most', {
      redis: { url: 'rediss://a:7000,b:7001', mode: 'sentinel', tls: { secretName: 'tls' } },
      env: { LOG_MAX_LINES: 2_000_000, HEARTBEAT_COMPACTION: false, REDIS_USERNAME: 'shared' },
      secrets: { ADMIN_TOKEN: null },
      secretFiles: ['signing.keys'],
      commander: {
        env: { REDIS_USERNAME: 'own' },
        secrets: { REDIS_PASSWORD: { name: 'redis', key: 'own' } },
      },
      logsReader: { replicas: 3, autoscaling: { enabled: false } },
      ingress: { enabled: true, host: 'console.example.com', className: 'nginx', tlsSecretName: 'site' },
      httpRoute: { enabled: true, parentRefs: [{ name: 'edge' }], hostnames: ['console.example.com'] },
      networkPolicy: { from: [gateway], redis: { ports: [6379, '7000', '15000-15999'] } },
      monitoring: {
        serviceMonitor: true,
        alertRules: true,
        dashboard: true,
        labels: { release: 'prometheus' },
      },
      podLabels: { team: 'platform' },
      tolerations: [{ operator: 'Exists' }],
    }),
  );

  it("lays a service's own settings over the shared ones, and writes numbers in full", async () => {
    const deployments = byComponent(await objectsOf('most', 'deployments'));
    expect(settingsOf(deployments.commander)).toMatchObject({
      REDIS_USERNAME: 'own',
      REDIS_PASSWORD: { secretKeyRef: { name: 'redis', key: 'own' } },
    });
    expect(settingsOf(deployments.registry)).toMatchObject({
      REDIS_USERNAME: 'shared',
      LOG_MAX_LINES: '2000000',
      HEARTBEAT_COMPACTION: 'false',
      CONSOLE_URL: 'https://console.example.com',
    });
    expect(settingsOf(deployments.registry)).not.toHaveProperty('REDIS_PASSWORD');
    expect(settingsOf(deployments.registry)).not.toHaveProperty('ADMIN_TOKEN');
    expect(deployments['logs-reader'].replicas).toBe(3);
  });

  it('routes alike by Ingress and by the Gateway API', async () => {
    const [{ spec: ingress }, { spec: route }] = await objectsOf('most', 'ingresses,httproutes');
    expect(route.rules.map(({ matches: [{ path }], backendRefs: [{ name }] }) => [path.value, name])).toEqual(
      ingress.rules[0].http.paths.map(({ path, backend }) => [path, backend.service.name]),
    );
    expect(route.rules.map(({ timeouts }) => timeouts.request)).toEqual(route.rules.map(() => '0s'));
  });

  it.each(['/v1/logs', '/loki'])("sends shippers' requests under %s to the log readers", async (path) => {
    const [{ spec }] = await objectsOf('most', 'ingresses');
    expect(spec.rules[0].http.paths.find((rule) => rule.path === path)).toMatchObject({
      pathType: 'Prefix',
      backend: { service: { name: 'most-bls-console-logs-reader' } },
    });
  });

  it('admits the named peers, opens the ports of redis.url, and lets the log services go nowhere else', async () => {
    const policies = byComponent(await objectsOf('most', 'networkpolicies'));
    expect(policies.registry.ingress[0].from).toContainEqual(gateway);
    const portsOf = ({ egress }) => egress.flatMap(({ ports }) => ports?.map(({ port }) => port) ?? 'any');
    for (const name of ['logs-intake', 'logs-reader'])
      expect(portsOf(policies[name])).toEqual([53, 53, 5353, 5353, 3000, 6379, 7000, 15000, 7001]);
    expect(portsOf(policies.commander)).toContain('any');
  });

  it('opens a range of Redis ports', async () => {
    const { registry } = byComponent(await objectsOf('most', 'networkpolicies'));
    expect(registry.egress[2].ports).toContainEqual({ port: 15000, endPort: 15999, protocol: 'TCP' });
  });

  it('hands Prometheus the alert rules and Grafana the dashboard', async () => {
    const [monitor, rules] = await objectsOf('most', 'servicemonitors,prometheusrules');
    expect(monitor.metadata.labels.release).toBe('prometheus');
    expect(rules.spec.groups[0].rules).toContainEqual(
      expect.objectContaining({ alert: 'BlsProjectOffline' }),
    );
    const dashboard = (await objectsOf('most', 'configmaps')).find(
      ({ metadata }) => metadata.labels.grafana_dashboard,
    );
    expect(JSON.parse(dashboard.data['bls-console.json']).title).toBe('BLS Project Console');
  });
});

it.each([
  ['no choice of log storage', { logStorage: '' }, 'logStorage'],
  ['a password in the Redis URL', { redis: { url: 'redis://:secret@redis' } }, 'redis/url'],
  ['a misspelt value', { registry: { replica: 3 } }, 'replica'],
  ['a port range with no end', { networkPolicy: { redis: { ports: ['15000-'] } } }, 'redis/ports'],
  ['a port range that runs backwards', { networkPolicy: { redis: { ports: ['7001-7000'] } } }, 'endPort'],
  ['an Ingress with no host', { ingress: { enabled: true } }, 'ingress/host'],
])('refuses %s', async (_, values, named) => {
  await expect(install('wrong', values)).rejects.toThrow(named);
});

it('gives ClickHouse, its password and its authority to the log pods alone', async () => {
  const to = [{ ipBlock: { cidr: '10.1.0.0/16' } }];
  const history = {
    url: 'https://bls@clickhouse:8443/bls',
    passwordSecret: { name: 'clickhouse' },
    caSecretName: 'clickhouse-ca',
  };
  await install('history', { history, networkPolicy: { history: { to } } });
  const deployments = byComponent(await objectsOf('history', 'deployments'));
  const policies = byComponent(await objectsOf('history', 'networkpolicies'));
  for (const name of ['logs-intake', 'logs-reader']) {
    expect(settingsOf(deployments[name])).toMatchObject({
      CLICKHOUSE_URL: history.url,
      CLICKHOUSE_PASSWORD: { secretKeyRef: { name: 'clickhouse', key: 'password' } },
      CLICKHOUSE_CA_FILE: '/etc/bls-console/clickhouse-tls/ca.crt',
      LOG_HISTORY_MAX_AGE: '30d',
    });
    expect(deployments[name].template.spec.volumes).toContainEqual(
      expect.objectContaining({ secret: expect.objectContaining({ secretName: 'clickhouse-ca' }) }),
    );
    expect(policies[name].egress).toContainEqual({ ports: [{ port: 8443, protocol: 'TCP' }], to });
  }
  expect(JSON.stringify([deployments.registry, deployments.commander, policies.registry])).not.toMatch(
    /clickhouse|8443/i,
  );
  await expect(install('leaky', { history: { url: 'http://bls:secret@clickhouse:8123' } })).rejects.toThrow(
    'history',
  );
});
