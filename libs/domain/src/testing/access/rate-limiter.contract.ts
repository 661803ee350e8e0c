import { MINUTE } from '../../time/index.js';

/** `open` gives `{ limiter, endWindow(bucket) }`. */
export function rateLimiterContract(open) {
  let limiter, endWindow;
  beforeAll(async () => ({ limiter, endWindow } = await open()));
  const spend = (bucket, cost?) => limiter.spend({ bucket, limit: 3, per: 10 * MINUTE, cost }, 'SOME_LIMIT');

  it('allows the limit exactly, for each bucket, and again in the next window', async () => {
    const outcomes = await Promise.allSettled([1, 2, 3, 4].map(() => spend('ana')));
    const refusals = outcomes.flatMap((outcome) => ('reason' in outcome ? outcome.reason : []));
    expect(refusals).toMatchObject([
      { code: 'rate-limited', message: expect.stringContaining('SOME_LIMIT') },
    ]);
    expect(Math.ceil(refusals[0].details.retryAfterMs / MINUTE)).toBe(10);
    await spend('bo', 3);
    await endWindow('ana');
    await spend('ana', 3);
  });

  it('does not count a refused request', async () => {
    await spend('cy', 2);
    await expect(spend('cy', 2)).rejects.toMatchObject({ code: 'rate-limited' });
    await spend('cy', 1);
  });

  it('says so when a request can never fit', async () => {
    await expect(spend('di', 4)).rejects.toMatchObject({ kind: 'too-large', code: 'over-rate-limit' });
  });
}
