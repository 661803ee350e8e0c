import type { Millis } from './clock.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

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

/** A rounded length of time for a sentence: `4 min`, or `4 分钟`. */
export function describeDuration(length: Millis, language: 'en' | 'zh' = 'en'): string {
  const count = (unit: Millis, en: string, zh: string) =>
    `${Math.round(length / unit)} ${language === 'en' ? en : zh}`;
  if (length >= 2 * DAY) return count(DAY, 'days', '天');
  if (length >= 2 * HOUR) return count(HOUR, 'h', '小时');
  if (length >= 2 * MINUTE) return count(MINUTE, 'min', '分钟');
  return length >= SECOND ? count(SECOND, 's', '秒') : count(1, 'ms', '毫秒');
}
