const batch = (id, end) => ({
  id,
  day: 20_000,
  keepDays: 30,
  ranges: [{ project: '订单:a', start: 1, end }],
});
const END = 1_800_000_000_000_123;

/** `open` gives a progress with nothing in it, and the log rules on the same store. */
export function copyProgressContract(open) {
  it('lets one batch be pending at a time, and only one that was planned after the last', async () => {
    const { progress } = await open();
    const { revision, pending } = await progress.state();
    expect(pending).toBeNull();
    expect(await progress.begin(revision, batch('a', END))).toBe(true);
    expect(await progress.state()).toEqual({ revision: 'a', pending: batch('a', END) });
    expect(await progress.begin('a', batch('b', END))).toBe(false);
    expect(await progress.copiedTo('订单:a')).toBe(0);

    await progress.finish(batch('a', END));
    expect(await progress.copiedTo('订单:a')).toBe(END);
    expect(await progress.begin(revision, batch('b', END))).toBe(false);
    expect(await progress.begin('a', batch('b', END + 5))).toBe(true);
    await progress.finish(batch('a', END));
    expect((await progress.state()).pending).toEqual(batch('b', END + 5));
    await progress.finish(batch('b', END + 5));
    await progress.finish(batch('a', END));
    expect(await progress.all()).toEqual(new Map([['订单:a', { copiedTo: END + 5, lost: 0 }]]));
  });

  it('counts lost lines, forgets a project, and tells where stored lines end', async () => {
    const { progress, logs } = await open();
    await progress.addLost('shop', 2);
    await progress.addLost('shop', 3);
    await progress.addLost('pay', 1);
    await progress.forget(['pay']);
    expect(await progress.all()).toEqual(new Map([['shop', { copiedTo: 0, lost: 5 }]]));
    await progress.clearLost('shop');
    expect((await progress.all()).get('shop')?.lost ?? 0).toBe(0);

    await progress.setReturned('shop', { start: 1, end: END });
    expect((await progress.all()).get('shop')?.returned).toEqual({ start: 1, end: END });
    await progress.setReturned('shop', null);
    expect((await progress.all()).get('shop')?.returned).toBeUndefined();

    await logs.push('shop', ['{"message":"a"}']);
    expect(await progress.storedEnds(['none', 'shop'])).toEqual([
      0,
      (await logs.reader.directory('shop')).next,
    ]);
  });
}
