import {
  auditStoreContract,
  idOf,
  storedCommand,
  storedRollout,
} from '../../../../../libs/domain/src/testing/commands/audit-store.contract.js';
import { startRedis } from '../../../../../test/support/index.js';
import { openStore } from '../../../../../test/support/redis-store.js';
import { auditKeys } from './audit-keys.js';
import { toParts } from './entry-parts.js';
import { RedisAuditStore } from './redis-audit-store.js';

const { signal } = new AbortController();

let redis, connection, store;
beforeAll(async () => {
  redis = await startRedis();
  connection = await openStore(redis);
});
beforeEach(async () => {
  await redis.flush();
  store = new RedisAuditStore(connection);
});

auditStoreContract(() => store);

const idsIn = async (range) => (await store.scan(range, 1000)).summaries.map(({ commandId }) => commandId);

it('narrows a scan by project and phase, and leaves no key of a removed entry', async () => {
  for (const n of [1, 2])
    await store.write({
      record: storedCommand(n, { status: 'running', finishedAt: undefined }),
      due: 'never',
    });
  await store.write({
    record: storedCommand(2, {}, 'r2'),
    previous: await store.read(idOf(2)),
    due: 'never',
  });
  for (const range of [{ projectName: '{p}1' }, { phase: 'running' }, { longRunning: true }])
    expect(await idsIn(range)).toEqual([idOf(1)]);
  await store.trim(idOf(3), Infinity, signal);
  expect([await redis.keys('bls:commands:*'), (await store.usage()).bytes]).toEqual([[auditKeys.facts], 0]);
});

it('gives no key an expiry, so that a volatile eviction policy cannot take an idempotency key', async () => {
  await store.write({ record: storedCommand(1), due: 'never', keyUse: { key: 'k', fingerprint: 'f' } });
  const keys = await redis.keys('bls:commands:*');
  expect(keys).toContain(auditKeys.once('k'));
  expect(new Set(await Promise.all(keys.map((key) => redis.client.pttl(key))))).toEqual(new Set([-1]));
});

it('sends as many bytes for a step of a rollout to 400 targets as for one to 40', async () => {
  const script = jest.spyOn(connection, 'script');
  const bytesOfAStep = async (n, targets) => {
    for (const sent of [0, 1, 2]) {
      const previous = sent > 0 ? storedRollout(n, targets, sent - 1) : undefined;
      await store.write({ record: storedRollout(n, targets, sent), previous, due: 'unless-renewed' });
    }
    return script.mock.lastCall[2].join().length;
  };
  expect((await bytesOfAStep(0, 400)) / (await bytesOfAStep(1, 40))).toBeLessThan(1.1);
  script.mockRestore();
});

it('finds a long entry of format 1', async () => {
  const { entry } = storedCommand(1, { finishedAt: storedCommand(1).entry.createdAt + 3_600_000 });
  await redis.client.hset(auditKeys.entry(idOf(1)), 'revision', 'r', 'record', JSON.stringify({ entry }));
  await redis.client.hset(auditKeys.facts, idOf(1), '[900,"command",["succeeded"],"{p}1","a"]', 'bytes', 900);
  await redis.client.zadd(auditKeys.all, 0, idOf(1));
  await store.indexOldEntries(signal);
  expect((await store.scan({ longRunning: true }, 10)).summaries).toMatchObject([
    { commandId: idOf(1), finishedAt: entry.finishedAt },
  ]);
  expect((await store.usage()).bytes).toBe(900);
});

it('reads a running rollout of format 2 from its parts, unless its record is newer', async () => {
  const record = storedRollout(1, 40, 2);
  const { entry } = storedCommand(1);
  const old = { ...toParts(record), record: JSON.stringify({ entry }), partsRevision: record.revision };
  await redis.client.hset(auditKeys.entry(idOf(1)), { ...old, revision: record.revision });
  expect(await store.read(idOf(1))).toEqual(record);
  await redis.client.hset(auditKeys.entry(idOf(1)), 'revision', 'newer');
  expect(await store.read(idOf(1))).toEqual({ entry, revision: 'newer' });
});
