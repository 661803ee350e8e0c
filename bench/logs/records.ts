import { strictEqual } from 'node:assert';
import type { RecordsPage } from '@bls/protocol';
import {
  atMost,
  count,
  millis,
  sideBySide,
  startRedis,
  startService,
  times,
  type Lab,
  type Report,
} from '../harness/index.js';

const FEW_USERS = 1000;
const BATCH = 1000;

async function withUsers(lab: Lab, users: number) {
  const redis = await startRedis(lab);
  const { api } = await startService(lab, 'logs', redis, { env: { RECORDS_TOTAL_SIZE: '8GB' } });
  const post = (userIds: string[]) =>
    api.post(
      '/api/records',
      userIds.map((userId) => ({ userId, operation: '下单', status: 'success', result: '120ms' })),
      { project: 'shop' },
    );
  const before = await redis.usedBytes();
  for (let first = 0; first < users; first += BATCH)
    await post(Array.from({ length: BATCH }, (_, n) => `u${first + n}`));
  const bytes = (await redis.usedBytes()) - before;
  await post(Array<string>(200).fill('busy'));
  return {
    redis,
    bytes,
    run: () => api.get<RecordsPage>('/api/records', { project: 'shop', userId: 'busy', pageIndex: 3 }),
  };
}

export async function measureRecords(lab: Lab, report: Report, users: number): Promise<void> {
  const [few, many] = [await withUsers(lab, FEW_USERS), await withUsers(lab, users)];
  const pages = await sideBySide({ few, many }, { rounds: 1000, warmUp: 3000 });
  strictEqual(pages.many.answer.records.length, 20);
  report.row({
    measure: `A page of records at ${count(FEW_USERS)} and at ${count(users)} users`,
    ours: `${millis(pages.few.wallMs)}, ${millis(pages.many.wallMs)}`,
    target: atMost(pages.many.wallMs / pages.few.wallMs, 1.2, times, 'the time'),
  });
  report.row({ measure: 'Redis memory for a user with one record', ours: `${count(many.bytes / users)} B` });
  report.row(await many.redis.longestCommand('Longest Redis command for records'));
}
