import { MAX_ERROR_GROUPS } from '../../logs/index.js';

/** Line numbers are this large in use. */
const BASE = 1_798_000_000_000_000;
const group = (id, line, last = line) => ({
  ...{ id, template: `${id} 失败 <*>`, firstSeen: 1000 + line, firstWritten: -line - 1 },
  ...{ firstLine: BASE + line, lastLine: BASE + last },
});
const lines = (from, to, groups: object[] = []) => ({
  from: BASE + from,
  to: BASE + to,
  arrivedSince: 1000 + from,
  groups,
});
const stored = (id, line) => {
  const { template, firstLine, firstSeen, firstWritten } = group(id, line);
  return { id, template, firstLine, firstSeen, firstWritten };
};

export function errorGroupsContract(open) {
  it("keeps a group's earliest line, in whatever order and however often lines are recorded", async () => {
    const store = await open();
    for (const line of [5, 2, 2, 9]) await store.record('a', lines(line, line + 1, [group('x', line)]));
    await store.record('a', lines(10, 11, [group('y', 10)]));
    expect(await store.find('a', ['x', 'none'])).toMatchObject([stored('x', 2)]);
    expect(await store.firstSeenSince('a', 0, 0)).toMatchObject([stored('x', 2), stored('y', 10)]);
    expect(await store.firstSeenSince('a', BASE + 3, 0)).toMatchObject([{ id: 'y' }]);
    expect(await store.firstSeenSince('a', 0, 1010)).toMatchObject([{ id: 'y' }]);
    expect([await store.find('b', ['x']), await store.find('a', [])]).toEqual([[], []]);
  });

  it('knows which lines are not grouped yet', async () => {
    const store = await open();
    expect(await store.progress('a')).toEqual({ through: 0, resumesAt: null, firstArrival: null });
    for (const from of [10, 20]) await store.record('a', lines(from, from + 10));
    await store.record('a', { ...lines(0, 4), from: 0 });
    expect(await store.progress('a')).toEqual({
      through: BASE + 4,
      resumesAt: BASE + 10,
      firstArrival: 1000,
    });
    await store.record('a', lines(4, 10));
    expect(await store.progress('a')).toMatchObject({ through: BASE + 30, resumesAt: null });
  });

  it('makes room for a new group by removing the one that has been unseen longest', async () => {
    const store = await open();
    const full = Array.from({ length: MAX_ERROR_GROUPS }, (_, line) => group(`g${line}`, line));
    await store.record('a', lines(0, 1000, full));
    await store.record('a', lines(1000, 1002, [group('g0', 1000), group('new', 1001)]));
    expect(await store.find('a', ['g0', 'g1', 'g2', 'new'])).toMatchObject([
      stored('g0', 0),
      { id: 'g2' },
      { id: 'new' },
    ]);
    expect(await store.firstSeenSince('a', 0, 0)).toHaveLength(MAX_ERROR_GROUPS);
  });

  it('starts again under new rules, and keeps the groups that were not recorded again apart', async () => {
    const store = await open();
    await store.record('a', { ...lines(0, 9, [group('x', 0), group('y', 1, 7), group('z', 2)]), from: 0 });
    store.rules++;
    expect(await store.progress('a')).toEqual({ through: 0, resumesAt: null, firstArrival: 1000 });
    await store.record('a', lines(9, 10, [group('x', 9)]));
    expect(await store.progress('a')).toMatchObject({ through: 0, resumesAt: BASE + 9 });
    await store.forgetEarlier('a', ['x', 'z']);
    expect(await store.firstSeenSince('a', 0, 0)).toMatchObject([stored('x', 0)]);
    expect(await store.earlierGroups('a')).toEqual([group('y', 1, 7)]);
    await store.removeTemplates('a');
    expect(await store.earlierGroups('a')).toMatchObject([{ template: '' }]);
  });

  it('removes templates, keeps the groups, and takes a template from the next line', async () => {
    const store = await open();
    await store.record('a', lines(0, 2, [group('x', 0), group('y', 1)]));
    await store.removeTemplates('a');
    expect(await store.templateRemovals()).toEqual([{ project: 'a', at: expect.any(Number) }]);
    await store.record('a', lines(2, 3, [group('y', 2)]));
    expect(await store.find('a', ['x', 'y'])).toMatchObject([
      { ...stored('x', 0), template: '' },
      stored('y', 1),
    ]);
  });
}
