const batch = (id, start, end, project = '订单:a') => ({
  id,
  day: 20_000,
  keepDays: 30,
  ranges: [{ project, start, end }],
});
const END = 1_800_000_000_000_123;

/** `open` gives a progress with nothing in it, and the log rules on the same store. */
export function copyProgressContract(open) {
  it('lets a project be in one pending batch at a time, and only in one that starts after its copied lines', async () => {
    const { progress } = await open();
    const begin = async (planned) => progress.begin(planned, await progress.all());
    const [first, next, other] = [batch('a', 1, END), batch('b', END, END + 5), batch('c', 1, 2, 'pay')];
    expect([await progress.hasBegun(), await progress.pending()]).toEqual([false, []]);
    expect([await begin(first), await begin(other)]).toEqual([true, true]);
    expect(await progress.pending()).toEqual(expect.arrayContaining([first, other]));
    expect(await begin(next)).toBe(false);
    expect(await progress.copiedTo('订单:a')).toBe(0);

    await progress.finish(first);
    await progress.finish(other);
    expect([await progress.hasBegun(), await progress.copiedTo('订单:a')]).toEqual([true, END]);
    expect(await progress.begin(batch('b', END - 1, END + 5), new Map())).toBe(false);
    expect(await begin(next)).toBe(true);
    await progress.finish(first);
    expect(await progress.pending()).toEqual([next]);
    expect(await begin(batch('d', END, END + 9))).toBe(false);
    await progress.finish(next);
    await progress.finish(first);
    expect(await progress.all()).toEqual(
      new Map([
        ['订单:a', { copiedTo: END + 5, lost: 0 }],
        ['pay', { copiedTo: 2, lost: 0 }],
      ]),
    );
  });

  it('skips no line of a project that is forgotten while a batch is planned or under way', async () => {
    const { progress } = await open();
    const [first, next] = [batch('a', 1, END), batch('b', END, END + 5)];
    await progress.begin(first, new Map());
    await progress.finish(first);
    const seen = await progress.all();
    expect(await progress.begin(next, seen)).toBe(true);
    await progress.forget(['订单:a']);
    expect(await progress.begin(batch('c', 1, END + 5), new Map())).toBe(false);
    await progress.finish(next);
    expect([await progress.pending(), await progress.copiedTo('订单:a')]).toEqual([[], 0]);
    expect(await progress.begin(batch('d', END, END + 5), seen)).toBe(false);
  });

  it('knows when a batch was last sent again, and lets none be sent after it is finished', async () => {
    const [{ progress }, first, day] = [await open(), batch('a', 1, END), 86_400_000];
    await progress.begin(first, new Map());
    expect(await progress.sinceResend()).toBeGreaterThan(day);
    expect(await progress.resend(first)).toBe(true);
    await progress.finish(first);
    expect(await progress.sinceResend()).toBeLessThan(day);
    expect(await progress.resend(first)).toBe(false);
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
