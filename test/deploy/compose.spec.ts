import { readFileSync } from 'node:fs';
import { newAddress, startGateway } from '../support/deployment/gateway.js';
import { ADMIN_TOKEN, SERVICE_TOKEN, waitFor } from '../support/index.js';
import { startServer } from '../support/redis/server.js';
import { runContainer } from './container.js';
import { outputOf } from './output-of.js';

const SCALE = { registry: 1, logs: 3, commander: 1, samples: 1 };

const resolveFile = (env) =>
  outputOf('docker-compose', ['--env-file', '/dev/null', 'config', '--format', 'json'], {
    env: { PATH: process.env.PATH, ...env },
  });

let services, gateway, containers;
beforeAll(async () => {
  ({ services } = JSON.parse(await resolveFile({ ADMIN_TOKEN, SERVICE_TOKEN })));
  const planned = Object.entries(SCALE).flatMap(([name, count]) =>
    Array.from({ length: count }, () => ({ name, address: newAddress() })),
  );
  const hosts = {
    redis: newAddress(),
    ...Object.fromEntries(planned.map(({ name, address }) => [name, address])),
  };
  await startServer([...services.redis.command.slice(1), '--bind', hosts.redis]);

  containers = planned.map(({ name, address }) => {
    const { environment, entrypoint, command } = services[name];
    return { name, ...runContainer({ address, hosts, env: environment, entrypoint, args: command }) };
  });
  for (const container of containers)
    if (container.name !== 'samples') await container.answers('/health/ready');
  gateway = await startGateway((host) =>
    containers.filter(({ name }) => name === host).map(({ address }) => address),
  );
});

it('does not start without tokens of your own', async () => {
  await expect(resolveFile({})).rejects.toThrow('put a random token in .env');
});

it('publishes only the gateway, on loopback, so any service can be scaled', () => {
  const fixed = Object.entries(services).filter(([, service]) => service.ports || service.container_name);
  expect(fixed.map(([name]) => name)).toEqual(['gateway']);
  expect(services.gateway.ports).toMatchObject([{ host_ip: '127.0.0.1', target: 8080 }]);
  expect(readFileSync(services.gateway.volumes[0].source, 'utf8')).toContain('listen 8080;');
});

it('has a health check that tells a ready service from an absent one', async () => {
  const [, program, flag, script] = services.registry.healthcheck.test;
  const check = (address) => outputOf(program, [flag, script.replace('127.0.0.1', address)]);
  await check(containers[0].address);
  await expect(check(newAddress())).rejects.toThrow();
});

it('shows the sample projects, their logs and the page, and sends them a command', async () => {
  await waitFor(
    async () => expect((await gateway.get('/api/projects', { status: 'online' })).body.total).toBe(3),
    { timeout: 60_000 },
  );
  await waitFor(async () =>
    expect((await gateway.get('/api/logs', { project: 'orders' })).body.logs).not.toEqual([]),
  );
  const { body } = await gateway.post('/api/commands', { projectName: 'orders', apiName: '/api/status' });
  expect(body).toMatchObject({ status: 'succeeded' });
  expect((await gateway.get('/')).text).toContain('<script');
  expect((await gateway.get('/api/services')).body.services.map(({ status }) => status)).toEqual([
    'up',
    'up',
    'up',
  ]);
});

describe('the gateway', () => {
  it('spreads requests over three log replicas, and passes over one that is gone', async () => {
    const logs = containers.filter(({ name }) => name === 'logs');
    const answeredBy = async () => {
      const { status, body } = await gateway.get('/api/logs/settings');
      expect(status).toBe(200);
      return body.settings.find(({ name }) => name === 'HOST').value;
    };
    // One at a time, because nginx sends all requests that wait for the same look-up to the same address.
    const sample = async () => {
      const hosts = new Set();
      for (let asked = 0; asked < 60; asked++) hosts.add(await answeredBy());
      return hosts;
    };
    expect(await sample()).toEqual(new Set(logs.map(({ address }) => address)));
    await logs[0].stop('SIGKILL');
    expect(await sample()).toEqual(new Set(logs.slice(1).map(({ address }) => address)));
  });

  it('passes each event on at once', async () => {
    const tail = await gateway.stream('/api/logs/tail', { project: 'one line' });
    await gateway.post('/api/logs', 'hello', { query: { project: 'one line' } });
    await waitFor(() => expect(tail.events).toMatchObject([{ data: { message: 'hello' } }]));
  });

  it.each(['/metrics', '/metrics/', '/%6Detrics', '/metrics?x=1'])('does not expose %s', async (path) => {
    expect((await gateway.get(path)).status).toBe(404);
  });

  it("leaves a large body to the service's own limit", async () => {
    const post = (megabytes) =>
      gateway.post('/api/logs', `${'x'.repeat(1023)}\n`.repeat(1024 * megabytes), {
        query: { project: 'large' },
      });
    expect((await post(2)).status).toBe(202);
    expect((await post(24)).body).toMatchObject({ status: 413, code: 'body-too-large' });
  });

  it('gives a request an id that reaches the audit trail and its own log, which holds no query', async () => {
    const { headers, body } = await gateway.post('/api/commands', {
      projectName: 'orders',
      apiName: '/api/status',
    });
    const requestId = headers.get('x-request-id');
    expect((await gateway.get(`/api/commands/${body.commandId}`)).body.requestId).toBe(requestId);
    await gateway.get('/api/records', { userId: 'private-user' });
    await waitFor(() =>
      expect(gateway.accessed()).toContainEqual(expect.objectContaining({ path: '/api/records' })),
    );
    expect(gateway.accessed()).toContainEqual(expect.objectContaining({ requestId, path: '/api/commands' }));
    expect(JSON.stringify(gateway.accessed())).not.toContain('private-user');
  });

  it('answers for a service that is down with a problem document, while the others work', async () => {
    await containers.find(({ name }) => name === 'commander').stop('SIGKILL');
    expect((await gateway.get('/api/commands')).body).toMatchObject({
      status: 503,
      code: 'commander-unavailable',
    });
    expect((await gateway.get('/api/projects')).status).toBe(200);
  });
});

it('adds ClickHouse only with the history profile, and gives both sides one password', async () => {
  expect([services.clickhouse, services.logs.environment.CLICKHOUSE_URL]).toEqual([undefined, '']);
  const history = { CLICKHOUSE_URL: 'http://bls@clickhouse:8123/bls', CLICKHOUSE_PASSWORD: 'secret' };
  const file = await resolveFile({ ADMIN_TOKEN, SERVICE_TOKEN, COMPOSE_PROFILES: 'history', ...history });
  const { clickhouse, logs } = JSON.parse(file).services;
  expect(logs.environment).toMatchObject(history);
  expect(clickhouse.environment).toEqual({ CLICKHOUSE_USER: 'bls', CLICKHOUSE_PASSWORD: 'secret' });
  const settings = clickhouse.volumes.find(({ target }) => target.includes('/config.d/'));
  expect(readFileSync(settings.source, 'utf8')).toContain('<trace_log remove="1"/>');
});
