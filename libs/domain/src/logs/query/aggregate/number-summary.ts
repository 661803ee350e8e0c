/** Each bucket ends this many times as far from 0 as the one before, so its middle is within 0.5% of its numbers. */
const GROWTH = 1.01;
export const LOG_GROWTH = Math.log(GROWTH);
/** Makes the bucket of the smallest double positive, which leaves the sign free for the number's own. */
export const BUCKET_OFFSET = 80_000;

export const PAGE_BITS = 6;
export const PAGE_BUCKETS = 2 ** PAGE_BITS;

/** Counts by `bucketOf`, in pages of neighbouring buckets. */
export type Buckets = Map<number, Uint32Array>;

export interface NumberSummary {
  count: number;
  sum: number;
  min: number;
  max: number;
  /** Null when no percentile is wanted. */
  buckets: Buckets | null;
}

export function noNumbers(buckets: boolean): NumberSummary {
  return { count: 0, sum: 0, min: Infinity, max: -Infinity, buckets: buckets ? new Map() : null };
}

/** Buckets sort as their numbers do. */
export function bucketOf(number: number): number {
  if (number === 0) return 0;
  return Math.sign(number) * (Math.ceil(Math.log(Math.abs(number)) / LOG_GROWTH) + BUCKET_OFFSET);
}

export function addNumber(summary: NumberSummary, number: number): void {
  addToSums(summary, number);
  if (summary.buckets) addToBucket(summary.buckets, bucketOf(number), 1);
}

export function addToSums(summary: NumberSummary, number: number): void {
  summary.count++;
  summary.sum += number;
  if (number < summary.min) summary.min = number;
  if (number > summary.max) summary.max = number;
}

export function mergeNumbers(into: NumberSummary, other: NumberSummary): void {
  into.count += other.count;
  into.sum += other.sum;
  into.min = Math.min(into.min, other.min);
  into.max = Math.max(into.max, other.max);
  for (const [page, counts] of into.buckets ? (other.buckets ?? []) : []) {
    const own = into.buckets?.get(page);
    if (own) for (let at = 0; at < PAGE_BUCKETS; at++) (own[at] as number) += counts[at] as number;
    else into.buckets?.set(page, counts.slice());
  }
}

/** By nearest rank: the smallest number that at least this share of the numbers do not exceed. */
export function percentileOf({ count, min, max, buckets }: NumberSummary, percent: number): number {
  let left = Math.ceil((count * percent) / 100);
  if (left === count) return max;
  let bucket = 0;
  for (const [page, counts] of [...(buckets ?? [])].sort(([a], [b]) => a - b))
    for (let at = 0; at < PAGE_BUCKETS && left > 0; at++) {
      left -= counts[at] as number;
      bucket = page * PAGE_BUCKETS + at;
    }
  const middle = Math.sign(bucket) * GROWTH ** (Math.abs(bucket) - BUCKET_OFFSET - 0.5);
  return Math.min(Math.max(Number(middle.toPrecision(4)), min), max);
}

/** From buckets and their counts, as a database gives them. */
export function bucketsOf(buckets: readonly number[], counts: readonly number[]): Buckets {
  const pages = new Map<number, Uint32Array>();
  buckets.forEach((bucket, at) => addToBucket(pages, bucket, counts[at] ?? 0));
  return pages;
}

function addToBucket(buckets: Buckets, bucket: number, count: number): void {
  (pageOf(buckets, bucket)[bucket & (PAGE_BUCKETS - 1)] as number) += count;
}

export function pageOf(buckets: Buckets, bucket: number): Uint32Array {
  let counts = buckets.get(bucket >> PAGE_BITS);
  if (!counts) buckets.set(bucket >> PAGE_BITS, (counts = new Uint32Array(PAGE_BUCKETS)));
  return counts;
}
