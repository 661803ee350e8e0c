import { storedPosition } from '../logs/index.js';
import {
  callerWith,
  numbered,
  op,
  operations,
  recordsInMemory,
  T0,
  users,
} from '../testing/records/records.fixture.js';

const support = callerWith('support', 'shop');

let records;
beforeEach(() => (records = recordsInMemory()));

it('reads no further than the end of the page', async () => {
  await records.observe('shop', numbered('u1', 200));
  const read = jest.spyOn(records.masked, 'read');
  const page = await records.page(['shop'], 'u1', { pageIndex: 50, pageSize: 2 });
  expect(operations(page)).toEqual(['op101', 'op100']);
  expect(read.mock.calls.map(([, , take]) => take)).toEqual([100]);
});

describe('an empty page', () => {
  it.each([
    [{ pageIndex: 2 }, 'past-last-page', []],
    [{ to: T0 + 1 }, 'past-cap', ['shop']],
    [{ from: T0 + 100 }, 'outside-period', ['shop']],
  ])('for %j is %s', async (request, reason, projects) => {
    const { observe, page } = recordsInMemory({ keepPerUser: 3, inListMode: ['shop'] });
    await observe('shop', numbered('u1', 5));
    expect((await page(undefined, 'u1', request)).empty).toEqual({ reason, projects });
    expect((await page(undefined, 'u1')).empty).toBeUndefined();
  });

  it('names the projects in list mode that the caller asked for and may see', async () => {
    const inListMode = ['shop', 'bank'];
    const { page } = recordsInMemory({ inListMode });
    expect((await page(undefined, 'u1', {}, support)).empty).toEqual({
      reason: 'list-mode',
      projects: ['shop'],
    });
    expect((await page(['other'], 'u1')).empty).toEqual({ reason: 'no-records', projects: [] });
    const noRules = recordsInMemory({ inListMode, settings: { recordsFromLogs: false } });
    expect((await noRules.page(undefined, 'u1')).empty.reason).toBe('no-records');
  });

  it('says that idle users were removed', async () => {
    await records.observe('shop', users('u', 2));
    await records.budget(0)();
    expect((await records.page(undefined, 'u1')).empty).toEqual({ reason: 'evicted', projects: ['shop'] });
  });
});

it("opens a record's own line for the support role, and no other line", async () => {
  const lineAt = async (project, position) => ({
    project,
    position,
    arrivedAt: T0,
    time: null,
    id: null,
    level: 'info',
    message: 'paid',
    metadata: {},
  });
  const { observe, lookups, audit } = recordsInMemory({ lineAt });
  for (const project of ['shop', 'bank']) await observe(project, [op('ann', 'pay'), op('bob', 'pay'), {}]);
  const open = (project, line) =>
    lookups.line(support, { project, userId: ' ann', position: storedPosition(line) });

  expect(await open('shop', 0)).toMatchObject({ project: 'shop', message: 'paid' });
  expect(audit).toHaveBeenCalledWith('records.lookup', {
    caller: 'support',
    userId: 'ann',
    projects: ['shop'],
  });
  for (const line of [1, 2])
    await expect(open('shop', line)).rejects.toMatchObject({ code: 'unknown-record' });
  await expect(open('bank', 0)).rejects.toMatchObject({ kind: 'forbidden' });
});

it('refuses a period that ends before it begins, and an empty id', async () => {
  await expect(records.page(undefined, 'u1', { from: 2, to: 1 })).rejects.toThrow('from is later than to');
  await expect(records.page(undefined, ' ')).rejects.toThrow('userId must be');
});
