import { MAX_LINE_BYTES, PLAIN_LINES } from '../../logs/index.js';
import { CHUNK_BYTES } from '../../logs/storage/segments/stored-segment.js';
import { sealBlock } from '../../logs/storage/blocks/seal-block.js';
import { logRules, numbers } from './logs.fixture.js';

const bytes = (texts) => texts.map((text) => Buffer.from(text));
const texts = ({ lines }) => lines.map((line) => Buffer.from(line).toString());

async function collect(steps) {
  const found = new Set();
  for await (const step of steps) for (const name of step) found.add(name);
  return [...found].sort();
}

/** `open` gives empty adapters, in the shape of `inMemoryAdapters`. */
export function logStorageContract(open) {
  let logs;
  beforeEach(async () => {
    logs = logRules(await open());
  });

  describe.each(['rpush', 'lpush'])('LogLists, with %s', (push) => {
    const fill = (lines) => logs.producer.push('shop', push, lines);
    const read = (at, older, newer) => logs.lists.read('shop', push, { at, older, newer });
    const listed = () => logs.producer.listed('shop', push);

    it('reads around an index that counts from the oldest line', async () => {
      expect(await read(0, 5, 5)).toMatchObject({ length: 0, lines: [], problem: null });
      await fill(numbers(0, 100));
      const [middle, end] = [await read(50, 30, 40), await read(Number.MAX_SAFE_INTEGER, 1, 5)];
      expect([middle.start, middle.length, texts(middle)]).toEqual([20, 100, numbers(20, 91)]);
      expect([end.start, texts(end), end.length]).toEqual([98, ['98', '99'], 100]);
    });

    it('cuts a long line, reads fewer lines beside it, and says what the read cost', async () => {
      await fill([...numbers(0, 5).map(() => 'x'.repeat(200_000)), 'y'.repeat(1e6)]);
      const window = await read(5, 5, 0);
      expect(texts(window).map(({ length }) => length)).toEqual([200_000, MAX_LINE_BYTES + ' [cut]'.length]);
      expect(window.bytesRead).toBe(1_200_000);
    });

    it.each([2, 200])('appends a named batch of %d lines once, and nothing to a full list', async (size) => {
      const lines = numbers(0, size);
      const append = (idempotencyKey?) =>
        logs.lists.append('shop', push, { lines: bytes(lines), idempotencyKey, maxLength: 2 * size });
      expect([await append('one'), await append('one'), await append(), await append('two')]).toEqual([
        'appended',
        'repeated',
        'appended',
        'full',
      ]);
      expect(await listed()).toEqual([...lines, ...lines]);
    });

    it('trims no more lines than shippers have added', async () => {
      await fill(['own', 'own']);
      await logs.lists.append('shop', push, {
        lines: bytes(numbers(0, 3000)),
        maxLength: 1e6,
        shipped: true,
      });
      const trim = (keep) => logs.lists.trimShipped('shop', push, keep, 'budget');
      expect([await trim(3000), await trim(1)]).toMatchObject([
        { lines: 3000, removed: 0 },
        { lines: 1, removed: 2999 },
      ]);
      expect([await trim(0), await listed()]).toEqual([{ lines: 0, removed: 1, bytes: 0 }, ['2998', '2999']]);
    });

    it('trims the oldest lines, by age only while they are those that were read, and counts them', async () => {
      await fill(numbers(0, 10));
      expect(await logs.lists.trimToCount('shop', push, 7)).toBe(3);
      expect(await logs.lists.trimMatching('shop', push, bytes(['3', '4', 'other']))).toBe(2);
      expect(await logs.lists.trimMatching('shop', push, bytes(['3', '4']))).toBe(0);
      expect(await listed()).toEqual(numbers(5, 10));
      expect((await logs.blocks.list('shop', {})).state.removed).toMatchObject({ lines: 3, age: 2 });
    });

    it('removes entries that a trim has moved, and none when they are not there as they were read', async () => {
      await fill(['a', 'b', 'same', 'c', 'same', 'd']);
      const remove = (entries) =>
        logs.lists.remove(
          'shop',
          push,
          entries.map(([index, text]) => ({ index, bytes: Buffer.from(text) })),
        );
      expect(
        await remove([
          [4, 'same'],
          [5, 'other'],
        ]),
      ).toBe(false);
      await logs.producer.trim('shop', push, 5);
      expect(
        await remove([
          [0, 'a'],
          [3, 'c'],
          [4, 'same'],
        ]),
      ).toBe(true);
      expect(await listed()).toEqual(['b', 'same', 'd']);
    });

    it('estimates the bytes that wait, also once they are claimed', async () => {
      await fill(numbers(0, 100).map(() => 'x'.repeat(1000)));
      expect((await logs.lists.bytes('shop')) / 100_000).toBeCloseTo(1, 1);
      await logs.staging.claim('shop', push);
      expect((await logs.lists.bytes('shop')) / 100_000).toBeCloseTo(1, 1);
    });
  });

  describe('LogQueues', () => {
    it('measures the queues of many projects, and marks a key that is not a list', async () => {
      await logs.producer.push('a', 'rpush', ['1', '2']);
      await logs.staging.claim('a', 'rpush');
      await logs.producer.push('b', 'rpush', ['1']);
      await logs.producer.setText('text');
      const lengths = async (queue) => [
        ...(await logs.queues.lengths([...numbers(0, 600), 'a', 'b', 'text'], queue)),
      ];
      expect(await lengths('list')).toEqual([
        ['b', 1],
        ['text', -1],
      ]);
      expect([await lengths('staging'), await lengths('open')]).toEqual([[['a', 2]], []]);
      expect((await logs.lists.read('text', 'rpush', { at: 0, older: 0, newer: 0 })).problem.code).toBe(
        'wrong-key-type',
      );
    });

    it('finds a line in any one of many idle projects, each time it is asked', async () => {
      const projects = numbers(0, 1010).map((n) => `p${n}`);
      const expected = new Map();
      expect(await logs.queues.lengths(projects, 'list')).toEqual(expected);
      for (const n of [0, 19, 20, 499, 500, 777, 999, 1000, 1009]) {
        await logs.producer.push(projects[n], 'rpush', numbers(0, n + 1));
        expect(await logs.queues.lengths(projects, 'list')).toEqual(expected.set(projects[n], n + 1));
      }
      expect((await logs.queues.lengths(projects, 'staging')).size).toBe(0);
    });
  });

  describe('LogCatalog', () => {
    it('keeps names in order, up to its limit', async () => {
      expect(await logs.catalog.add(['b', 'a', 'b'])).toBe(true);
      await logs.catalog.remove('b');
      expect(await logs.catalog.names()).toEqual(['a']);
      expect([await logs.catalog.add(numbers(0, 100)), await logs.catalog.add(['a'])]).toEqual([false, true]);
      expect(await logs.catalog.names()).toHaveLength(100);
    });

    it('discovers projects by their lists and their stored lines, whatever their names', async () => {
      const names = ['a/b', 'a*', '{x}y', '}{', '__proto__', 'a:state', 'a', '用户', 'a_项目控制台'].sort();
      for (const name of names) await logs.producer.push(name, 'rpush', ['{"message":"x"}']);
      expect(await collect(logs.catalog.discover('list'))).toEqual(names);
      expect(await collect(logs.catalog.foreignKeys())).toEqual(
        names.map((name) => `${name}_项目控制台`).sort(),
      );
      for (const name of names) await logs.drain(name);
      expect(await collect(logs.catalog.discover('stored'))).toEqual(names);
      expect([
        await collect(logs.catalog.foreignKeys()),
        (await logs.catalog.databasesOf(names)).size,
      ]).toEqual([[], 0]);
    });
  });

  describe('LogMemory', () => {
    it('puts each project on one of the servers that it measures', async () => {
      const servers = (await logs.memory.servers()).map(({ server }) => server);
      const used = await Promise.all(numbers(0, 20).map(logs.memory.serverOf, logs.memory));
      expect([...new Set(used)].sort()).toEqual(servers.sort());
    });
  });

  describe('IngestReplicas', () => {
    it('knows the replicas from their checking in until they check out', async () => {
      const { ingestReplicas: replicas } = logs;
      await replicas.checkIn('one');
      expect([(await replicas.checkIn('two')).sort(), await replicas.anyRunning()]).toEqual([
        ['one', 'two'],
        true,
      ]);
      await Promise.all([replicas.checkOut('one'), replicas.checkOut('two')]);
      expect(await replicas.anyRunning()).toBe(false);
    });
  });

  describe('BlockStore', () => {
    let store, a, b, c;
    const list = (known = {}) => store.list('shop', known);
    const seal = ({ first }, count) =>
      sealBlock({ first, lines: bytes(numbers(0, count)), arrivals: [[0, 1]] }, PLAIN_LINES);
    beforeEach(async () => {
      store = logs.blocks;
      for (let block = 0; block < 3; block++) await logs.push('shop', ['{"n":1}', '{"n":2}']);
      [a, b, c] = (await list()).blocks;
    });

    it('lists only the blocks that the caller does not know', async () => {
      const { state, total } = await list();
      expect([state.next - state.first, total]).toEqual([6, 3]);
      expect(await list({ revision: state.revision })).toMatchObject({
        from: 'unchanged',
        blocks: [],
        total: 3,
      });
      expect(await list({ block: a })).toMatchObject({ from: 'after', blocks: [b, c], more: false });
      expect(await list({ block: { ...a, id: 'gone' } })).toMatchObject({ from: 'start', blocks: [a, b, c] });
    });

    it('puts one block in the place of several, once', async () => {
      const sealed = seal(a, 4);
      const merged = await store.replace('shop', [a, b], sealed);
      expect([await store.replace('shop', [a, b], sealed), ...(await store.data('shop', a, [0]))]).toEqual([
        null,
        null,
      ]);
      expect([...(await store.data('shop', merged, [0]))[0]]).toEqual([...sealed.data]);
      expect((await store.summaries('shop', [b, merged])).map((summary) => summary && [...summary])).toEqual([
        null,
        [...sealed.summary],
      ]);
      expect((await list()).blocks).toEqual([merged, c]);
    });

    it('gives any chunks of a large block, and removes them all with it', async () => {
      const data = Uint8Array.from({ length: 2.5 * CHUNK_BYTES }, (_, at) => (at === 0 ? 3 : at % 251));
      const sealed = seal(a, 2);
      const large = await store.replace('shop', [a], {
        ...sealed,
        data,
        facts: { ...sealed.facts, bytes: data.length },
      });
      const chunks = await store.data('shop', large, [2, 1]);
      expect(chunks.map((chunk) => [...chunk])).toEqual([
        [...data.slice(2 * CHUNK_BYTES)],
        [...data.slice(CHUNK_BYTES, 2 * CHUNK_BYTES)],
      ]);
      await store.removeBefore('shop', b.first, 'size');
      expect(await store.data('shop', large, [0, 1, 2])).toEqual([null, null, null]);
    });

    it('replaces a settled block once, and a reader that knew it sees the new one', async () => {
      await store.settle('shop', c);
      await logs.reader.directory('shop');
      const replaced = await store.replace('shop', [b], seal(b, 2));
      expect(await store.replace('shop', [b], seal(b, 2))).toBeNull();
      expect((await logs.reader.directory('shop')).blocks).toEqual([a, replaced, c]);
    });

    it('removes lines once, and a block with its last line', async () => {
      const remove = () => store.removeBefore('shop', b.first + 1, 'size');
      expect([await remove(), await remove(), ...(await store.data('shop', a, [0]))]).toEqual([3, 0, null]);
      expect(await list()).toMatchObject({
        blocks: [b, c],
        state: { first: b.first + 1, removed: { size: 3, age: 0 } },
      });
    });

    it('keeps marks of damage, and of a trim by the producer', async () => {
      for (const [block, isDamaged] of [
        [a, true],
        [b, true],
        [b, true],
        [a, false],
      ])
        await store.markDamaged('shop', block, isDamaged);
      await store.markTrimmed('shop');
      const { damaged, trimmedAt, claimedAt } = (await list()).state;
      expect([damaged, trimmedAt >= claimedAt]).toEqual([[b.id], true]);
    });

    it('forgets only a project that has no lines and has been idle', async () => {
      const { next, claimedAt } = (await list()).state;
      expect(await store.forget('shop', claimedAt + 1)).toBe(false);
      await store.removeBefore('shop', next, 'age');
      expect([await store.forget('shop', claimedAt), await store.forget('shop', claimedAt + 1)]).toEqual([
        false,
        true,
      ]);
      expect((await list()).state.next).toBe(0);
    });
  });
}
