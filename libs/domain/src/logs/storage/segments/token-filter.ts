// A Bloom filter. About one segment in 50 is read for a token that it does not hold.
const BITS_PER_TOKEN = 8;
const PROBES = 5;
const SMALLEST_BYTES = 8;

export function buildTokenFilter(tokens: Int32Array): Uint8Array {
  const filter = new Uint8Array(SMALLEST_BYTES + Math.ceil((tokens.length * BITS_PER_TOKEN) / 8));
  const bits = filter.length * 8;
  for (let at = 0; at < tokens.length; at++) {
    for (let probe = 0, state = tokens[at] ?? 0; probe < PROBES; probe++) {
      state = scramble(state);
      const bit = bitOf(state, bits);
      filter[bit >>> 3] = (filter[bit >>> 3] ?? 0) | (1 << (bit & 7));
    }
  }
  return filter;
}

export function mayHoldToken(filter: Uint8Array, token: number): boolean {
  for (let probe = 0, state = token; probe < PROBES; probe++) {
    state = scramble(state);
    const bit = bitOf(state, filter.length * 8);
    if (((filter[bit >>> 3] ?? 0) & (1 << (bit & 7))) === 0) return false;
  }
  return true;
}

function scramble(state: number): number {
  return (Math.imul(state ^ (state >>> 15), 0x85ebca6b) + 0x6b43a9b5) | 0;
}

function bitOf(state: number, bits: number): number {
  return ((state >>> 4) * bits * 2 ** -28) | 0;
}
