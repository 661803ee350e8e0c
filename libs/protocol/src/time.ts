import type { Language } from './operations.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Span {
  from: number;
  to: number;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.to > b.from && a.from < b.to;
}

export function overlapLength(a: Span, b: Span): number {
  return Math.max(0, Math.min(a.to, b.to) - Math.max(a.from, b.from));
}

export function iso(at: number): string {
  return new Date(at).toISOString();
}

/** A rounded length of time for a sentence: `4 min`, or `4 分钟`. */
export function describeDuration(length: number, language: Language = 'en'): string {
  const count = (unit: number, en: string, zh: string) =>
    `${Math.round(length / unit)} ${language === 'en' ? en : zh}`;
  if (length >= 2 * DAY) return count(DAY, 'days', '天');
  if (length >= 2 * HOUR || length === HOUR) return count(HOUR, 'h', '小时');
  if (length >= 2 * MINUTE) return count(MINUTE, 'min', '分钟');
  return length >= SECOND || length === 0 ? count(SECOND, 's', '秒') : count(1, 'ms', '毫秒');
}
