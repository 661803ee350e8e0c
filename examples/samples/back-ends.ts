// A line with `userId` and `operation` in its metadata also becomes that user's operation record.
import { randomInt } from 'node:crypto';
import type { Producer } from '@bls/producer';
import type { Visit } from './assignment.js';
import { POOL_EXHAUSTED, type Mischief } from './mischief.js';

/** One checkout in this many fails by itself: too few to halt a rollout. */
const FAILING_CHECKOUT = 25;
let checkouts = 0;

/** Gives the HTTP status. */
export function serveUsers(bls: Producer, visit: Visit, mischief: Mischief): number {
  const { traceId, userId, operation } = visit;
  if (mischief.active) {
    bls.error(`用户 ${userId} 的请求失败`, {
      ...visit,
      status: 'failed',
      result: '数据库不可用',
      error: POOL_EXHAUSTED,
    });
    return 503;
  }
  if (operation === 'check-session') {
    bls.debug(`用户 ${userId} 会话有效`, { traceId, userId, cache: randomInt(5) > 0 ? 'hit' : 'miss' });
    return 200;
  }
  if (operation === 'login' && randomInt(8) === 0) {
    // Logged by mistake. Both are masked.
    const typed = { phone: `138${randomInt(1e7, 1e8)}`, password: 'not-the-password' };
    bls.warn(`用户 ${userId} 登录失败：密码错误`, {
      ...visit,
      ...typed,
      status: 'failed',
      result: '密码错误',
    });
    return 401;
  }
  const result = operation === 'login' ? '登录成功' : '资料已更新';
  bls.info(`用户 ${userId} ${result}`, { ...visit, status: 'success', result });
  return 200;
}

export function serveOrders(bls: Producer, visit: Visit, mischief: Mischief): number {
  const orderId = `SO-${randomInt(100_000, 1_000_000)}`;
  const amount = randomInt(500, 30_000) / 100;
  try {
    if (mischief.active) throw POOL_EXHAUSTED;
    const result = handleOrder(visit.operation, orderId, amount);
    bls.info(`${result} for user ${visit.userId}`, { ...visit, status: 'success', result });
    return 200;
  } catch (error) {
    const result = (error as Error).message;
    bls.error(`Could not ${visit.operation}: ${result}`, {
      ...visit,
      status: 'failed',
      result,
      orderId,
      error,
    });
    return 500;
  }
}

function handleOrder(operation: string, orderId: string, amount: number): string {
  if (operation === 'list-orders') return `Listed ${randomInt(2, 12)} orders`;
  if (operation === 'refund') return `Refunded $${amount.toFixed(2)} of ${orderId}`;
  chargeCard(orderId);
  return `Placed ${orderId} at $${amount.toFixed(2)}`;
}

function chargeCard(orderId: string): void {
  // The third fails, so that a newcomer meets a stack trace in the first minute.
  if (++checkouts % FAILING_CHECKOUT === 3) throw new Error(`The payment provider timed out on ${orderId}`);
}
