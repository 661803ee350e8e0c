import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { KubernetesApi } from '../../libs/service-kit/src/kubernetes/kubernetes-api.js';
import { clusterApiContract } from '../../libs/domain/src/testing/registry/cluster-api.contract.js';
import { crashing, pod } from '../../libs/domain/src/testing/registry/pod.fixture.js';
import {
  ADMIN_TOKEN,
  configFile,
  scratchFolder,
  startCli,
  startRedis,
  startService,
  startServices,
  startTarget,
  waitFor,
} from '../support/index.js';
import { startKubernetes } from './kubernetes.js';

const NAMESPACES = ['shop', 'guest', 'one', 'two'];
const ACCOUNT = 'watcher-bls-console-registry';
const soon = (check) => waitFor(check, { timeout: 90_000, every: 200 });

let kubernetes, tokenFile, kubeconfig;
const install = (values) =>
  kubernetes.helm(['upgrade', '--install', 'watcher', 'deploy/chart', '-f', '-'], {
    redis: { url: 'redis://redis:6379' },
    logStorage: 'indexed',
    ...values,
  });
const renewToken = async () =>
  writeFileSync(tokenFile, (await kubernetes.kubectl(['create', 'token', ACCOUNT])).trim());

/** Does the work of a controller and a kubelet. */
const cluster = {
  async put({ metadata: { uid, ...metadata }, spec, status }) {
    await kubernetes.kubectl(['apply', '-f', '-'], { apiVersion: 'v1', kind: 'Pod', metadata, spec });
    const patch = ['--subresource=status', '--type=merge', '-p', JSON.stringify({ status })];
    await kubernetes.kubectl(['-n', metadata.namespace, 'patch', 'pod', metadata.name, ...patch]);
  },
  delete: ({ metadata: { namespace, name } }) => kubernetes.kubectl(['-n', namespace, 'delete', 'pod', name]),
  /** A server that has just started knows no earlier change. */
  async expiredVersion() {
    await kubernetes.stopApiServer();
    await kubernetes.startApiServer();
    await renewToken();
    return '1';
  },
};

beforeAll(async () => {
  kubernetes = await startKubernetes();
  await kubernetes.create(
    NAMESPACES.flatMap((name) => [
      { apiVersion: 'v1', kind: 'Namespace', metadata: { name } },
      { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'default', namespace: name } },
    ]),
  );
  await install({ kubernetes: { enabled: true, namespaces: NAMESPACES } });
  tokenFile = join(scratchFolder(), 'token');
  await renewToken();
  // Inside a pod, the client reads its token from a file in this same way.
  kubeconfig = kubernetes.kubeconfigFor({ 'auth-provider': { name: 'tokenFile', config: { tokenFile } } });
});

describe('the Kubernetes client', () => {
  clusterApiContract(() => ({ cluster, connect: () => new KubernetesApi({ kubeconfig }, 2), until: soon }));
});

describe("under the chart's role, with no heartbeat", () => {
  let redis, config, registry, second, logs, commander, targets, webhook;
  const orders = (index, parts = {}) =>
    pod(`orders-${index}`, {
      app: 'orders',
      ip: '127.0.0.1',
      metadata: { annotations: { 'bls-console/port': String(targets[index].port) } },
      ...parts,
    });
  const project = async (replica = registry) =>
    (await replica.get('/api/projects', { name: 'orders' })).body.projects[0];
  const finding = async (check) =>
    (await registry.get('/api/doctor')).body.findings.find((each) => each.check === check);
  const logLevel = (fields) =>
    commander.post('/api/commands', {
      projectName: 'orders',
      apiName: '/log-level',
      args: ['com.shop', 'DEBUG'],
      ...fields,
    });
  const cli = async (...args) => {
    const run = startCli(args, { BLS_URL: registry.url, BLS_TOKEN: ADMIN_TOKEN });
    return { code: await run.exited, output: run.output() };
  };

  beforeAll(async () => {
    [redis, webhook, ...targets] = await Promise.all([
      startRedis(),
      ...Array.from({ length: 4 }, () => startTarget()),
    ]);
    const { data } = (await kubernetes.list('configmaps')).find(
      ({ metadata }) => metadata.name === 'watcher-bls-console',
    );
    const http = {
      method: 'POST',
      path: '/actuator/loggers/{{logger}}',
      body: { configuredLevel: '{{level}}' },
    };
    const commands = [{ apiName: '/log-level', args: [{ name: 'logger' }, { name: 'level' }], http }];
    config = {
      kubernetes: { ...parse(data['config.yaml']).kubernetes, kubeconfig },
      alerts: [{ name: 'ops', url: webhook.url, projects: ['orders'] }],
      projects: [{ name: 'orders', minInstances: 3, commands, rollout: { batchSize: 1, soak: '2s' } }],
    };
    const env = {
      REDIS_URL: redis.url,
      LOG_STORAGE: 'indexed',
      COMMAND_ALLOWED_HOSTS: '127.0.0.1',
      ALERT_DELAY: '1s',
      ...configFile(config).env,
    };
    [{ registry, logs, commander }, second] = await Promise.all([
      startServices(env),
      startService('registry', env),
    ]);
  });

  it('shows pods on every replica as they appear, go unready and return', async () => {
    for (const index of targets.keys()) await cluster.put(orders(index));
    for (const replica of [registry, second])
      await soon(async () =>
        expect(await project(replica)).toMatchObject({
          status: 'online',
          instances: targets.map(({ url }, index) => ({
            instanceId: `orders-${index}`,
            apiBaseUrl: url,
            version: '1',
          })),
        }),
      );

    await cluster.put(orders(1, { ready: false, container: crashing(1) }));
    await soon(async () => expect((await project()).status).toBe('degraded'));
    expect((await cli('projects', 'orders', '-i')).output).toMatch(
      /orders-1 +not ready .* 1 +CrashLoopBackOff, OOMKilled/,
    );
    await soon(() => expect(webhook.received).toHaveLength(1));

    await cluster.put(orders(1, { container: { ...crashing(1), state: { running: {} } } }));
    await soon(() =>
      expect(webhook.received.map(({ body }) => body.kind)).toEqual(['degraded', 'recovered']),
    );
    const { events } = (await second.get('/api/projects/history', { name: 'orders' })).body;
    expect(events.filter(({ kind }) => kind === 'instance-restarted')).toMatchObject([
      { instanceId: 'orders-1', reason: 'OOMKilled' },
    ]);
    expect((await cli('timeline', 'orders')).output).toContain('orders-1, OOMKilled, restart 1');
    expect(await redis.client.exists('项目心跳')).toBe(0);
  });

  it("halts a rolling http command on its canary's container logs", async () => {
    const ship = (index, text, count) =>
      logs.post(
        '/api/logs',
        Array.from({ length: count }, () => ({
          log: `${new Date().toISOString()} ${text}\n`,
          stream: 'stdout',
          kubernetes: {
            namespace_name: 'shop',
            pod_name: `orders-${index}`,
            container_name: 'main',
            labels: { app: 'orders' },
          },
        })),
      );
    for (const index of targets.keys())
      expect((await ship(index, 'INFO started', 5)).status).toBeLessThan(300);
    targets.forEach((target, index) => {
      target.respond = (response) =>
        ship(index, 'ERROR no space left for the log', 30).then(() => response.writeHead(204).end());
    });

    const { commandId } = (await logLevel({ target: 'rolling' })).body;
    const { rollout, results } = await soon(async () => {
      const { body } = await commander.get(`/api/commands/${commandId}`);
      return body.status !== 'running' && body;
    });
    expect(rollout.halt).toMatchObject({
      cause: 'errors-rose',
      message: expect.stringContaining(`${results[0].instances[0]} logged 30 errors`),
    });
    expect(targets.flatMap(({ received }) => received)).toMatchObject([
      { path: '/actuator/loggers/com.shop', body: { configuredLevel: 'DEBUG' } },
    ]);
  });

  it('takes no command while the name is in two namespaces', async () => {
    const guest = orders(0, { namespace: 'guest' });
    await cluster.put(guest);
    await soon(async () =>
      expect(await finding('project-in-several-namespaces')).toMatchObject({ projectName: 'orders' }),
    );
    expect((await logLevel({ dryRun: true })).body.code).toBe('ambiguous-namespace');
    await cluster.delete(guest);
    await soon(async () => expect((await logLevel({ dryRun: true })).status).toBe(200));
  });

  it('is stale while the API server is away, and goes on after its restart with a new token', async () => {
    await kubernetes.stopApiServer();
    await soon(async () => expect(await project()).toMatchObject({ status: 'online', stale: true }));
    expect((await logLevel()).status).toBe(503);
    expect(await cli('projects', 'orders')).toMatchObject({
      code: 4,
      output: expect.stringContaining('online, stale'),
    });

    await kubernetes.startApiServer();
    await soon(async () => expect(await finding('kubernetes-unauthorized')).toBeDefined());
    await cluster.put(orders(2, { image: 'shop:2' }));
    await renewToken();
    await soon(async () =>
      expect((await project()).instances[2]).toMatchObject({ instanceId: 'orders-2', version: '2' }),
    );
    const deploys = async () =>
      (await registry.get('/api/timeline', { project: 'orders', kind: 'deploy' })).body.events;
    await soon(async () =>
      expect(await deploys()).toMatchObject([{ version: '2', previous: '1', instances: ['orders-2'] }]),
    );
    expect([(await project()).stale, webhook.received.length]).toEqual([undefined, 2]);
  });

  it('names a missing permission in the doctor', async () => {
    await kubernetes.kubectl(['-n', 'shop', 'delete', 'rolebindings', '--all']);
    await soon(async () =>
      expect((await finding('kubernetes-forbidden')).cause.en).toMatch(
        /permission to (list|watch) pods in the namespace shop/,
      ),
    );
    expect((await project()).stale).toBe(true);
  });
});

describe('the chart', () => {
  const rightsOf = async (account, namespace) => {
    const table = await kubernetes.kubectl([
      'auth',
      'can-i',
      '--list',
      '-n',
      namespace,
      `--as=system:serviceaccount:console:${account}`,
    ]);
    return table
      .split('\n')
      .slice(1)
      .filter((row) => /^\w/.test(row) && !row.startsWith('selfsubject'))
      .map((row) => row.replace(/ +/g, ' '));
  };
  const byComponent = async (kind) =>
    Object.fromEntries(
      (await kubernetes.list(kind)).map(({ metadata, spec }) => [
        metadata.labels['app.kubernetes.io/component'],
        spec,
      ]),
    );
  const withToken = async () =>
    Object.entries(await byComponent('deployments')).flatMap(
      ([
        name,
        {
          template: { spec },
        },
      ]) => (spec.automountServiceAccountToken ? [[name, spec.serviceAccountName]] : []),
    );

  it('lets the registry alone list and watch pods and workloads in every namespace, and reach the API server', async () => {
    await install({ kubernetes: { enabled: true }, networkPolicy: { outbound: [] } });
    await soon(async () =>
      expect(await rightsOf(ACCOUNT, 'default')).toEqual(
        ['events', 'pods', 'daemonsets.apps', 'deployments.apps', 'statefulsets.apps'].map(
          (resource) => `${resource} [] [] [list watch]`,
        ),
      ),
    );
    expect([await rightsOf('watcher-bls-console', 'default'), await withToken()]).toEqual([
      [],
      [['registry', ACCOUNT]],
    ]);
    const policies = Object.entries(await byComponent('networkpolicies'));
    const reaching = policies.filter(([, { egress }]) =>
      egress.some(({ ports }) => ports.some(({ port }) => port === 6443)),
    );
    expect(reaching.map(([name]) => name)).toEqual(['registry']);
    expect(
      await new KubernetesApi({ kubeconfig }).list({
        resource: 'pods',
        namespace: null,
        labelSelector: 'app=orders',
      }),
    ).toMatchObject({ items: { length: 3 } });
  });

  it('gives no right and no token unless it is asked to', async () => {
    await install({ config: {} });
    await soon(async () => expect(await rightsOf(ACCOUNT, 'shop')).toEqual([]));
    expect(await withToken()).toEqual([]);
  });
});
