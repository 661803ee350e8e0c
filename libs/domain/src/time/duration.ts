import { DAY, HOUR, MINUTE, SECOND } from '@bls/protocol';
import type { Millis } from './clock.js';

export { DAY, describeDuration, HOUR, MINUTE, SECOND } from '@bls/protocol';

const UNITS: readonly [RegExp, Millis][] = [
  [/^ms$/, 1],
  [/^(s|secs?|seconds?)$/, SECOND],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|weeks?)$/, 7 * DAY],
];

/** Reads `30s`, `7D`, `1h30m` or `5 minutes`. A bare number other than 0 names no unit, so it is refused. */
export function parseDuration(text: string): Millis | null {
  const written = text.trim().toLowerCase();
  if (written === '0') return 0;

  let total = 0;
  let consumed = 0;
  for (const [part, amount, unitName = ''] of written.matchAll(/(\d+(?:\.\d+)?)\s*([a-z]+)\s*/gy)) {
    const unit = UNITS.find(([spelling]) => spelling.test(unitName));
    if (!unit) return null;
    total += Number(amount) * unit[1];
    consumed += part.length;
  }
  return consumed > 0 && consumed === written.length ? Math.round(total) : null;
}
