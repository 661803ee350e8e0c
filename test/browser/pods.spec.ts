import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crashing, pod, workload } from '../../libs/domain/src/testing/registry/pod.fixture.js';
import { configFile, scratchFolder, startRedis, startService, startTarget } from '../support/index.js';
import { button, expectAccessible, sees, visit } from './browser.js';

/** A stand-in for the API server. Each of its watches tells every object again, and ends. */
async function startApiServer(objects) {
  const server = await startTarget((response, { path }) => {
    const items = objects.filter(({ kind = 'Pod' }) => path.includes(`/${kind.toLowerCase()}s?`));
    response.setHeader('content-type', 'application/json');
    if (!path.includes('watch=true'))
      response.end(JSON.stringify({ metadata: { resourceVersion: '1' }, items }));
    else response.end(items.map((object) => `${JSON.stringify({ type: 'MODIFIED', object })}\n`).join(''));
  });
  const kubeconfig = join(scratchFolder(), 'kubeconfig');
  const clusters = [{ name: 'test', cluster: { server: server.url, 'insecure-skip-tls-verify': true } }];
  const contexts = [{ name: 'test', context: { cluster: 'test', user: 'test' } }];
  writeFileSync(
    kubeconfig,
    JSON.stringify({ clusters, contexts, users: [{ name: 'test', user: {} }], 'current-context': 'test' }),
  );
  return { kubeconfig, stop: server.stop };
}

const objects = [pod('shop-1'), pod('shop-2', { namespace: 'guest' })];
let service, stop;

beforeAll(async () => {
  const server = await startApiServer(objects);
  stop = server.stop;
  service = await startService('all', {
    ...(await startRedis()).env,
    LOG_STORAGE: 'indexed',
    OFFLINE_AFTER: '1s',
    ...configFile({
      kubernetes: { kubeconfig: server.kubeconfig },
      projects: [{ name: 'cart', namespaces: ['shop'] }],
    }).env,
  });
});

it('shows a failed deploy, a crash loop and why the pod died, in both languages', async () => {
  const cart = { namespace: 'prod', app: 'cart' };
  const ago = (seconds) => new Date(Date.now() - seconds * 1000).toISOString();
  const deployment = (generation, image, status) =>
    workload('web', {
      ...cart,
      image,
      replicas: 1,
      status,
      metadata: { uid: 'web', generation, labels: { team: 'stay' } },
    });
  const podOf = (hash, parts) => {
    const labels = { app: 'cart', 'pod-template-hash': hash };
    const ownerReferences = [{ kind: 'ReplicaSet', name: `web-${hash}` }];
    return pod(`web-${hash}-x`, {
      ...cart,
      metadata: { labels, ownerReferences, creationTimestamp: ago(90) },
      ...parts,
    });
  };
  const at =
    objects.push(deployment(1, 'cart:1', { observedGeneration: 1, updatedReplicas: 1, readyReplicas: 1 })) -
    1;
  objects.push(podOf('r1'), workload('batch', { app: 'batch', replicas: 0, metadata: { uid: 'batch' } }));
  const page = await visit(service.url, '/');
  const row = page.getByRole('row', { name: /prod\/cart/ });
  await sees(row, '1/1');
  await sees(page.getByRole('row', { name: /batch/ }), 'Idle');

  const terminated = { reason: 'OOMKilled', exitCode: 137, startedAt: ago(60), finishedAt: ago(30) };
  const killed = podOf('r2', {
    ready: false,
    container: { ...crashing(4), lastState: { terminated } },
    spec: { containers: [{ name: 'main', image: 'cart:2', resources: { limits: { memory: '64Mi' } } }] },
  });
  const warning = {
    reason: 'BackOff',
    message: 'Back-off restarting <b>main</b>',
    count: 4,
    lastTimestamp: ago(20),
  };
  objects[at] = deployment(2, 'cart:2', { observedGeneration: 2 });
  objects.push(killed, {
    kind: 'Event',
    metadata: { uid: 'e' },
    involvedObject: killed.metadata,
    ...warning,
  });
  const kubernetes = {
    namespace_name: 'prod',
    pod_name: 'web-r2-x',
    container_name: 'main',
    labels: { app: 'cart' },
  };
  await service.post('/api/logs', [{ time: ago(31), log: 'allocating the cache', kubernetes }]);
  for (const text of ['Degraded', 'Deploy failed', 'CrashLoopBackOff, OOMKilled', 'team=stay'])
    await sees(row, text);
  await expectAccessible(page);

  await page.goto(`${service.url}/timeline?project=cart`);
  for (const text of [
    'Deployment prod/web',
    'Version 2 · failed',
    'image cart:1 → cart:2',
    'Crash loop: 4 restarts',
    'limits: memory 64Mi',
    'main ended: OOMKilled, exit code 137',
    'Back-off restarting <b>main</b>',
  ])
    await sees(page, text);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Its last lines' }).click();
  await sees(page, 'allocating the cache');

  const chinese = await visit(service.url, '/timeline?project=prod/cart', { locale: 'zh-CN' });
  for (const text of ['部署失败', '1 个中 1 个就绪', '崩溃循环：重启 4 次', '退出码 137'])
    await sees(chinese, text);
});

it("shows a pod's restarts and their reason, and no status once pods cannot be watched", async () => {
  const page = await visit(service.url, '/timeline?project=shop');
  await sees(page, 'Takes no command: in namespaces guest, shop');

  objects[0] = pod('shop-1', { ready: false, container: crashing(1) });
  await sees(page.getByRole('listitem').filter({ hasText: 'Not Ready' }), '1 restart · last exit: OOMKilled');
  await sees(page, 'shop-1 · OOMKilled · restart 1');
  await sees(page, '1 pod went unready');
  await expectAccessible(page);

  stop();
  await sees(page, 'Online when last read');
  await page.goto(`${service.url}/`);
  await sees(page, 'Pods cannot be watched');
  await page.getByRole('link', { name: /^Projects.*Not known just now/ }).waitFor();
  await button(page, 'Unknown 3').click();
  await sees(page.getByRole('row', { name: /shop/ }), 'Last known: Online');
  await expectAccessible(page);

  await page.goto(`${service.url}/errors`);
  await page.getByRole('combobox', { name: 'Project' }).click();
  expect(await page.getByRole('option', { name: 'shop' }).locator('.dot').getAttribute('data-tone')).toBe(
    'plain',
  );
});
