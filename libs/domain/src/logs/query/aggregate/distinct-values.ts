import { Buffer } from 'node:buffer';

export const MAX_EXACT_DISTINCT = 10_000;
/** HyperLogLog's standard error with this many registers is 0.4%. */
export const REGISTERS = 2 ** 16;
export const HIGH_BITS = 21;

/** The hashes of the values while they are few, and HyperLogLog registers after that. */
export interface DistinctValues {
  seen: Set<number> | Uint8Array;
}

export function noValues(): DistinctValues {
  return { seen: new Set() };
}

/** 53 bits from two runs of MurmurHash3 over UTF-8, a hash that databases have too. */
export function hashOfValue(text: string): number {
  const marked = Buffer.from(`#${text}`);
  return (murmurHash3(marked, 0) >>> (32 - HIGH_BITS)) * 2 ** 32 + murmurHash3(marked, 1);
}

export function addHash(values: DistinctValues, hash: number): void {
  if (!('add' in values.seen)) raiseRegister(values.seen, hash);
  else if (values.seen.add(hash).size > MAX_EXACT_DISTINCT) registersOf(values);
}

export function mergeValues(into: DistinctValues, { seen }: DistinctValues): void {
  if ('add' in seen) return seen.forEach((hash) => addHash(into, hash));
  const registers = registersOf(into);
  seen.forEach((rank, at) => (registers[at] = Math.max(registers[at] ?? 0, rank)));
}

/** Beyond the exact range this is Ertl's estimator, which needs no table of corrections. */
export function countValues({ seen }: DistinctValues): number {
  if ('add' in seen) return seen.size;
  let [empty, sum] = [0, 0];
  for (const rank of seen) {
    if (rank === 0) empty++;
    else sum += 2 ** -rank;
  }
  let correction = empty / REGISTERS;
  for (let power = correction ** 2, weight = 1; power > 0 && power < 1; power *= power, weight *= 2)
    correction += power * weight;
  return Math.round(REGISTERS ** 2 / (2 * Math.LN2) / (REGISTERS * correction + sum));
}

function registersOf(values: DistinctValues): Uint8Array {
  if (!('add' in values.seen)) return values.seen;
  const registers = new Uint8Array(REGISTERS);
  for (const hash of values.seen) raiseRegister(registers, hash);
  return (values.seen = registers);
}

function raiseRegister(registers: Uint8Array, hash: number): void {
  const at = Math.floor(hash / 2 ** 32) % REGISTERS;
  registers[at] = Math.max(registers[at] ?? 0, Math.clz32(hash) + 1);
}

/** The 32-bit form with seed 0, of the bytes from `start` on. */
export function murmurHash3(bytes: Uint8Array, start: number): number {
  const rotate = (word: number, bits: number) => (word << bits) | (word >>> (32 - bits));
  let hash = 0;
  for (let at = start; at < bytes.length; at += 4) {
    let word = 0;
    for (let last = Math.min(at + 3, bytes.length - 1); last >= at; last--)
      word = (word << 8) | (bytes[last] ?? 0);
    hash ^= Math.imul(rotate(Math.imul(word, 0xcc9e2d51), 15), 0x1b873593);
    if (at + 4 <= bytes.length) hash = (Math.imul(rotate(hash, 13), 5) + 0xe6546b64) | 0;
  }
  hash ^= bytes.length - start;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}
