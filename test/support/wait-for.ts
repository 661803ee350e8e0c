import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };

/** Retries until `attempt` neither throws nor gives `false`, and returns what it gave. */
export async function waitFor(attempt, { timeout = 40_000, every = 50 } = {}) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      const result = await attempt();
      if (result === false) throw new Error(`Still false after ${timeout} ms: ${attempt}`);
      return result;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(every);
  }
}
