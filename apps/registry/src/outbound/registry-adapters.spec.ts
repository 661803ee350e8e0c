import { startRedis } from '../../../../test/support/index.js';
import { openStore } from '../../../../test/support/redis-store.js';
import { RedisHeartbeatList } from './heartbeats/redis-heartbeat-list.js';
import { RedisStateStore } from './state/redis-state-store.js';

const KEY = '项目心跳';
const entries = (from, to) => Array.from({ length: to - from }, (_, at) => `entry ${from + at}`);

let redis, store;
beforeAll(async () => {
  redis = await startRedis();
  store = await openStore(redis);
});
beforeEach(() => redis.flush());

describe('the heartbeat list', () => {
  let list, cursor;
  beforeEach(() => ([list, cursor] = [new RedisHeartbeatList(store, KEY), null]));

  /** The entries that are news, to the end of the list. */
  async function readOn() {
    const read = [];
    for (let page; !page?.reachedEnd;) {
      page = await list.read(cursor);
      expect(page.entries.length).toBeLessThanOrEqual(1000);
      const news = page.entries.slice(page.repeated);
      read.push(...news);
      cursor = page.cursorAfter(news.length > 0 ? page.entries.length - 1 : null);
    }
    return read;
  }

  it('is read in bounded pages, each entry once', async () => {
    await redis.client.rpush(KEY, entries(0, 3000));
    expect(await readOn()).toEqual(entries(0, 3000));
    expect(await readOn()).toEqual([]);
  });

  it("is followed through a producer's trims and pushes at the head", async () => {
    await redis.client.rpush(KEY, entries(0, 100));
    await readOn();
    await redis.client.multi().rpush(KEY, entries(100, 130)).ltrim(KEY, -100, -1).exec();
    expect(await readOn()).toEqual(entries(100, 130));
    await redis.client.lpush(KEY, entries(130, 133));
    expect(await readOn()).toEqual(entries(130, 133));
  });

  it('drops only what was read, and keeps what it is told to', async () => {
    await redis.client.rpush(KEY, entries(0, 300));
    await readOn();
    await redis.client.rpush(KEY, entries(300, 302));
    expect(await list.dropOldest(cursor, (entry) => entry === 'entry 7')).toBe(true);
    const left = await redis.client.lrange(KEY, 0, -1);
    expect(left).toEqual(expect.arrayContaining(['entry 7', 'entry 300', 'entry 301']));
    expect(left).not.toContain('entry 8');
    expect(await readOn()).toEqual(expect.arrayContaining(entries(300, 302)));
  });
});

describe('the state', () => {
  it('takes only the first of two commits on one version, and hands others the change', async () => {
    const [one, two] = [new RedisStateStore(store), new RedisStateStore(store)];
    const { version } = await one.pull(null);
    const first = await one.commit(
      version,
      [['project', '__proto__', { list: [], big: 1798232121106123 }]],
      'refuse',
    );
    expect(await two.commit(version, [['project', 'late', {}]], 'refuse')).toBeNull();
    await one.commit(first, [['project', 'b', {}]], 'refuse');

    expect(await two.pull(first)).toMatchObject({ whole: false, writes: [['project', 'b', {}]] });
    expect((await two.pull(null)).writes).toContainEqual([
      'project',
      '__proto__',
      { list: [], big: 1798232121106123 },
    ]);
  });

  it('starts afresh when Redis was emptied', async () => {
    const state = new RedisStateStore(store);
    const version = await state.commit((await state.pull(null)).version, [['project', 'a', {}]], 'refuse');
    await redis.flush();
    expect(await state.pull(version)).toMatchObject({ whole: true, writes: [] });
  });
});
