import fc from 'fast-check';
import { fuzz } from '../../../../../test/support/fuzz.js';
import { storedPosition } from '../../logs/index.js';
import { DAY, HOUR } from '../../time/index.js';
import { admin, numbered, op, operations, recordRules, T0, users } from './records.fixture.js';

/** What `OperationRecords`, `RecordAccounting` and `ReturnedLines` promise. `open` gives empty adapters. */
export function recordsContract(open) {
  let adapters, records;
  beforeEach(async () => {
    adapters = await open();
    records = recordRules(adapters);
  });
  const positions = async (userId) =>
    (await records.page(['shop'], userId)).records.map(({ logPosition }) => logPosition);

  it('keeps the newest records of a user up to the cap, and says when it has dropped older ones', async () => {
    const { observe, page, accounting } = recordRules(adapters, { keepPerUser: 3 });
    await observe('shop', [...numbered('u1', 250).reverse(), ...numbered('at-the-cap', 3)]);
    expect(operations(await page(['shop'], 'u1'))).toEqual(['op249', 'op248', 'op247']);
    expect(await accounting.usage('shop')).toMatchObject({ users: 2, records: 6, cappedRecords: 247 });
    expect((await page(['shop'], 'at-the-cap')).capped).toBeUndefined();

    // A higher cap brings nothing back.
    await records.observe('shop', [op('u1', 'later', 999)], 999);
    expect((await records.page(['shop'], 'u1')).capped).toEqual([
      { projectName: 'shop', recordsPerUser: 200, oldestKept: new Date(T0 + 247).toISOString() },
    ]);
  });

  it("removes some of a user's records, and the user with the last", async () => {
    const { store, accounting, observe, page } = records;
    await observe('shop', [...numbered('u1', 3), op('u2', 'pay')]);
    const users = [];
    for await (const step of store.users('shop')) users.push(...step);
    expect(users.sort()).toEqual(['u1', 'u2']);

    for (const [userId, removed] of [
      ['u1', 2],
      ['u2', 1],
    ]) {
      const owner = { project: 'shop', userId };
      const newest = await store.read(owner, {}, 2);
      expect([await store.remove(owner, newest), await store.remove(owner, newest)]).toEqual([removed, 0]);
    }
    expect(operations(await page(['shop'], 'u1'))).toEqual(['op0']);
    expect(await accounting.usage('shop')).toMatchObject({ users: 1, records: 1 });
  });

  it('keeps equal operations of one millisecond apart, the last line first', async () => {
    await records.observe('shop', Array(3).fill(op('u1', 'pay')), 9);
    expect(await positions('u1')).toEqual([11, 10, 9].map(storedPosition));
  });

  it('adds nothing when lines come again after a crash, however they are split', async () => {
    const lines = numbered('u1', 150);
    await records.observe('shop', lines.slice(0, 120));
    await records.observe('shop', lines.slice(0, 40));
    await records.observe('shop', lines.slice(40), 40);
    expect((await records.page(['shop'], 'u1')).total).toBe(150);
    expect((await records.accounting.usage('shop')).records).toBe(150);
  });

  it('adds nothing when a post is retried later, though it names no time', async () => {
    const post = { project: 'shop', body: '{"userId":"u1","operation":"pay"}', batchId: 'first' };
    await records.service.post(admin, post);
    records.clock.time += 5000;
    await records.service.post(admin, post);
    expect((await records.page(['shop'], 'u1')).total).toBe(1);
  });

  it('never shows one user the records of another, whatever their names', async () => {
    const owners = [
      ['shop', '1'],
      ['shop', '12'],
      ['shop', '1*'],
      ['shop', 'a}:user:b'],
      ['shop}:user:a', 'b'],
      ['shop%7D:user:a', 'b'],
      ['}{订单 服务}', '__proto__'],
    ];
    for (const [project, userId] of owners)
      await records.observe(project, [op(userId, `${project}/${userId}`)]);
    for (const [project, userId] of owners)
      expect(operations(await records.page([project], userId))).toEqual([`${project}/${userId}`]);
  });

  it('gives back any text as it came', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'\x1e\x1fes\0\n"订😀', 'cut') });
    let user = 0;
    await fc.assert(
      fc.asyncProperty(text, text, async (status, result) => {
        await records.observe('shop', [{ ...op(++user, 'pay'), status, result }]);
        const [record] = (await records.page(['shop'], String(user))).records;
        expect([record.status, record.result, record.cut]).toEqual([status, result, undefined]);
      }),
      fuzz(50),
    );
  });

  it('pages through several projects and a period as through one sorted list', async () => {
    const times = fc.array(fc.nat(20), { maxLength: 12 });
    let user = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.tuple(times, times, times),
        fc.integer({ min: 1, max: 7 }),
        fc.nat(8),
        async (lists, pageSize, from) => {
          const userId = `u${++user}`;
          const all = lists.map((list, p) => list.map((time, n) => op(userId, `${p}/${n}`, time)));
          for (const [p, lines] of all.entries()) await records.observe(`p${p}`, lines);
          const period = { from: T0 + from, to: T0 + 17 };
          const expected = all
            .flatMap((lines) => lines.toReversed())
            .filter(({ startTime }) => startTime >= period.from && startTime <= period.to)
            .sort((a, b) => b.startTime - a.startTime);

          const seen = [];
          for (let pageIndex = 1; pageIndex <= expected.length / pageSize + 2; pageIndex++) {
            const page = await records.page(undefined, userId, { pageIndex, pageSize, ...period });
            expect(page.total).toBe(expected.length);
            seen.push(...operations(page));
          }
          expect(seen).toEqual(expected.map(({ operation }) => operation));
        },
      ),
      fuzz(25),
    );
  });

  it("keeps a posted record's other fields", async () => {
    const fields = { orderId: 'A\x1f1', items: [{ sku: 7 }], note: null };
    const posted = { ...op('u1', 'pay'), ...fields, huge: 'x'.repeat(2000) };
    expect(await records.post('shop', posted)).toEqual({ accepted: 1, omittedFields: 1 });
    const [record] = (await records.page(['shop'], 'u1')).records;
    expect([record.fields, record.omittedFields, record.cut]).toEqual([fields, 1, undefined]);
  });

  it('erases a user from every project, and from the accounts', async () => {
    await records.observe('shop', [op('bob', 'pay')]);
    const before = await records.accounting.usage('shop');
    await records.observe('shop', numbered('ann', 3), 1);
    await records.observe('bank', numbered('ann', 2));
    expect(await records.service.erase(admin, undefined, 'ann')).toEqual({ userId: 'ann', erased: 5 });
    expect(await records.accounting.usage('shop')).toEqual(before);
  });

  describe('lines that went back to their list and are taken in again', () => {
    const undated = { userId: 'bob', operation: 'login' };
    const lines = [op('ann', 'pay'), { note: 'no record' }, undated, undated, ...numbered('cy', 150)];
    beforeEach(async () => {
      await records.observe('shop', lines);
      await records.service.erase(admin, ['shop'], 'ann');
      await records.returnToList('shop', lines);
      await records.returnToList('shop', lines);
      records.clock.time += HOUR;
    });

    it("bring no erased record back, double nobody's, and give each record its line's new position", async () => {
      await records.observe('shop', lines, 1000);
      expect(await positions('ann')).toEqual([]);
      expect(await positions('bob')).toEqual([1003, 1002].map(storedPosition));
      expect((await records.accounting.usage('shop')).records).toBe(152);
    });

    it('may come twice after a crash, and may have been trimmed', async () => {
      await records.observe('shop', lines.slice(3, 20), 1000);
      await records.observe('shop', lines.slice(3), 1000);
      expect([(await positions('bob')).length, (await positions('cy')).length]).toEqual([2, 150]);
    });

    it('are told from new lines, even equal ones', async () => {
      await records.observe('shop', [...lines, undated, op('ann', 'return')], 1000);
      expect(await positions('bob')).toHaveLength(3);
      expect(operations(await records.page(['shop'], 'ann'))).toEqual(['return']);
    });
  });

  it('removes the users idle longest over all projects, no more than it must, and says so', async () => {
    const { observe, clock, reports, page } = records;
    const start = clock.time;
    for (const [project, prefix] of [
      ['shop', 'a'],
      ['bank', 'b'],
      ['shop', 'c'],
      ['bank', 'd'],
    ]) {
      await observe(project, users(prefix, 150));
      clock.time += HOUR;
    }
    await observe('shop', users('a', 1), 1000);
    const budget = (await reports.stats(admin)).bytes * 0.6;
    await records.budget(budget)();

    const stats = await reports.stats(admin);
    expect(stats.bytes).toBeLessThanOrEqual(budget);
    expect(stats.bytes).toBeGreaterThan(budget - 500);
    const [shop, bank] = ['shop', 'bank'].map((name) =>
      stats.projects.find(({ projectName }) => projectName === name),
    );
    expect(shop).toMatchObject({
      users: 151,
      evictedUsers: 149,
      evictedIdleSince: new Date(start).toISOString(),
    });
    expect(bank.users).toBeGreaterThan(150);
    expect((await page(undefined, 'a0')).total).toBe(2);
    expect((await page(undefined, 'a1')).total).toBe(0);
    expect(await reports.findings(admin, 'shop')).toMatchObject([{ check: 'records-evicted' }]);
  });

  it('spares a user who became active while being chosen', async () => {
    await records.observe('shop', users('a', 2));
    const chosen = await records.accounting.idlest('shop');
    records.clock.time += HOUR;
    await records.observe('shop', users('a', 1), 2);
    expect(await records.accounting.evict('shop', chosen)).toBe(1);
    expect((await records.page(['shop'], 'a0')).total).toBe(2);
  });

  it('forgets a project that has had no users for a week', async () => {
    await records.observe('shop', users('a', 1));
    await records.service.erase(admin, ['shop'], 'a0');
    await records.budget(Infinity)();
    expect(await records.store.projects()).toHaveLength(1);
    records.clock.time += 8 * DAY;
    await records.budget(Infinity)();
    expect(await records.store.projects()).toEqual([]);
  });
}
