import { pod } from './pod.fixture.js';

/**
 * `setUp` gives `cluster` (`put`, `delete`, and `expiredVersion`), `connect()` for a source that may read the
 * namespaces `one` and `two` and gives pages of two, and `until(check)`.
 */
export function clusterApiContract(setUp) {
  let cluster, connect, until;
  const one = { resource: 'pods', namespace: 'one' };
  const namesOf = ({ items }) => items.map(({ metadata }) => metadata.name);
  function watch(source, selection, version) {
    const seen = { told: [] as string[], version };
    const tell = (kind) => (changed) => seen.told.push(`${kind} ${changed.metadata.name}`);
    const ended = source.watch(selection, version, {
      opened: () => seen.told.push('opened'),
      changed: tell('changed'),
      deleted: tell('deleted'),
      reached: (reached) => (seen.version = reached),
    });
    return Object.assign(seen, { ended });
  }

  beforeAll(async () => {
    ({ cluster, connect, until } = await setUp());
    for (const name of ['a', 'b']) await cluster.put(pod(name, one));
    await cluster.put(pod('c', { ...one, app: 'cart' }));
    await cluster.put(pod('d', { namespace: 'two' }));
  });

  it("lists a namespace's pods in pages", async () => {
    const first = await connect().list(one);
    const second = await connect().list(one, first.next);
    expect([namesOf(first), namesOf(second), second.next]).toEqual([['a', 'b'], ['c'], undefined]);
    expect(first.items[0]).toMatchObject({
      metadata: { uid: expect.any(String) },
      status: { podIP: '10.0.0.1' },
    });
  });

  it('lists only the pods that a label selector picks', async () => {
    expect(namesOf(await connect().list({ ...one, labelSelector: 'app=cart' }))).toEqual(['c']);
  });

  it('tells the changes since a version, and goes on where a watch ended', async () => {
    const two = { resource: 'pods', namespace: 'two' };
    const source = connect();
    const { version } = await source.list(two);
    await cluster.put(pod('e', two));
    const first = watch(source, two, version);
    await cluster.put(pod('elsewhere', one));
    await cluster.delete(pod('d', two));
    await until(() => expect(first.told).toContain('deleted d'));
    source.close();
    expect(await first.ended).toBeNull();
    expect(first.told).toEqual(expect.arrayContaining(['opened', 'changed e']));
    expect(first.told).not.toContain('changed elsewhere');

    await cluster.delete(pod('e', two));
    const next = connect();
    const second = watch(next, two, first.version);
    await until(() => expect(second.told).toContain('deleted e'));
    next.close();
    expect(second.told).not.toContain('deleted d');
  });

  it('says when a version has expired', async () => {
    expect(await watch(connect(), one, await cluster.expiredVersion()).ended).toMatchObject({
      kind: 'expired',
    });
  });

  it('says when it may not list or watch', async () => {
    const source = connect();
    const { version } = await source.list(one);
    const refused = watch(source, { resource: 'pods', namespace: 'other' }, version);
    const failures = [await source.list({ resource: 'pods', namespace: null }), await refused.ended];
    expect([failures.map(({ kind }) => kind), refused.told]).toEqual([['forbidden', 'forbidden'], []]);
  });
}
