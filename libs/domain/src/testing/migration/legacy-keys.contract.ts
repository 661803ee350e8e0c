async function distinct(pages) {
  const found = new Set();
  for await (const page of pages) page.forEach((each) => found.add(each));
  return [...found].sort();
}

/** `create` gives empty `keys`, and `put`, which stores a text or an array as a producer would. */
export function legacyKeysContract(create) {
  let keys, put;
  beforeEach(async () => ({ keys, put } = await create()));

  it('finds every key that has a suffix', async () => {
    const names = Array.from({ length: 30 }, (_, n) => `p${n}_项目心跳`).sort();
    for (const name of [...names, 'p_控制']) await put(name, 'first');
    expect(await distinct(keys.endingIn('_项目心跳'))).toEqual(names);
  });

  it('reads a text of up to 16 KB, and says what else a key is', async () => {
    await put('a_项目心跳', 'x'.repeat(16_384));
    await put('b_项目心跳', 'x'.repeat(16_385));
    await put('c_项目心跳', ['x']);
    expect(await Promise.all([...'abcd'].map((name) => keys.read(`${name}_项目心跳`)))).toMatchObject([
      { kind: 'text', text: 'x'.repeat(16_384) },
      { kind: 'too-large' },
      { kind: 'other-type', type: 'list' },
      { kind: 'gone' },
    ]);
  });

  it('deletes a key only while it is what it was', async () => {
    const [text, queue] = ['a_项目心跳', 'a_控制'];
    await put(text, 'first');
    await put(queue, ['x']);
    const { digest } = await keys.read(text);
    await put(text, 'second');
    expect([await keys.removeIfUnchanged(text, digest), await keys.removeIfList(text)]).toEqual([
      false,
      false,
    ]);
    await put(text, 'first');
    expect([await keys.removeIfUnchanged(text, digest), await keys.removeIfList(queue)]).toEqual([
      true,
      true,
    ]);
    expect([await keys.read(text), await keys.read(queue)]).toEqual([{ kind: 'gone' }, { kind: 'gone' }]);
  });

  it('reads back every heartbeat that was appended', async () => {
    const entries = Array.from({ length: 1200 }, (_, n) => `entry ${n}`).sort();
    await keys.appendHeartbeats(entries);
    expect(await distinct(keys.heartbeatPages())).toEqual(entries);
  });
}
