import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  configFile,
  freePort,
  heartbeat,
  onCleanUp,
  scratchFolder,
  startProcess,
  startRedis,
  startService,
  startTarget,
  waitFor,
} from '../support/index.js';

async function startAlertmanager(hook) {
  const [folder, address] = [scratchFolder(), `127.0.0.1:${await freePort()}`];
  const receiver = (name) => ({
    name,
    webhook_configs: [{ url: `${hook.url}/${name}`, send_resolved: true }],
  });
  const timing = { group_by: ['alertname'], group_wait: '0s', group_interval: '1s' };
  const route = {
    receiver: 'others',
    ...timing,
    routes: [{ receiver: 'payments', matchers: ['team="payments"'] }],
  };
  writeFileSync(
    join(folder, 'config.yml'),
    JSON.stringify({ route, receivers: ['others', 'payments'].map(receiver) }),
  );
  startProcess('prometheus-alertmanager', [
    `--config.file=${join(folder, 'config.yml')}`,
    `--storage.path=${folder}`,
    `--web.listen-address=${address}`,
    '--cluster.listen-address=',
  ]);
  await waitFor(async () => (await fetch(`http://${address}/-/ready`)).ok);
  return `http://${address}`;
}

it('pages the team once and resolves once, through a restart of the registry', async () => {
  const [redis, hook] = await Promise.all([startRedis(), startTarget()]);
  const url = await startAlertmanager(hook);
  const config = configFile({
    alerts: [{ name: 'pager', type: 'alertmanager', url: `${url}/` }],
    projects: [{ name: '订单', labels: { team: 'payments' } }],
  });
  const env = { ...redis.env, ...config.env, OFFLINE_AFTER: '2s', CONSOLE_URL: 'https://console.test' };
  const first = await startService('registry', env);
  const told = () => hook.received.map(({ path, body }) => [path, body.status, body.commonLabels.alertname]);
  const startBeating = () => {
    const timer = setInterval(() => redis.client.rpush('项目心跳', heartbeat('订单')), 200);
    onCleanUp(() => clearInterval(timer));
    return timer;
  };
  const posted = async () => (await (await fetch(`${url}/api/v2/alerts`)).json())[0];

  const timer = startBeating();
  await waitFor(async () => (await first.get('/api/projects')).body.projects[0]?.status === 'online');
  clearInterval(timer);
  await waitFor(() => hook.received.length > 0);
  expect(hook.received[0].body.alerts).toMatchObject([
    {
      labels: { project: '订单', team: 'payments', severity: 'critical' },
      annotations: { summary: '订单 is offline' },
      generatorURL: `https://console.test/timeline?project=${encodeURIComponent('订单')}`,
    },
  ]);

  await first.stop('SIGKILL');
  const before = await posted();
  const second = await first.startAgain();
  await waitFor(async () => (await posted()).updatedAt !== before.updatedAt);
  expect(await posted()).toMatchObject({ fingerprint: before.fingerprint, startsAt: before.startsAt });

  startBeating();
  await waitFor(() => hook.received.length > 1);
  expect((await second.post('/api/alerts/test')).body.results).toMatchObject([{ delivered: true }]);
  await waitFor(() => hook.received.length > 2);
  expect(told()).toEqual([
    ['/payments', 'firing', 'BlsProjectOffline'],
    ['/payments', 'resolved', 'BlsProjectOffline'],
    ['/others', 'firing', 'BlsTest'],
  ]);
});
