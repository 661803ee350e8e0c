import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { logListKey } from '@bls/protocol';
import { Webhook } from 'standardwebhooks';
import { startStack } from '../../support/deployment/stack.js';
import { configFile, LONG_TIMEOUT, register, startRedis, startTarget, waitFor } from '../../support/index.js';
import { startInstances } from '../../support/instances.js';
import { issueCertificate } from '../../support/redis/tls.js';
import { becomes, button, sees, visit } from '../browser.js';

const SECRET = `whsec_${randomBytes(32).toString('base64')}`;

let redis, gateway, replicas, certificate;
beforeAll(async () => {
  [redis, certificate] = [await startRedis('single'), issueCertificate()];
  const config = configFile({
    projects: [
      { name: 'bank', signingSecrets: [{ env: 'SECRET' }], caFile: certificate.ca },
      { name: 'fleet', rollout: { batchSize: 1, soak: '5s' } },
    ],
  });
  ({ gateway, replicas } = await startStack(redis, {
    kinds: ['registry', 'logs', 'commander', 'commander'],
    env: { ...config.env, ...LONG_TIMEOUT, SECRET, OFFLINE_AFTER: '1h', COMMAND_TIMEOUT: '20s' },
  }));
});

const typeCommand = (page, project, text) =>
  page.getByRole('combobox', { name: `Command for ${project}` }).pressSequentially(`${text}\n`);

it('shows status, a live line and a command, each from its own service', async () => {
  const target = await startTarget((response) => response.end('{"reloaded":true}'));
  await register(redis, gateway, 'shop', [target.url]);
  const projects = await visit(gateway.url, '/');
  await sees(projects.getByRole('row', { name: /shop/ }), 'Online');

  const page = await visit(gateway.url, '/logs?project=shop');
  await sees(page, 'Live');
  await redis.client.rpush(logListKey('shop'), 'pushed while watching');
  await sees(page, 'pushed while watching');
  await typeCommand(page, 'shop', '/api/reload');
  await sees(page, '{"reloaded":true}');

  const kindOf = ({ upstream }) => replicas.find(({ address }) => upstream === `${address}:3000`)?.kind;
  const answeredBy = (route) =>
    new Set(
      gateway
        .accessed()
        .filter(({ path }) => path === route)
        .map(kindOf),
    );
  // nginx logs a request after it has answered it.
  await becomes(
    () => ['/', '/api/logs', '/api/commands'].map(answeredBy),
    ['registry', 'logs', 'commander'].map((kind) => new Set([kind])),
  );
});

it('sends a signed command over HTTPS, and sends nothing to a certificate that it does not trust', async () => {
  const identity = { cert: readFileSync(certificate.cert), key: readFileSync(certificate.key) };
  const target = await startTarget(
    (response) => response.end('{"rotated":true}'),
    (handler) => createServer(identity, handler),
  );
  for (const project of ['bank', 'no-authority'])
    await register(redis, gateway, project, [`https://localhost:${target.port}`]);

  const trusted = await visit(gateway.url, '/logs?project=bank');
  await typeCommand(trusted, 'bank', '/api/rotate 密钥');
  await sees(trusted, '{"rotated":true}');
  const [{ text, headers }] = target.received;
  expect(new Webhook(SECRET).verify(text, headers)).toMatchObject({ args: ['密钥'] });

  const untrusted = await visit(gateway.url, '/logs?project=no-authority');
  await typeCommand(untrusted, 'no-authority', '/api/rotate');
  await sees(untrusted, 'Failed');
  await sees(untrusted, /certificate/);
  expect(target.received).toHaveLength(1);
});

it('follows a rollout to its end while its commander stops and hands it to another', async () => {
  const commanded = [];
  await startInstances(gateway, 'fleet', 3, (instance) => ({
    '/api/deploy': () => void commanded.push(instance),
  }));
  const page = await visit(gateway.url, '/commands?project=fleet');
  await button(page, 'Send a command').click();
  await page.getByLabel('Path').fill('/api/deploy');
  await page.getByRole('radio', { name: 'Rolling' }).check();
  await button(page, 'Preview').click();
  await button(page, 'Send to 3 targets').click();

  await waitFor(() => commanded.length > 0);
  const runsIt = ({ kind, process }) =>
    kind === 'commander' && /"audit":true.*"fleet"/.test(process.output());
  const owner = await waitFor(() => replicas.find(runsIt) ?? false);
  expect(await owner.process.stop()).toBe(0);

  const drawer = page.getByRole('dialog', { name: '/api/deploy' });
  page.setDefaultTimeout(60_000);
  await sees(drawer, 'Handed to another replica');
  await sees(drawer.getByRole('status').first(), 'Succeeded');
  expect(commanded.toSorted()).toEqual(['pod-1', 'pod-2', 'pod-3']);
});
