import { DAY, HOUR, MINUTE, SECOND } from '@bls/protocol';

const UNIT_LETTERS: Partial<Record<string, number>> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };

/** Reads the lengths that page addresses carry: `15m`, `24h`. */
export function lengthOf(written: string): number | null {
  const [, amount, letter = ''] = /^(\d{1,8})([smhd])$/i.exec(written) ?? [];
  return Number(amount) * (UNIT_LETTERS[letter.toLowerCase()] ?? 0) || null;
}

/** Writes a length for an address, in the largest unit that holds it exactly. */
export function lengthText(length: number): string {
  const [letter, unit = SECOND] = Object.entries(UNIT_LETTERS).findLast(
    ([, unit = 0]) => length % unit === 0,
  ) ?? ['s'];
  return `${Math.ceil(length / unit)}${letter}`;
}
