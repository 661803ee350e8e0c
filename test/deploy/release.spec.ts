import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { WebSocket } from 'ws';
import { parse } from 'yaml';
import { startGateway } from '../support/deployment/gateway.js';
import { expectMainJob } from '../support/deployment/main-job.js';
import {
  ADMIN_TOKEN,
  SERVICE_TOKEN,
  configFile,
  freePort,
  startRedis,
  startService,
  startTarget,
  startTlsRedis,
  tokenEntry,
  waitFor,
} from '../support/index.js';
import { startKubernetes } from './kubernetes.js';
import { startPods } from './pods.js';
import { expectData, scrape } from './prometheus.js';

const secret = (name, stringData) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name }, stringData });
const read = (path) => readFileSync(path, 'utf8');

let kubernetes, redis, values, pods, gateway, webhook;
const install = (changes) =>
  kubernetes.helm(['upgrade', '--install', 'bls-console', 'deploy/chart', '-f', '-'], {
    ...values,
    ...changes,
  });

beforeAll(async () => {
  [kubernetes, redis, webhook] = await Promise.all([startKubernetes(), startTlsRedis(), startTarget()]);
  const { REDIS_URL, REDIS_PASSWORD, REDIS_CA_FILE, REDIS_CERT_FILE, REDIS_KEY_FILE } = redis.env;
  await kubernetes.create([
    secret('bls-console', { 'admin-token': ADMIN_TOKEN, 'service-token': SERVICE_TOKEN }),
    secret('redis-users', { password: REDIS_PASSWORD }),
    secret('redis-tls', {
      'ca.crt': read(REDIS_CA_FILE),
      'tls.crt': read(REDIS_CERT_FILE),
      'tls.key': read(REDIS_KEY_FILE),
    }),
    secret('webhooks', { chat: webhook.url }),
  ]);
  const as = (user) => ({ env: { REDIS_USERNAME: user } });
  values = {
    redis: { url: REDIS_URL, tls: { secretName: 'redis-tls', clientCertificate: true } },
    logStorage: 'indexed',
    commandAllowedHosts: ['127.0.0.1', '*.svc.cluster.local'],
    config: { alerts: [{ name: 'chat', url: { env: 'CHAT_URL' } }] },
    secrets: { REDIS_PASSWORD: { name: 'redis-users', key: 'password' } },
    registry: { ...as('bls-registry'), secrets: { CHAT_URL: { name: 'webhooks', key: 'chat' } } },
    logsReader: as('bls-logs'),
    logsIntake: as('bls-logs'),
    commander: as('bls-commander'),
    ingress: { enabled: true, host: 'console.example.com' },
  };
  await install();
  pods = await startPods(kubernetes);
  gateway = await startGateway((name) => [
    pods.hosts[`bls-console-${name === 'logs' ? 'logs-reader' : name}`],
  ]);
}, 300_000);

it("does the main job from the image, with the chart's commands and settings, over TLS with least privilege", async () => {
  await expectMainJob({ registry: gateway, logs: gateway, commander: gateway }, redis);
  expect((await gateway.post('/api/alerts/test', {})).body.results).toEqual([
    { channel: 'chat', delivered: true },
  ]);
  expect(await redis.client.acl('LOG')).toEqual([]);
});

it('leads every documented route, by the gateway and by the Ingress, to a pod that has it', async () => {
  const [{ spec }] = await kubernetes.list('ingresses');
  const byIngress = (path) => {
    const fits = (rule) =>
      path === rule.path || (rule.pathType === 'Prefix' && path.startsWith(rule.path.replace(/\/?$/, '/')));
    const [longest] = spec.rules[0].http.paths.filter(fits).sort((a, b) => b.path.length - a.path.length);
    return Object.values(pods.byName).find(
      ({ address }) => address === pods.hosts[longest.backend.service.name],
    );
  };

  const routes = Object.entries(JSON.parse(read('docs/openapi.json')).paths)
    .filter(([path]) => /^\/(api|v1|loki)\//.test(path) && !path.startsWith('/api/docs'))
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => [method.toUpperCase(), path]));
  expect(routes.length).toBeGreaterThan(30);
  for (const [method, path] of routes) {
    for (const api of [gateway, byIngress(path)])
      expect([method, path, (await api.request(method, path, { token: null })).status]).toEqual([
        method,
        path,
        401,
      ]);
  }
  expect(byIngress('/metrics')).toBeUndefined();
});

it("passes the WebSocket of Loki's tail", async () => {
  const url = `${gateway.url.replace('http', 'ws')}/loki/api/v1/tail?query={app="none"}`;
  const socket = new WebSocket(url, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
  await once(socket, 'open');
  socket.terminate();
});

it('takes a new token from an upgrade of the values, with no restart', async () => {
  await install({ config: { ...values.config, tokens: [tokenEntry('ana', 'viewer')] } });
  await pods.syncVolumes();
  for (const pod of Object.values(pods.byName))
    await waitFor(async () => (await pod.as('ana').get('/api/me')).status === 200);
});

describe("over the pods' real metrics", () => {
  it('every query of the dashboard finds data', async () => {
    const { panels } = JSON.parse(read('deploy/chart/monitoring/dashboard.json'));
    const queries = panels.flatMap(({ targets = [] }) =>
      targets.map(({ expr }) => expr.replaceAll('$__rate_interval', '5m')),
    );
    expect(queries.length).toBeGreaterThan(15);
    const series = await scrape(pods.byName);
    await expectData(queries, series);
    await expect(expectData(['rate(bls_no_such_metric[5m])'], series)).rejects.toThrow('bls_no_such_metric');
  });

  it('every series that an alert rule reads exists', async () => {
    const { groups } = parse(read('deploy/chart/monitoring/alerts.yaml'));
    const selectors = groups.flatMap(({ rules }) =>
      rules.flatMap(({ expr }) => expr.match(/bls_\w+(\{.*?\})?/g)),
    );
    // These pods have no history and no rule. History's metrics exist wherever it is set, even while ClickHouse is away.
    const indexed = async () => ({ ...(await startRedis()).env, LOG_STORAGE: 'indexed' });
    const withHistory = await startService('logs', {
      ...(await indexed()),
      CLICKHOUSE_URL: `http://127.0.0.1:${await freePort()}`,
    });
    const { env } = configFile({ projects: [{ name: 'shop', logAlerts: [{ name: 'lines', above: 1 }] }] });
    const withRule = await startService('all', { ...(await indexed()), ...env, LOG_ALERT_EVERY: '1s' });
    await waitFor(async () =>
      expect((await withRule.get('/metrics')).text).toContain('bls_log_alert_firing{'),
    );
    const others = (await scrape({ withHistory, withRule })).filter(({ name }) =>
      /^bls_log_(history|alert)_/.test(name),
    );
    await expectData([...new Set(selectors)], [...(await scrape(pods.byName)), ...others]);
  });
});

it('stops each pod within its grace period, with exit code 0 and its leases given up', async () => {
  expect(await redis.keys('bls:lease:*')).not.toEqual([]);
  const [{ spec }] = await kubernetes.list('deployments');
  const began = performance.now();
  const tail = await gateway.stream('/api/logs/tail', { project: 'orders' });
  expect(await Promise.all(Object.values(pods.byName).map((pod) => pod.stop()))).toEqual([0, 0, 0, 0]);
  expect((performance.now() - began) / 1000).toBeLessThan(spec.template.spec.terminationGracePeriodSeconds);
  expect(await tail.ended).toBe('ended');
  expect(await redis.keys('bls:lease:*')).toEqual([]);
});
