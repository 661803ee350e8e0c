import { newAddress, startGateway } from './gateway.js';
import {
  ADMIN_TOKEN,
  apiAt,
  configFile,
  onCleanUp,
  SERVICE_TOKEN,
  startTarget,
  sleep,
  startCli,
  waitFor,
} from '../index.js';

export const OFFLINE_AFTER = 4000;

/** How each kind of replica is started, and the name under which the gateway finds it. */
const KINDS = {
  registry: { service: 'registry', host: 'registry' },
  logs: { service: 'logs', host: 'logs' },
  reader: { service: 'logs', host: 'logs', env: { LOGS_ROLE: 'reader' } },
  intake: { service: 'logs', env: { LOGS_ROLE: 'intake' } },
  commander: { service: 'commander', host: 'commander' },
};

/** Replicas behind the real gateway. As in a cluster, only those that are ready get requests. */
export async function startStack(redis, { kinds = ['registry', 'logs', 'commander'], env, until } = {}) {
  const replicas = [];
  const gateway = await startGateway((name) =>
    replicas.filter(({ host, ready }) => host === name && ready).map(({ address }) => address),
  );
  const webhook = await startTarget();
  const settings = {
    ...configFile({ alerts: [{ name: 'webhook', url: webhook.url }] }).env,
    ADMIN_TOKEN,
    SERVICE_TOKEN,
    REGISTRY_URL: gateway.url,
    LOGS_URL: gateway.url,
    COMMANDER_URL: gateway.url,
    LOG_STORAGE: 'indexed',
    OFFLINE_AFTER: `${OFFLINE_AFTER}ms`,
    ALERT_DELAY: '1s',
    COMMAND_ALLOWED_HOSTS: '127.0.0.1',
    COMMAND_RATE_LIMIT: '100000',
    COMMAND_TIMEOUT: '3s',
    SHUTDOWN_DELAY: '3s',
    ...redis.env,
    ...env,
  };
  replicas.push(...kinds.map((kind) => newReplica(kind, settings)));
  await Promise.all(replicas.map((replica) => replica.start(until)));
  return { redis, gateway, replicas, alerts: () => webhook.received.map(({ body }) => body) };
}

function newReplica(kind, settings) {
  const { service, host, env } = KINDS[kind];
  const address = newAddress();
  const api = apiAt(`http://${address}:3000`);
  const statusOf = (path) =>
    api.get(path).then(
      ({ status }) => status,
      () => 'no answer',
    );
  const replica = {
    ...api,
    kind,
    host,
    address,
    statusOf,
    ready: false,
    process: undefined,
    async start(until = '/health/ready') {
      const child = (replica.process = startCli(['serve', service], { ...settings, ...env, HOST: address }));
      await waitFor(async () => !child.running() || (await statusOf(until)) === 200, {
        timeout: 90_000,
        every: 200,
      });
      if (!child.running()) throw new Error(`${kind} did not start:\n${child.output()}`);
      replica.ready = (await statusOf('/health/ready')) === 200;
    },
    async metric(name) {
      const { text } = await api.get('/metrics');
      return Number(new RegExp(`^${name} (\\S+)`, 'm').exec(text)[1]);
    },
  };

  let probing = true;
  onCleanUp(() => (probing = false));
  void (async () => {
    for (; probing; await sleep(300)) replica.ready = (await statusOf('/health/ready')) === 200;
  })();
  return replica;
}
