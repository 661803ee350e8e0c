import { randomBytes } from 'node:crypto';
import { startStack } from '../../support/deployment/stack.js';
import {
  apiAt,
  configFile,
  freePort,
  heartbeat,
  LONG_TIMEOUT,
  runCli,
  startProcess,
  startRedis,
  tokenEntry,
  waitFor,
} from '../../support/index.js';
import { startOidcProvider } from '../../support/oidc-provider.js';
import { sees, visit } from '../browser.js';

const CLIENT = 'bls-console';
// Random names, because the proxy compresses its cookie.
const MANY_GROUPS = Array.from({ length: 80 }, () => `CN=${randomBytes(102).toString('hex')}`);
const PEOPLE = {
  ana: { email: 'ana@example.com', groups: ['sre'] },
  bo: { email: 'bo@example.com', groups: [...MANY_GROUPS, 'sre'] },
};

let provider, gateway, proxy;
beforeAll(async () => {
  const port = await freePort();
  proxy = apiAt(`http://127.0.0.1:${port}`, null);
  const redirectUrl = `${proxy.url}/oauth2/callback`;
  provider = await startOidcProvider(PEOPLE, { id: CLIENT, redirectUrl, tokenSeconds: 10 });

  const redis = await startRedis('single');
  const config = configFile({
    tokens: [tokenEntry('terminal', 'viewer'), tokenEntry('shipper', 'producer')],
    oidc: { issuer: provider.issuer, audience: CLIENT, groups: [{ group: 'sre', role: 'operator' }] },
  });
  ({ gateway } = await startStack(redis, { env: { ...config.env, ...LONG_TIMEOUT, OFFLINE_AFTER: '1h' } }));
  await redis.client.rpush('项目心跳', heartbeat('orders'));

  const flags = {
    config: 'deploy/sign-on/oauth2-proxy.cfg',
    'http-address': `127.0.0.1:${port}`,
    upstream: gateway.url,
    'oidc-issuer-url': provider.issuer,
    'client-id': CLIENT,
    'client-secret': 'secret',
    'cookie-secret': randomBytes(16).toString('hex'),
    'redirect-url': redirectUrl,
    // The test has no TLS, and its tokens last seconds.
    'cookie-secure': false,
    'cookie-refresh': '3s',
  };
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  const child = startProcess('oauth2-proxy', args, { env: { PATH: process.env.PATH } });
  await waitFor(async () => !child.running() || (await proxy.get('/ping')));
  if (!child.running()) throw new Error(`oauth2-proxy did not start:\n${child.output()}`);
});

async function signOn(person, path) {
  const page = await visit(proxy.url, path, { token: null, otherOrigins: [provider.issuer] });
  await page.getByLabel('User').pressSequentially(`${person}\n`);
  return page;
}

const ship = (project, line) =>
  proxy.post('/api/logs', line, {
    query: { project },
    headers: { authorization: `Basic ${btoa('x:shipper')}` },
  });

it('signs a person on, streams to them, and keeps them signed on after their first token has expired', async () => {
  const page = await signOn('ana', '/logs?project=orders');
  await sees(page, 'Live');
  expect((await ship('orders', 'before the token expired')).status).toBe(202);
  await sees(page, 'before the token expired');

  const firstToken = gateway.as(provider.idTokens()[0]);
  await waitFor(async () => expect((await firstToken.get('/api/me')).body.detail).toContain('"exp"'), {
    timeout: 60_000,
    every: 1000,
  });
  await ship('orders', 'after the token expired');
  await sees(page, 'after the token expired');
  await page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name: 'Projects' }).click();
  await sees(page.getByRole('row', { name: /orders/ }), 'Online');
});

it('signs on a person whose 80 groups make a token of 22 KB', async () => {
  const page = await signOn('bo', '/');
  await sees(page.getByRole('row', { name: /orders/ }), 'Online');
  await waitFor(() => provider.idTokens().some(({ length }) => length > 22_000));
});

it("lets the command line's own token through", async () => {
  const { code, stdout } = await runCli(['projects', '--url', proxy.url, '--token', 'terminal']);
  expect([code, stdout]).toEqual([0, expect.stringContaining('orders')]);
});

it('answers an API request that has no good token with 401, and redirects only the page', async () => {
  expect((await proxy.get('/api/projects')).body).toMatchObject({ status: 401, code: 'no-token' });
  expect((await proxy.as('wrong').get('/api/projects')).body).toMatchObject({
    status: 401,
    code: 'bad-token',
  });
  const { headers } = await fetch(proxy.url, { redirect: 'manual' });
  expect(headers.get('location')).toContain(provider.issuer);
});
