import { pino } from 'pino';
import { RedisStore } from '../../libs/service-kit/src/redis/redis-store.js';
import { commonSettings } from '../../libs/service-kit/src/settings/common-settings.js';
import { readSettings } from '../../libs/service-kit/src/settings/read-settings.js';
import { cleanUp, onCleanUp, startRedis, waitFor } from '../support/index.js';
import { openStore } from '../support/redis-store.js';

afterEach(cleanUp);

const UNAVAILABLE = { code: 'redis-unavailable' };
const COUNT = 'bls:count';
const increment = (store, key = COUNT) => store.run(key, (client) => client.incr(key));

function unopenedStore(env) {
  const store = new RedisStore(readSettings(commonSettings, env), pino({ level: 'silent' }));
  onCleanUp(() => store.close());
  return store;
}

async function expectRefusal(env, reason) {
  const store = unopenedStore(env);
  await waitFor(() => expect(store.now()).rejects.toThrow(reason));
}

async function scanned(store) {
  const keys = [];
  for await (const page of store.scan('bls:key:*')) keys.push(...page);
  return new Set(keys);
}

describe.each(['single', 'sentinel', 'cluster', 'tls'])('on %s', (name) => {
  const serverOf = async (redis) => (await redis.ownerOf?.(COUNT))?.owner ?? redis.primary ?? redis;

  it('serves a burst straight after connecting, and scans every master', async () => {
    const store = await openStore(await startRedis(name));
    const keys = Array.from({ length: 60 }, (_, index) => `bls:key:${index}`);
    expect(await Promise.all(keys.map((key) => increment(store, key)))).toEqual(keys.map(() => 1));
    expect(await scanned(store)).toEqual(new Set(keys));
  });

  it('gives up on a frozen server, recovers, and never sends the unanswered command again', async () => {
    const redis = await startRedis(name);
    const server = await serverOf(redis);
    const store = await openStore(redis, { REDIS_TIMEOUT: '500ms' });
    await waitFor(() => store.run(COUNT, (client) => client.set(COUNT, 0)));

    server.signal('SIGSTOP');
    await expect(increment(store)).rejects.toMatchObject(UNAVAILABLE);
    // Reads fail until the client has dropped the connection, which is when it might resend.
    const read = () => store.run(COUNT, (client) => client.get(COUNT));
    for (let attempt = 0; attempt < 3; attempt++) await expect(read()).rejects.toMatchObject(UNAVAILABLE);
    server.signal('SIGCONT');

    await waitFor(read);
    expect(await redis.client.get(COUNT)).toBe('1');
  });

  it('refuses while the server is down, leaves no key out of a scan in silence, and recovers', async () => {
    const redis = await startRedis(name);
    const server = await serverOf(redis);
    const store = await openStore(redis);
    await increment(store);

    await server.stop('SIGKILL');
    for (let attempt = 0; attempt < 3; attempt++) {
      await expect(increment(store)).rejects.toMatchObject(UNAVAILABLE);
      await expect(scanned(store)).rejects.toMatchObject(UNAVAILABLE);
    }
    await server.start();
    expect(await waitFor(() => increment(store))).toBe(1);
    await waitFor(() => scanned(store));
  });
});

it('follows a planned Sentinel failover to the new primary', async () => {
  const redis = await startRedis('sentinel');
  const store = await openStore(redis);
  await redis.failOver();
  await waitFor(async () => {
    await increment(store);
    return (await redis.replica.client.get(COUNT)) !== null;
  });
});

it('knows when a whole cluster is gone, and finds it again', async () => {
  const redis = await startRedis('cluster');
  const store = await openStore(redis);
  for (const node of redis.nodes) await node.stop('SIGKILL');
  await waitFor(() => !store.usable);
  for (const node of redis.nodes) await node.start();
  expect(await waitFor(() => increment(store))).toBe(1);
});

it('stops using a demoted primary, even when it only reads, until it is promoted again', async () => {
  const [redis, successor] = [await startRedis('single'), await startRedis('single')];
  const store = await openStore(redis);
  await redis.client.replicaof('127.0.0.1', successor.port);
  await waitFor(() => expect(store.now()).rejects.toThrow('it is a replica'));
  await redis.client.replicaof('NO', 'ONE');
  expect(await waitFor(() => increment(store))).toBe(1);
});

describe('a wrong setting is named', () => {
  it('for a cluster taken for a single server, and the reverse', async () => {
    const { nodes } = await startRedis('cluster');
    await expectRefusal(nodes[0].env, 'set REDIS_MODE=cluster');
    const { env } = await startRedis('single');
    await expectRefusal({ ...env, REDIS_MODE: 'cluster' }, 'cluster support disabled');
  });

  it('for a sentinel', async () => {
    const { env } = await startRedis('sentinel');
    await expectRefusal({ ...env, REDIS_SENTINEL_NAME: 'other' }, 'REDIS_SENTINEL_NAME');
    await expectRefusal({ ...env, REDIS_SENTINEL_PASSWORD: 'wrong' }, 'WRONGPASS');
    const asSingle = { REDIS_URL: env.REDIS_URL, REDIS_PASSWORD: env.REDIS_SENTINEL_PASSWORD };
    await expectRefusal(asSingle, 'set REDIS_MODE=sentinel');
  });

  it('for TLS', async () => {
    const { env, port } = await startRedis('tls');
    await expectRefusal({ ...env, REDIS_CA_FILE: '' }, /self.signed certificate|unable to verify/);
    await expectRefusal({ ...env, REDIS_PASSWORD: 'wrong' }, 'WRONGPASS');
    const byAddress = { ...env, REDIS_URL: `rediss://127.0.0.1:${port}` };
    await expectRefusal(byAddress, "does not match certificate's altnames");
    await openStore({ env: { ...byAddress, REDIS_TLS_NAME: 'localhost' } });

    expect(() => unopenedStore({ ...env, REDIS_URL: `redis://localhost:${port}` })).toThrow('rediss://');
    expect(() => unopenedStore({ ...env, REDIS_KEY_FILE: '' })).toThrow('set both or neither');
    expect(() => unopenedStore({ ...env, REDIS_CA_FILE: 'absent.crt' })).toThrow(
      'REDIS_CA_FILE cannot be read',
    );
  });

  it('for a database that cannot be selected, and nothing is written to database 0', async () => {
    const redis = await startRedis('single');
    await redis.client.acl('SETUSER', 'narrow', 'on', '>password', '~*', '+@all', '-select');
    await expectRefusal({ REDIS_URL: `${redis.url}/99` }, 'DB index is out of range');
    const narrow = { REDIS_URL: `${redis.url}/1`, REDIS_USERNAME: 'narrow', REDIS_PASSWORD: 'password' };
    await expectRefusal(narrow, 'NOPERM');
    expect(await redis.keys()).toEqual([]);
  });
});
