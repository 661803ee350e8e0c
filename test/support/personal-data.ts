import { readFileSync } from 'node:fs';
import { BlockReader } from '@bls/domain';
import { blockOf } from '../../apps/logs/src/outbound/blocks/block-entry.js';
import { RedisBlockStore } from '../../apps/logs/src/outbound/blocks/redis-block-store.js';
import { waitFor } from './wait-for.js';

const READS = {
  string: ['GET'],
  list: ['LRANGE', 0, -1],
  hash: ['HGETALL'],
  set: ['SMEMBERS'],
  zset: ['ZRANGE', 0, -1],
  stream: ['XRANGE', '-', '+'],
};

async function blocksAt(redis, key) {
  const project = key.slice(key.indexOf('}:') + 2, -':data'.length);
  const store = { run: (_, commands) => commands(redis.client) };
  const reader = new BlockReader(new RedisBlockStore(store));
  const blocks = (await redis.client.zrange(key.replace(/data$/, 'index'), 0, -1)).map(blockOf);
  const fields = await redis.client.hkeys(key);
  // A chunk that no block names would hold text that is not looked at here.
  expect(fields.filter((field) => !blocks.some(({ id }) => field.split(':')[0] === id))).toEqual([]);
  return Promise.all(blocks.map(async (block) => Buffer.concat(await reader.lines(project, block))));
}

/** The name and the content of every key as text, with blocks decompressed. */
export async function everythingInRedis(redis, except = []) {
  const texts = [];
  for (const key of await redis.keys('*')) {
    const type = await redis.client.type(key);
    if (type === 'none' || except.includes(key)) continue;
    const [command, ...args] = READS[type];
    const values = key.endsWith(':data')
      ? await blocksAt(redis, key)
      : [await redis.client.call(command, key, ...args)];
    texts.push(
      key,
      ...values.map((value) => (Buffer.isBuffer(value) ? String(value) : JSON.stringify(value))),
    );
  }
  return texts.join('\n');
}

const OPERATIONS = Object.entries(JSON.parse(readFileSync('docs/openapi.json', 'utf8')).paths).flatMap(
  ([path, { get }]) =>
    get && path.startsWith('/api/') && !/\{|\/docs|\/tail|\/events/.test(path)
      ? [[path, get.parameters]]
      : [],
);

/** The answers of every route that reads, asked about one project. */
export async function everyAnswer(service, project, userId) {
  const { logs } = (await service.get('/api/logs', { project, limit: 1000 })).body;
  const [{ logPosition } = {}] = (await service.get('/api/records', { project, userId })).body.records.filter(
    (each) => each.logPosition,
  );
  const known = {
    window: '5m',
    project,
    name: project,
    userId,
    position: logPosition ?? logs[0]?.position,
    from: 1e12,
    by: ['password', 'phone', 'userId'],
  };
  const texts = [
    JSON.stringify(logs),
    (await service.get('/api/logs/export', { project, format: 'csv' })).text,
  ];
  for (const [path, parameters] of OPERATIONS) {
    const query = Object.fromEntries(parameters.map(({ name }) => [name, known[name]]));
    const { status, text } = await service.get(path, path === '/api/timeline' ? { project } : query);
    // Log alerts need indexed storage.
    const expected = path.includes('/measure') && project.endsWith('-list') ? 409 : 200;
    if (/^\/api\/logs/.test(path)) expect([path, status]).toEqual([path, expected]);
    texts.push(text);
  }
  texts.push((await service.post('/api/records/try', { projectName: project })).text);
  return texts.join('\n');
}

export function untilPurged(service, purgeId) {
  return waitFor(
    async () => {
      const { body } = await service.get(`/api/logs/purges/${purgeId}`);
      return body.status !== 'running' && body;
    },
    { timeout: 120_000 },
  );
}
