import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, request } from 'undici';
import { freePort, onCleanUp, scratchFolder, startProcess, waitFor } from '../support/index.js';
import { outputOf } from './output-of.js';

/** A real API server of the test's own. It validates and admits objects; with no node, it runs no pod. */
export async function startKubernetes() {
  const cwd = scratchFolder();
  const [etcd, peer, server] = [await freePort(), await freePort(), await freePort()];
  const token = randomUUID();
  writeFileSync(join(cwd, 'tokens.csv'), `${token},admin,1,system:masters`);

  const start = (program, flags) =>
    startProcess(
      program,
      Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
      { cwd },
    );
  start('etcd', {
    'data-dir': 'etcd',
    'unsafe-no-fsync': true,
    'listen-client-urls': `http://127.0.0.1:${etcd}`,
    'advertise-client-urls': `http://127.0.0.1:${etcd}`,
    'listen-peer-urls': `http://127.0.0.1:${peer}`,
    'initial-advertise-peer-urls': `http://127.0.0.1:${peer}`,
    'initial-cluster': `default=http://127.0.0.1:${peer}`,
  });
  const apiServerFlags = {
    'etcd-servers': `http://127.0.0.1:${etcd}`,
    'bind-address': '127.0.0.1',
    'advertise-address': '127.0.0.1',
    'secure-port': server,
    'endpoint-reconciler-type': 'none',
    'cert-dir': 'certs',
    'token-auth-file': 'tokens.csv',
    'authorization-mode': 'RBAC',
    'service-account-key-file': 'accounts.key',
    'service-account-signing-key-file': 'accounts.key',
    'service-account-issuer': `https://127.0.0.1:${server}`,
    'service-cluster-ip-range': '10.96.0.0/24',
  };

  const cluster = { server: `https://127.0.0.1:${server}`, 'certificate-authority': 'certs/apiserver.crt' };
  const kubeconfigFor = (user) => {
    const kubeconfig = {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'test',
      clusters: [{ name: 'test', cluster }],
      users: [{ name: 'test', user }],
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'test', namespace: 'console' } }],
    };
    const path = join(cwd, `kubeconfig-${randomUUID()}`);
    writeFileSync(path, JSON.stringify(kubeconfig), { mode: 0o600 });
    return path;
  };
  const env = { PATH: process.env.PATH, HOME: cwd, KUBECONFIG: kubeconfigFor({ token }) };
  const kubectl = (args, input) => outputOf('kubectl', args, { env, input: input && JSON.stringify(input) });

  let apiServer;
  /** Each start has a new signing key, so earlier tokens of service accounts no longer count. */
  const startApiServer = async () => {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    writeFileSync(join(cwd, 'accounts.key'), privateKey.export({ type: 'sec1', format: 'pem' }));
    apiServer = start('kube-apiserver', apiServerFlags);
    await waitFor(async () => !apiServer.running() || (await kubectl(['get', '--raw', '/readyz'])), {
      timeout: 120_000,
      every: 1000,
    });
    if (!apiServer.running()) throw new Error(`kube-apiserver did not start:\n${apiServer.output()}`);
  };
  await startApiServer();

  const create = (items, ...flags) =>
    kubectl(['create', '-f', '-', ...flags], { apiVersion: 'v1', kind: 'List', items });
  const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
  await create([{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'console', labels } }]);
  const dispatcher = new Agent({ connect: { ca: readFileSync(join(cwd, 'certs/apiserver.crt')) } });
  onCleanUp(() => dispatcher.destroy());
  return {
    url: cluster.server,
    folder: cwd,
    kubeconfig: env.KUBECONFIG,
    /** Far cheaper than kubectl. It gives the answer's body, also of a refusal. */
    async request(method, path, body) {
      const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json';
      const headers = { authorization: `Bearer ${token}`, 'content-type': type };
      return (
        await request(cluster.server + path, { method, headers, dispatcher, body: JSON.stringify(body) })
      ).body.json();
    },
    startControllers: () =>
      start('kube-controller-manager', {
        kubeconfig: env.KUBECONFIG,
        controllers: 'deployment,replicaset,statefulset,daemonset,serviceaccount',
        'leader-elect': false,
        'secure-port': 0,
        'kube-api-qps': 200,
        'kube-api-burst': 200,
      }),
    kubectl,
    kubeconfigFor,
    startApiServer,
    stopApiServer: () => apiServer.stop('SIGKILL'),
    create,
    list: async (kinds) => JSON.parse(await kubectl(['get', kinds, '-o', 'json'])).items,
    helm: (args, values) => outputOf('helm', args, { env, input: values && JSON.stringify(values) }),
  };
}

/** Lets the API server store objects of an add-on's kind. Their content is not validated. */
export function anyShapeOf(group, kind, annotations = {}) {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}`, annotations },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind, plural },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  };
}
