import { HEARTBEAT_LIST_KEY, logListKey } from '@bls/protocol';
import { startTlsRedis } from '../support/index.js';

let redis;
beforeAll(async () => (redis = await startTlsRedis()));

const mayRun = async (service, ...command) =>
  (await redis.client.acl('DRYRUN', `bls-${service}`, ...command)) === 'OK';

it.each(['registry', 'logs', 'commander'])(
  "keeps %s from the applications' data and from harming the server",
  async (service) => {
    expect(await mayRun(service, 'GET', 'bls:format')).toBe(true);
    const forbidden = [
      'GET session:1',
      'DEL session:1',
      'KEYS *',
      'FLUSHALL',
      'CONFIG SET dir /',
      'ACL LIST',
      'MONITOR',
    ];
    for (const command of [
      ...forbidden,
      'SHUTDOWN',
      'REPLICAOF NO ONE',
      'SCRIPT FLUSH',
      'PUBLISH news hello',
    ])
      expect([command, await mayRun(service, ...command.split(' '))]).toEqual([command, false]);
  },
);

it.each([
  [logListKey('orders'), ['logs']],
  ['bls:logs:any', ['logs']],
  ['bls:records:any', ['logs']],
  ['bls:registry:any', ['registry']],
  ['bls:commands:any', ['commander']],
  [HEARTBEAT_LIST_KEY, ['registry', 'commander']],
])('opens %s to %s alone', async (key, allowed) => {
  for (const service of ['registry', 'logs', 'commander'])
    expect([service, await mayRun(service, 'TYPE', key)]).toEqual([service, allowed.includes(service)]);
});
