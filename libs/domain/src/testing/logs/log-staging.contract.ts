import { fromPod, JAVA_TRACE } from './container-lines.fixture.js';
import { line, logRules, numbers } from './logs.fixture.js';

/** `newAdapters` gives a replica's adapters. All replicas of one test share one empty store. */
export function logStagingContract(newAdapters) {
  const replica = (policy?) => logRules(newAdapters(), policy);
  const TRACE = JAVA_TRACE.join('\n');

  async function drainWhenDue(logs) {
    while (!(await logs.staging.claim('shop', logs.policy.push))) await logs.clock.sleep(100);
    await logs.drain('shop');
  }

  it('stores each line once when replicas race for the same ones', async () => {
    const logs = replica();
    await logs.producer.push('shop', 'rpush', numbers(0, 3500).map(line));
    await Promise.all([logs.drain('shop'), replica().drain('shop'), replica().drain('shop')]);
    await logs.drain('shop');
    expect(await logs.messages('shop')).toEqual(numbers(0, 3500));
  });

  it.each([
    ['a block', numbers(0, 3).map(line), 4],
    ['an open event alone', JAVA_TRACE, 2],
  ])('refuses the commit of a replica that slept through a commit of %s', async (_kind, lines, events) => {
    const [logs, sleeper] = [replica(), replica()];
    await logs.producer.push('shop', 'rpush', lines);
    const claim = await sleeper.staging.claim('shop', 'rpush');
    await logs.drain('shop');
    expect(await sleeper.staging.commit('shop', claim, { block: null, open: [] })).toBeNull();
    await logs.push('shop', [line('next')]);
    expect(await logs.messages('shop')).toHaveLength(events);
  });

  it.each(['rpush', 'lpush'])(
    'joins a trace over batches and replicas, between other lines (%s)',
    async (push) => {
      const logs = replica({ push });
      await logs.push('shop', [fromPod('a', JAVA_TRACE[0]), fromPod('b', 'INFO one')]);
      expect(await logs.messages('shop')).toEqual(['INFO one']);
      expect(await logs.reader.directory('shop')).toMatchObject({ openEntries: 1, staged: 0 });
      expect([...(await logs.queues.lengths(['shop'], 'open'))]).toEqual([['shop', 1]]);

      const rest = [...JAVA_TRACE.slice(1), 'INFO two'];
      await replica({ push }).push(
        'shop',
        rest.map((text) => fromPod('a', text)),
      );
      expect(await logs.messages('shop')).toEqual(['INFO one', TRACE, 'INFO two']);
      expect(await logs.reader.directory('shop')).toMatchObject({ openEntries: 0, openSince: 0 });
    },
  );

  it('stores a silent event, and offers it the same way again after a crash though more lines came', async () => {
    const logs = replica();
    await logs.push('shop', JAVA_TRACE);
    logs.observer.observe.mockRejectedValueOnce(new Error('away'));
    await expect(drainWhenDue(logs)).rejects.toThrow('away');
    await logs.push('shop', ['\tat com.example.Late.frame(Late.java:1)', 'INFO next']);
    await logs.drain('shop');

    const seen = logs.observer.observe.mock.calls.map(([{ positionOf, arrivedAt, lines }]) => [
      positionOf(0),
      arrivedAt,
      lines.map(({ message }) => message),
    ]);
    expect(seen[1]).toEqual(seen[0]);
    expect((await logs.all('shop'))[0]).toMatchObject({ position: seen[0][0], message: TRACE });
  });

  it.each(['rpush', 'lpush'])(
    'returns staged lines and open events to the list in their order (%s)',
    async (push) => {
      const logs = replica({ push });
      const pushed = [JAVA_TRACE[0], '', ...JAVA_TRACE.slice(1)];
      await logs.push('shop', pushed);
      await logs.producer.push('shop', push, ['staged']);
      await logs.staging.claim('shop', push);
      await logs.producer.push('shop', push, ['listed']);
      while ((await logs.staging.returnStaged('shop', push)) > 0);
      expect(await logs.producer.listed('shop', push)).toEqual([...pushed, 'staged', 'listed']);
      expect(await logs.reader.directory('shop')).toMatchObject({ openEntries: 0, staged: 0 });
    },
  );

  it('adds up lines that were left out, and keeps the newest 200 kinds', async () => {
    const { leftOut, clock } = replica();
    const kind = { project: 'a b', cause: 'forbidden' };
    await leftOut.add([{ ...kind, lines: 2 }]);
    const now = async () => (await clock.now?.()) ?? Date.now();
    const before = await now();
    await leftOut.add([{ ...kind, lines: 3 }]);
    const [{ lastAt }] = await leftOut.recent();
    expect(await leftOut.recent()).toEqual([{ ...kind, lines: 5, lastAt }]);
    // Redis may run in a container, whose clock can differ a little from ours.
    expect(lastAt).toBeGreaterThan(before - 100);
    expect(lastAt).toBeLessThan((await now()) + 100);

    await clock.sleep(5);
    await leftOut.add(numbers(0, 200).map((project) => ({ project, cause: 'list-storage', lines: 1 })));
    expect((await leftOut.recent()).map(({ cause }) => cause)).toEqual(Array(200).fill('list-storage'));
  });
}
