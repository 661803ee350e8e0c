import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { onCleanUp } from '../support/index.js';

const RUNNING = { ready: true, state: { running: {} } };
export const KILLED = {
  ready: false,
  restartCount: 3,
  state: { waiting: { reason: 'CrashLoopBackOff' } },
  lastState: { terminated: { reason: 'OOMKilled', exitCode: 137, finishedAt: new Date().toISOString() } },
};

/**
 * Stands in for the kubelets of some nodes. It gives each pod the status that `containerOf` chooses, and serves
 * `logs`: by pod, the lines of each run of its container.
 */
export async function startKubelet(kubernetes, nodes) {
  const kubelet = { containerOf: () => undefined, logs: new Map(), following: new Set() };
  const read = (file) => readFileSync(join(kubernetes.folder, 'certs', file));
  const server = createServer(
    { cert: read('apiserver.crt'), key: read('apiserver.key') },
    (request, response) => {
      const { pathname, searchParams } = new URL(request.url, 'https://kubelet');
      const pod = pathname.split('/')[3];
      const run = (kubelet.logs.get(pod) ?? [[]]).at(searchParams.has('previous') ? -2 : -1);
      if (!run) return response.writeHead(400).end('previous terminated container not found');
      const since = Date.parse(searchParams.get('sinceTime'));
      response.writeHead(200).flushHeaders();
      response.write(run.filter((line) => Date.parse(line.split(' ')[0]) >= since).join(''));
      if (!searchParams.has('follow')) return response.end();
      const follower = { pod, response };
      kubelet.following.add(follower);
      response.on('close', () => kubelet.following.delete(follower));
    },
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanUp(() => server.close().closeAllConnections());

  const status = {
    addresses: [{ type: 'InternalIP', address: '127.0.0.1' }],
    daemonEndpoints: { kubeletEndpoint: { Port: server.address().port } },
  };
  for (let node = 0; node < nodes; node++) {
    await kubernetes.request('POST', '/api/v1/nodes', { metadata: { name: `node-${node}` }, status });
    await kubernetes.request('PATCH', `/api/v1/nodes/node-${node}`, { spec: { taints: null } });
  }

  const written = new Map();
  const sync = async ({ metadata, spec }) => {
    const [{ name, image }] = spec.containers;
    const container = {
      name,
      image,
      imageID: '',
      restartCount: 0,
      ...(kubelet.containerOf(metadata, image) ?? RUNNING),
    };
    if (written.get(metadata.uid) === JSON.stringify(container)) return;
    const conditions = [
      {
        type: 'Ready',
        status: container.ready ? 'True' : 'False',
        lastTransitionTime: new Date().toISOString(),
      },
    ];
    const path = `/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}/status`;
    const patch = {
      metadata: { uid: metadata.uid },
      status: { phase: 'Running', podIP: '10.0.0.1', conditions, containerStatuses: [container] },
    };
    if ((await kubernetes.request('PATCH', path, patch)).kind === 'Pod')
      written.set(metadata.uid, JSON.stringify(container));
  };
  let running = true;
  const stopped = (async () => {
    for (; running; await pause(250))
      await Promise.all((await kubernetes.request('GET', '/api/v1/pods')).items.map(sync));
  })();
  onCleanUp(() => ((running = false), stopped));

  const followersOf = (pod) => [...kubelet.following].filter((each) => each.pod === pod);
  return Object.assign(kubelet, {
    /** With `unsent`, the line is only written to the log's file, as when the connection has died. */
    print(pod, text, { unsent = false, at = Date.now() } = {}) {
      const line = `${new Date(at).toISOString()} ${text}\n`;
      kubelet.logs.get(pod).at(-1).push(line);
      if (!unsent) for (const { response } of followersOf(pod)) response.write(line);
      return line;
    },
    /** Breaks the pod's streams, after a last piece of text. */
    cut(pod, piece = '') {
      for (const follower of followersOf(pod)) {
        kubelet.following.delete(follower);
        follower.response.write(piece, () => follower.response.destroy());
      }
    },
  });
}
