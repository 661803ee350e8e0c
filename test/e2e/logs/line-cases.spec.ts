import { readFileSync } from 'node:fs';
import { startRedis, startService } from '../../support/index.js';

const cases = readFileSync('test/cases/log-lines.ndjson', 'utf8')
  .trim()
  .split('\n')
  .map((line, index) => ({ ...JSON.parse(line), project: `case-${index}` }));

describe.each(['list', 'indexed'])('in %s mode', (storage) => {
  let redis, logs;
  beforeAll(async () => {
    redis = await startRedis();
    logs = await startService('logs', { ...redis.env, LOG_STORAGE: storage });
  });

  it.each(cases)('$case', async ({ project, raw, expect: expected }) => {
    const { foundBy = [], record, answerContains = '', timestamp, ...parts } = expected;
    const pushedAt = Date.now();
    await redis.client.rpush(`${project}_项目控制台`, raw);
    const { body, text } = await logs.get('/api/logs', { project });

    expect(body.logs).toMatchObject([{ ...parts, ...(timestamp && { timestamp }) }]);
    if (timestamp === null) expect(Date.parse(body.logs[0].timestamp)).toBeGreaterThanOrEqual(pushedAt);
    expect(text).toContain(answerContains);
    for (const q of foundBy) expect((await logs.get('/api/logs', { project, q })).body.logs).toHaveLength(1);
    if (!record || storage === 'list') return;
    const { records } = (await logs.get('/api/records', { project, userId: record.userId })).body;
    expect(records).toMatchObject([{ ...record, logPosition: body.logs[0].position }]);
  });
});
