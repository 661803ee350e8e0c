// One real API server and controller manager, with both ways in: `serve --kube`, and the chart with only an image.
import { appendFileSync, chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { pod, workload } from '../../libs/domain/src/testing/registry/pod.fixture.js';
import { newAddress } from '../support/deployment/gateway.js';
import {
  ADMIN_TOKEN,
  apiAt,
  configFile,
  freePort,
  LONG_TIMEOUT,
  onCleanUp,
  scratchFolder,
  startCli,
  startProcess,
  startTarget,
  waitFor,
} from '../support/index.js';
import { KILLED, startKubelet } from './kubelet.js';
import { startKubernetes } from './kubernetes.js';
import { startPods } from './pods.js';

const KINDS = ['Deployment', 'StatefulSet', 'DaemonSet'];
const NODES = 10;
const soon = (check) => waitFor(check, { timeout: 90_000, every: 200 });
const numbered = (count) => Array.from({ length: count }, (_, n) => `line ${n}`);
const messagesOf = async (api, project) =>
  (await api.get('/api/logs', { project, limit: 1000 })).body.logs.map(({ message }) => message).reverse();

let kubernetes, kubelet;

beforeAll(async () => {
  kubernetes = await startKubernetes();
  kubernetes.startControllers();
  kubelet = await startKubelet(kubernetes, NODES);
  await kubernetes.create(
    ['prod', 'staging'].map((name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } })),
  );
});

describe('serve --kube', () => {
  const killed = new Set();
  const restarts = new Map();
  let api, webhook, server, start, env;
  const cli = async (args, settings) => {
    const run = startCli(args, { BLS_URL: api.url, BLS_TOKEN: ADMIN_TOKEN, ...settings });
    return { code: await run.exited, output: run.output() };
  };
  const project = async (name) => (await api.get('/api/projects', { name })).body.projects[0];
  const events = async (name, kind) => (await api.get('/api/timeline', { project: name, kind })).body.events;
  const told = (name) =>
    webhook.received.filter(({ body }) => body.projects.includes(name)).map(({ body }) => body);
  const podsOf = async (name) =>
    (await project(name)).instances.filter(({ stopped }) => !stopped).map(({ instanceId }) => instanceId);
  const becomes = (name, status, workloads) =>
    soon(async () => expect(await project(name)).toMatchObject({ status, kubernetes: { workloads } }));
  const patch = (kind, name, spec) =>
    kubernetes.request('PATCH', `/apis/apps/v1/namespaces/prod/${kind.toLowerCase()}s/${name}`, { spec });
  const create = (kind, name, options = {}) => {
    const object = workload(name, { kind, namespace: 'prod', app: name, replicas: NODES, ...options });
    return kubernetes.create([{ ...object, status: undefined }]);
  };

  beforeAll(async () => {
    kubelet.containerOf = ({ name }, image) =>
      killed.has(name) || image === 'shop:oom' ? KILLED : restarts.get(name);
    webhook = await startTarget();
    const PORT = String(await freePort());
    api = apiAt(`http://127.0.0.1:${PORT}`);
    // A healthy rollout has all the time that a busy machine may need.
    const config = {
      alerts: [{ name: 'ops', url: webhook.url }],
      projects: [{ match: '*/healthy-*', offlineAfter: '10m' }],
    };
    env = {
      KUBECONFIG: kubernetes.kubeconfig,
      DATA_DIR: scratchFolder(),
      ADMIN_TOKEN,
      PORT,
      ...LONG_TIMEOUT,
    };
    const settings = { ...env, OFFLINE_AFTER: '1s', ALERT_DELAY: '100ms', ...configFile(config).env };
    start = async () => {
      server = startCli(['serve', '--kube', '-n', 'prod,staging'], settings);
      await soon(() => !server.running() || server.output().includes('context test, in prod, staging'));
    };
    await start();
    onCleanUp(() => server.stop());
  });

  describe.each(KINDS)('with a %s', (kind) => {
    const nameOf = (purpose) => `${purpose}-${kind.toLowerCase()}`;

    it('is degraded while 9 of 10 pods crash, and has one crash loop', async () => {
      const name = `prod/${nameOf('crash')}`;
      await create(kind, nameOf('crash'));
      await becomes(name, 'online', [{ ready: 10 }]);
      for (const id of (await podsOf(name)).slice(1)) killed.add(id);
      await becomes(name, 'degraded', [
        { kind, ready: 1, wanted: 10, reasons: ['CrashLoopBackOff', 'OOMKilled'] },
      ]);
      await soon(() => expect(told(name).at(-1).text).toContain(`${kind} ${name}`));
      expect(await events(name, 'crash-loop')).toMatchObject([
        { restarts: 27, until: null, reason: 'OOMKilled' },
      ]);
    });

    it('has a failed deploy when a new image is killed before it is Ready', async () => {
      const name = `prod/${nameOf('oom')}`;
      await create(kind, nameOf('oom'), { replicas: 3 });
      await soon(async () =>
        expect((await project(name)).kubernetes.workloads).toEqual([
          expect.objectContaining({ ready: kind === 'DaemonSet' ? 10 : 3 }),
        ]),
      );
      await kubernetes.kubectl(['-n', 'prod', 'set', 'image', `${kind}/${nameOf('oom')}`, 'main=shop:oom']);
      await becomes(name, 'degraded', [{ activity: 'deploy-failed' }]);
      expect(await events(name, 'deploy')).toMatchObject([
        { state: 'failed', changes: [{ kind: 'image', from: 'shop:1', to: 'shop:oom' }] },
      ]);
      await soon(() => expect(told(name).at(-1).kind).toMatch(/degraded|flapping/));
      await kubernetes.kubectl(['-n', 'prod', 'rollout', 'undo', `${kind}/${nameOf('oom')}`]);
      await soon(async () => expect((await events(name, 'deploy'))[0].state).toBe('rolled-back'));
    });

    it('is quiet through its start, a new variable and a scale to zero', async () => {
      const [short, wanted] = [nameOf('healthy'), kind === 'DaemonSet' ? 10 : 3];
      await create(kind, short, {
        replicas: 3,
        spec: kind === 'DaemonSet' ? { updateStrategy: { rollingUpdate: { maxUnavailable: 5 } } } : {},
      });
      await becomes(`prod/${short}`, 'online', [{ ready: wanted }]);
      await kubernetes.kubectl(['-n', 'prod', 'set', 'env', `${kind}/${short}`, 'FLAG=hunter2']);
      await soon(async () =>
        expect(await events(`prod/${short}`, 'deploy')).toMatchObject([
          { state: 'finished', changes: [{ kind: 'variable', name: 'FLAG' }] },
        ]),
      );
      await becomes(`prod/${short}`, 'online', [{ ready: wanted }]);
      expect((await cli(['projects', short])).output).toMatch(
        new RegExp(`prod/${short} +online +${wanted}/${wanted} `),
      );
      const uptime = async () =>
        (await api.get('/api/projects/history', { name: `prod/${short}` })).body.uptime['24h'];
      expect(await uptime()).toBe(1);

      await patch(
        kind,
        short,
        kind === 'DaemonSet' ? { template: { spec: { nodeSelector: { pool: 'none' } } } } : { replicas: 0 },
      );
      await becomes(`prod/${short}`, 'idle', [{ ready: 0 }]);
      expect([await uptime(), told(`prod/${short}`)]).toEqual([1, []]);
    });

    it('is offline, and named, beside staging and beside a Deployment with its label', async () => {
      const app = nameOf('shared');
      await create('Deployment', `${app}-well`, { app, replicas: 2 });
      await create(kind, app, { namespace: 'staging', replicas: 2 });
      await create(kind, app, { replicas: 2, image: 'shop:oom' });
      await soon(async () => expect((await project(`prod/${app}`)).status).toBe('offline'));
      await soon(() => expect(told(`prod/${app}`).at(-1).text).toContain(`${kind} prod/${app}: 0 of`));
      await soon(async () => expect((await project(`staging/${app}`)).status).toBe('online'));
    });
  });

  it('stores each line once through a cut stream, a restart of the container and a kill -9', async () => {
    const lines = numbered(100);
    let printed = 0;
    const print = (count, options) =>
      lines.slice(printed, (printed += count)).map((text) => kubelet.print('talker', text, options));
    const isStored = () =>
      soon(async () => expect(await messagesOf(api, 'prod/talker')).toEqual(lines.slice(0, printed)));
    kubelet.logs.set('talker', [[]]);
    kubelet.print('talker', 'long ago', { at: Date.now() - 600_000 });
    print(10, { at: Date.now() - 60_000 });
    const { metadata, spec } = pod('talker', { namespace: 'prod', app: 'talker' });
    await kubernetes.create([
      { apiVersion: 'v1', kind: 'Pod', metadata, spec: { ...spec, nodeName: 'node-0' } },
    ]);
    await isStored();

    print(10);
    kubelet.cut('talker', print(10, { unsent: true })[0].slice(0, -3));
    await isStored();

    print(10, { unsent: true });
    kubelet.logs.get('talker').push([]);
    restarts.set('talker', {
      ready: true,
      restartCount: 1,
      state: { running: {} },
      lastState: KILLED.lastState,
    });
    print(10, { unsent: true, at: Date.now() + 1 });
    kubelet.cut('talker');
    await isStored();

    print(25);
    await server.stop('SIGKILL');
    print(25);
    await soon(async () => (await start(), server.running()));
    await isStored();
    expect((await cli(['logs', 'talker'])).output).toContain('line 99');
  });

  it('sends no command, records a deploy from CI, and has a doctor that finds nothing wrong', async () => {
    const command = await api.post('/api/commands', { projectName: 'prod/talker', apiName: '/x' });
    expect([command.status, await cli(['deploy', 'talker', '1.5', '--note', 'faster'])]).toEqual([
      403,
      { code: 0, output: 'Recorded version 1.5 of prod/talker.\n' },
    ]);
    expect(await events('prod/talker', 'deploy')).toMatchObject([
      { version: '1.5', note: 'faster', by: 'admin' },
    ]);
    await soon(async () =>
      expect(
        (await api.get('/api/doctor')).body.findings.filter(({ severity }) => severity !== 'ok'),
      ).toEqual([]),
    );
    // The server has just been restarted, and on busy cores a later report can still name a fault.
    await soon(async () =>
      expect(await cli(['doctor', '--strict'])).toEqual({
        code: 0,
        output: expect.not.stringMatching(/^(error|warning)/m),
      }),
    );
  });

  it('names a kubeconfig that is missing, is not accepted or lacks a verb, and the fix', async () => {
    await kubernetes.kubectl(['-n', 'prod', 'create', 'role', 'lister', '--verb=list', '--resource=pods']);
    await kubernetes.kubectl([
      '-n',
      'prod',
      'create',
      'rolebinding',
      'lister',
      '--role=lister',
      '--serviceaccount=prod:default',
    ]);
    const token = (await kubernetes.kubectl(['-n', 'prod', 'create', 'token', 'default'])).trim();
    for (const [KUBECONFIG, text] of [
      [join(env.DATA_DIR, 'none'), /does not exist.\nName a kubeconfig/],
      [kubernetes.kubeconfigFor({ token: 'expired' }), /Unauthorized.*\n.*Sign in to the cluster again/],
      [
        kubernetes.kubeconfigFor({ token }),
        /permission to watch pods in the namespace prod.*\nGrant that verb/,
      ],
    ]) {
      const { code, output } = await cli(['serve', '--kube', '-n', 'prod'], { ...env, KUBECONFIG });
      expect([code, output, output]).toEqual([
        1,
        expect.stringMatching(text),
        expect.stringContaining(KUBECONFIG),
      ]);
    }
    await server.stop();
  });
});

describe('the chart with only an image', () => {
  const NAME = 'one-bls-console';
  const install = () =>
    kubernetes.helm(['upgrade', '--install', 'one', 'deploy/chart', '--set', 'image.repository=example/bls']);
  const get = async (object) => JSON.parse(await kubernetes.kubectl(['get', object, '-o', 'json']));
  const FLUENT_BIT = process.env.TEST_FLUENT_BIT;
  let notes, secret, pods, gateway;

  beforeAll(async () => {
    notes = await install();
    secret = (await get(`secret/${NAME}-generated`)).data;
    const [redisAddress, gatewayAddress, folder] = [newAddress(), newAddress(), scratchFolder()];
    const [redis] = (await get(`statefulset/${NAME}-redis`)).spec.template.spec.containers;
    const [program, ...args] = [...redis.command, ...redis.args].map(
      (word) => ({ '/data': folder, '$(REDIS_PASSWORD)': atob(secret['redis-password']) })[word] ?? word,
    );
    startProcess(program, [...args, '--bind', redisAddress]);
    pods = await startPods(kubernetes, { [`${NAME}-redis`]: redisAddress });

    chmodSync(folder, 0o755);
    const site = (await get(`configmap/${NAME}-gateway`)).data['nginx.conf']
      .replaceAll('/tmp/', `${folder}/`)
      .replace('listen 3000', `listen ${gatewayAddress}:3000`)
      .replace(/(?<=http:\/\/)[\w-]+/g, (service) => pods.hosts[service]);
    writeFileSync(join(folder, 'nginx.conf'), site);
    const nginx = startProcess('nginx', ['-e', 'stderr', '-c', join(folder, 'nginx.conf')]);
    onCleanUp(() => nginx.stop());
    gateway = apiAt(`http://${gatewayAddress}:3000`).as(atob(secret['admin-token']));
  });

  it('serves the page and all three services on the Service and with the token that its notes name', async () => {
    expect(notes).toContain(`port-forward service/${NAME} 3000`);
    const [, object, template] = /get secret (\S+) -o go-template='(.*)'/.exec(notes);
    expect(await kubernetes.kubectl(['get', 'secret', object, '-o', `go-template=${template}`])).toBe(
      atob(secret['admin-token']),
    );
    const statuses = () =>
      Promise.all(
        ['/', '/api/projects', '/api/logs', '/api/commands', '/metrics'].map(
          async (path) => (await gateway.get(path)).status,
        ),
      );
    await soon(async () => expect(await statuses()).toEqual([200, 200, 200, 200, 404]));
  });

  it('makes pods that the restricted standard admits, but for the shipper, and keeps its tokens through an upgrade', async () => {
    const components = async () =>
      (await kubernetes.list('pods'))
        .map(({ metadata }) => metadata.labels['app.kubernetes.io/component'])
        .sort();
    await soon(async () =>
      expect(await components()).toEqual([
        'commander',
        'gateway',
        'logs-intake',
        'logs-reader',
        'redis',
        'registry',
      ]),
    );
    await install();
    expect((await get(`secret/${NAME}-generated`)).data).toEqual(secret);
  });

  it("gives Fluent Bit the manual's config", async () => {
    const [, manual] = /## Fluent Bit[^]*?```yaml\n([^]*?)```/.exec(readFileSync('docs/shippers.md', 'utf8'));
    const [chart, expected] = [(await get(`configmap/${NAME}-shipper`)).data['fluent-bit.yaml'], manual].map(
      (text) =>
        parse(text, (key, value) =>
          ['path', 'exclude_path', 'host', 'port', 'tls'].includes(key) ? undefined : value,
        ),
    );
    expect(chart).toEqual(expected);
  });

  (FLUENT_BIT ? it : it.skip)(
    'has Fluent Bit deliver each line once through its restart and ours (not run unless TEST_FLUENT_BIT names its binary)',
    async () => {
      const folder = scratchFolder();
      mkdirSync(join(folder, 'containers'));
      const rendered = (await get(`configmap/${NAME}-shipper`)).data['fluent-bit.yaml'];
      const config = parse(
        rendered
          .replace(/\/var\/(log|lib\/fluent-bit)/g, folder)
          .replace(`${NAME}-logs-reader`, (service) => pods.hosts[service]),
      );
      Object.assign(config.service, { flush: 0.2, grace: 1, 'scheduler.base': 1, 'scheduler.cap': 2 });
      writeFileSync(
        join(folder, 'token'),
        (await kubernetes.kubectl(['create', 'token', `${NAME}-shipper`])).trim(),
      );
      Object.assign(config.pipeline.filters[0], {
        kube_url: kubernetes.url,
        kube_ca_file: join(kubernetes.folder, 'certs/apiserver.crt'),
        kube_token_file: join(folder, 'token'),
        kube_namespace_file: join(folder, 'token'),
        kube_tag_prefix: `kube${folder.replaceAll('/', '.')}.containers.`,
      });
      writeFileSync(join(folder, 'config.yaml'), stringify(config));
      const startShipper = () =>
        startProcess(FLUENT_BIT, ['--config', join(folder, 'config.yaml')], {
          env: { BLS_TOKEN: atob(secret['shipper-token']) },
        });
      const { metadata, spec } = pod('pay-1', { namespace: 'prod', app: 'pay' });
      await kubernetes.create([{ apiVersion: 'v1', kind: 'Pod', metadata, spec }]);

      const lines = numbered(400);
      let printed = 0;
      const print = () => {
        for (const text of lines.slice(printed, (printed += 100)))
          appendFileSync(
            join(folder, `containers/pay-1_prod_main-${'a'.repeat(64)}.log`),
            `${new Date().toISOString()} stdout F ${text}\n`,
          );
      };
      const isStored = () =>
        soon(async () =>
          expect((await messagesOf(gateway, 'prod/pay')).sort()).toEqual(lines.slice(0, printed).sort()),
        );
      print();
      let shipper = startShipper();
      await isStored();
      await shipper.stop();
      print();
      shipper = startShipper();
      await isStored();

      print();
      await Promise.all(['logs-reader', 'logs-intake'].map((name) => pods.byName[name].stop('SIGKILL')));
      print();
      await soon(() => shipper.output().includes('retry in'));
      await shipper.stop();
      startShipper();
      await Promise.all(['logs-reader', 'logs-intake'].map((name) => pods.byName[name].startAgain()));
      await isStored();
    },
  );
});
