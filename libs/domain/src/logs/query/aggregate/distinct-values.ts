import { Buffer } from 'node:buffer';

export const MAX_EXACT_DISTINCT = 10_000;
/** HyperLogLog's standard error with this many registers is 0.4%. */
export const REGISTERS = 2 ** 16;
export const HIGH_BITS = 21;

const FREE = -1;

export interface DistinctValues {
  /** A hash table of the values' hashes while they are few, and HyperLogLog registers after that. */
  seen: Float64Array | Uint8Array;
  /** How many hashes the table has. `Infinity` for registers. */
  size: number;
}

export function noValues(): DistinctValues {
  return { seen: new Float64Array(8).fill(FREE), size: 0 };
}

/** 53 bits from two runs of MurmurHash3 over UTF-8, a hash that databases have too. */
export function hashOfValue(text: string): number {
  const marked = Buffer.from(`#${text}`);
  return (murmurHash3(marked, 0) >>> (32 - HIGH_BITS)) * 2 ** 32 + murmurHash3(marked, 1);
}

export function addHash(values: DistinctValues, hash: number): void {
  if (values.size === Infinity) return raiseRegister(values.seen, hash);
  const { seen } = values;
  const mask = seen.length - 1;
  let slot = hash & mask;
  for (; seen[slot] !== FREE; slot = (slot + 1) & mask) if (seen[slot] === hash) return;
  seen[slot] = hash;
  if (++values.size > MAX_EXACT_DISTINCT) useRegisters(values);
  else if (4 * values.size > 3 * seen.length) moveTo(values, new Float64Array(2 * seen.length).fill(FREE), 0);
}

export function mergeValues(into: DistinctValues, { seen, size }: DistinctValues): void {
  if (into.size === 0) return void Object.assign(into, { seen: seen.slice(), size });
  if (size < Infinity) return addHashes(into, seen);
  if (into.size < Infinity) useRegisters(into);
  for (let at = 0; at < REGISTERS; at++)
    into.seen[at] = Math.max(into.seen[at] as number, seen[at] as number);
}

/** Beyond the exact range this is Ertl's estimator, which needs no table of corrections. */
export function countValues({ seen, size }: DistinctValues): number {
  if (size < Infinity) return size;
  const ranks = new Uint32Array(256);
  for (let at = 0; at < REGISTERS; at++) (ranks[seen[at] as number] as number)++;
  const [empty = 0] = ranks;
  const sum = ranks.reduce((total, count, rank) => (rank === 0 ? 0 : total + count * 2 ** -rank), 0);
  let correction = empty / REGISTERS;
  for (let power = correction ** 2, weight = 1; power > 0 && power < 1; power *= power, weight *= 2)
    correction += power * weight;
  return Math.round(REGISTERS ** 2 / (2 * Math.LN2) / (REGISTERS * correction + sum));
}

function useRegisters(values: DistinctValues): void {
  moveTo(values, new Uint8Array(REGISTERS), Infinity);
}

function moveTo(values: DistinctValues, seen: DistinctValues['seen'], size: number): void {
  const hashes = values.seen;
  values.seen = seen;
  values.size = size;
  addHashes(values, hashes);
}

/** From what a database gives: the hashes while they are few, or else the registers that are not 0. */
export function distinctValuesOf(hashes: number[], places: number[], ranks: number[]): DistinctValues {
  const values = noValues();
  if (places.length === 0) addHashes(values, hashes);
  else useRegisters(values);
  places.forEach((place, at) => (values.seen[place] = ranks[at] ?? 0));
  return values;
}

function addHashes(values: DistinctValues, hashes: ArrayLike<number>): void {
  for (let at = 0; at < hashes.length; at++) if (hashes[at] !== FREE) addHash(values, hashes[at] as number);
}

function raiseRegister(registers: DistinctValues['seen'], hash: number): void {
  const at = (hash / 2 ** 32) & (REGISTERS - 1);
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
