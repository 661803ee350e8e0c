import type { Millis } from '../../time/index.js';

/**
 * Works through several queues, one item of a queue at a time. The queue that has taken the least time goes
 * next, so a slow one cannot crowd out the others. No item starts once `mustStop` says so.
 */
export async function takeTurns<T>(
  queues: readonly (readonly T[])[],
  work: (item: T) => Promise<unknown>,
  { atOnce, now, mustStop }: { atOnce: number; now: () => Millis; mustStop: () => boolean },
): Promise<void> {
  const waiting = queues.map((items) => ({ items: [...items], spent: 0 }));
  const worker = async () => {
    for (let queue; !mustStop() && (queue = waiting.shift());) {
      const [item, startedAt] = [queue.items.shift(), now()];
      if (item === undefined) continue;
      await work(item);
      const spent = (queue.spent += now() - startedAt);
      waiting.splice(waiting.findLastIndex((other) => other.spent <= spent) + 1, 0, queue);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}
