import { createHash } from 'node:crypto';
import type { HeartbeatList, HeartbeatPage, ListCursor } from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import { STATE_KEY } from '../keys.js';
import DROP_OLDEST from './drop-oldest.lua';
import READ_PAGE from './read-page.lua';

/** Stored in the registry's state; `read-page.lua` says how it is used. */
type Cursor = {
  dropped: number;
  position: number;
  repeats: number;
  behind: boolean;
  /** The digest of the last entry read. */
  last: string;
  landmark?: { index: number; base64: string; predecessor: string };
};

type Reply = [
  now: number,
  length: number,
  dropped: number,
  start: number,
  repeats: number,
  landmarkIndex: number,
  digestBefore: Buffer,
  page: Buffer[],
  head: Buffer[],
];

const START: Cursor = { dropped: 0, position: 0, repeats: 0, behind: true, last: '' };

export class RedisHeartbeatList implements HeartbeatList {
  private readonly keys: string[];
  private readonly droppedField: string;

  constructor(
    private readonly redis: RedisStore,
    private readonly key: string,
  ) {
    this.keys = [key, STATE_KEY];
    this.droppedField = `dropped:${key}`;
  }

  length(): Promise<number> {
    return this.redis.run(this.key, (client) => client.llen(this.key));
  }

  async read(stored: ListCursor | null): Promise<HeartbeatPage> {
    const cursor = (stored as Cursor | null) ?? START;
    const reply = await this.readPage<Reply>('next', cursor);
    const [now, length, dropped, start, mayRepeat, landmarkIndex, digestBefore, page, head] = reply;

    let repeats = mayRepeat;
    if (landmarkIndex < 0 && !cursor.behind && repeats > 0 && repeats <= page.length) {
      repeats = readUpTo(page.map(digest), repeats, cursor.last);
      // Nothing here is familiar, so the list has moved by more than the overlap.
      if (repeats === 0 && start > 0) return this.read({ ...START, dropped, repeats: length });
    }

    const position = start + page.length;
    const next: Cursor = {
      dropped,
      position,
      repeats: Math.max(repeats - page.length, 0),
      behind: position < length,
      last: digest(page.at(-1)) || digestBefore.toString(),
      landmark:
        cursor.landmark && landmarkIndex >= 0 ? { ...cursor.landmark, index: landmarkIndex } : undefined,
    };
    const landmarkAt = (entries: Buffer[], offset: number, first: number, before: string) => ({
      index: first + offset,
      base64: entries[offset]?.toString('base64') ?? '',
      predecessor: offset === 0 ? before : digest(entries[offset - 1]),
    });
    return {
      now,
      entries: [...head.toReversed(), ...page].map((entry) => entry.toString()),
      repeated: head.length > 0 ? 0 : repeats,
      pushedAtHead: head.length,
      reachedEnd: !next.behind,
      cursorAfter(index) {
        if (index === null) return next;
        if (index < head.length)
          return { ...next, landmark: landmarkAt(head, head.length - 1 - index, 0, '') };
        return { ...next, landmark: landmarkAt(page, index - head.length, start, digestBefore.toString()) };
      },
    };
  }

  async dropOldest(cursor: ListCursor | null, keeps: (entry: string) => boolean): Promise<boolean> {
    const entries = await this.readPage<Buffer[]>('oldest', (cursor as Cursor | null) ?? START);
    if (entries.length === 0) return false;
    const joined = createHash('sha1');
    for (const [index, entry] of entries.entries()) joined.update(index > 0 ? '\n' : '').update(entry);
    const kept = entries.flatMap((entry, index) => (keeps(entry.toString()) ? index + 1 : []));
    const args = [this.droppedField, entries.length, joined.digest('hex'), ...kept];
    return (await this.redis.script<number>(DROP_OLDEST, this.keys, args)) === 1;
  }

  private readPage<T>(which: 'next' | 'oldest', cursor: Cursor): Promise<T> {
    const { index = -1, base64 = '', predecessor = '' } = cursor.landmark ?? {};
    const place = [cursor.dropped, cursor.position, cursor.repeats, Number(cursor.behind)];
    const landmark = [index, Buffer.from(base64, 'base64'), predecessor];
    return this.redis.scriptBytes<T>(READ_PAGE, this.keys, [which, this.droppedField, ...place, ...landmark]);
  }
}

function digest(entry: Buffer | undefined): string {
  return entry ? createHash('sha1').update(entry.subarray(0, 1024)).digest('hex') : '';
}

/** How many entries lead up to the last one read, which a trim has moved left, or a push at the head right. */
function readUpTo(digests: string[], expected: number, last: string): number {
  return digests.lastIndexOf(last, expected - 1) + 1 || digests.indexOf(last) + 1;
}
