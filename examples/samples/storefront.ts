import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import type { Producer } from '@bls/producer';
import type { Assignment, Role, Visit } from './assignment.js';

/** Shoppers have the ids 1001 to 1020. */
const FIRST_USER = 1001;
const USERS = 20;

const JOURNEYS: [Role, string][][] = [
  [
    ['users', 'login'],
    ['orders', 'list-orders'],
  ],
  [
    ['users', 'check-session'],
    ['orders', 'checkout'],
  ],
  [
    ['users', 'check-session'],
    ['orders', 'refund'],
  ],
  [['users', 'update-profile']],
];

/** Plays a shopper about once a second. Each journey has one trace id in every project that it touches. */
export function sendShoppers(bls: Producer, upstreams: Assignment['upstreams']): void {
  const shop = async () => {
    const shopper = {
      traceId: randomBytes(16).toString('hex'),
      userId: String(FIRST_USER + randomInt(USERS)),
    };
    for (const [role, operation] of pick(JOURNEYS) ?? []) {
      const startedAt = Date.now();
      try {
        const httpStatus = await call(pick(upstreams[role] ?? []), { ...shopper, operation });
        const durationMs = Date.now() - startedAt;
        const level = httpStatus < 400 ? 'info' : 'warn';
        bls[level](`GET /${role}/${operation} ${httpStatus} ${durationMs}ms`, {
          ...shopper,
          httpStatus,
          durationMs,
        });
        if (httpStatus >= 400) return;
      } catch (error) {
        return bls.error(`GET /${role}/${operation} got no answer`, { ...shopper, error });
      }
    }
  };
  setInterval(() => void shop(), 800);
}

async function call(address: string | undefined, visit: Visit): Promise<number> {
  const query = new URLSearchParams({ ...visit }).toString();
  const request = get(`${address}/visit?${query}`, { signal: AbortSignal.timeout(5000) });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  return response.resume().statusCode ?? 0;
}

function pick<T>(choices: T[]): T | undefined {
  return choices[Math.floor(Math.random() * choices.length)];
}
