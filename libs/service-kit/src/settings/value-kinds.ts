import { isTimeZone, parseDuration, parseSize } from '@bls/domain';
import { z } from 'zod';

/** A value that reads the same from the environment (always text) and from YAML (text, number or flag). */
export function valueKind<T>(allowed: string, read: (text: string) => T | null) {
  const error = `must be ${allowed}`;
  return z.union([z.string(), z.number(), z.boolean()], { error }).transform((written, context) => {
    const value = read(String(written).trim());
    if (value !== null) return value;
    context.addIssue({ code: 'custom', message: error });
    return z.NEVER;
  });
}

const positive = (value: number | null) => (value !== null && value > 0 ? value : null);

// Give defaults with `.prefault('30s')`, so that they are shown as people write them.
export const duration = valueKind('a duration above zero, such as 30s, 15m or 7d', (text) =>
  positive(parseDuration(text)),
);

export const durationOrZero = valueKind('0 or a duration such as 5s', parseDuration);

export const size = valueKind('a size above zero, such as 512KB, 256MB or 1GB', (text) =>
  positive(parseSize(text)),
);

export const timeZone = valueKind('a time zone such as UTC, Asia/Shanghai or +08:00', (text) =>
  isTimeZone(text) ? text : null,
);

export const onOff = valueKind('on or off', (text) => {
  if (/^(on|true|yes|1)$/i.test(text)) return true;
  return /^(off|false|no|0)$/i.test(text) ? false : null;
});

export const httpUrl = valueKind('an http:// or https:// address', (text) =>
  /^https?:\/\//i.test(text) && URL.canParse(text) ? text : null,
);

/** Marked so that it is never shown. */
export const secretText = z.string().trim().meta({ secret: true });

export function integer(min: number, max = Number.MAX_SAFE_INTEGER) {
  const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
  return valueKind(`a whole number, ${range}`, (text) => {
    const value = /^\d+([_,]\d{3})*$/.test(text) ? Number(text.replace(/[_,]/g, '')) : NaN;
    return value >= min && value <= max ? value : null;
  });
}

export function choice<const T extends string>(options: readonly T[]) {
  return valueKind(
    `one of ${options.join(', ')}`,
    (text) => options.find((option) => option.toLowerCase() === text.toLowerCase()) ?? null,
  );
}
