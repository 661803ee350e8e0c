/**
 * The G statistic for `count` of `total` where `share` was expected. Chance takes it past 20 about once in 100,000
 * tries.
 */
export function surprise(count: number, total: number, share: number): number {
  const part = (seen: number, expected: number) => (seen > 0 ? seen * Math.log(seen / expected) : 0);
  return 2 * (part(count, total * share) + part(total - count, total * (1 - share)));
}

export const BEYOND_CHANCE = 20;
