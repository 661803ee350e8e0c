import type { Millis } from './clock.js';
import { HOUR, MINUTE, SECOND } from './duration.js';
import { hoursOfAbbreviation, ZONE_ABBREVIATION } from './zone-abbreviations.js';
import { fixedOffset, isTimeZone, wallTimeToInstant, ZONE_NAME } from './zone.js';

const LAST_INSTANT = Date.UTC(9999, 11, 31);
const MAX_SPELLING_LENGTH = 80;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const WEEKDAY = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s+)?`;
const TIME = String.raw`(?:(?:[T_:]|,?\s+| - )(?<hour>\d{1,2}):(?<minute>\d{2}|\d(?=:))(?::(?<second>\d{1,2})(?:[.,:](?<fraction>\d+))?)?(?:\s*(?<half>[ap])m)?)?`;
const ZONE = String.raw`\s*(?:(?<zone>Z|UTC|GMT|(?:UTC|GMT)?[+-]\d{1,2}(?::?\d{2})?)|(?<abbreviation>${ZONE_ABBREVIATION})|(?<region>${ZONE_NAME}))?(?:\[.+\]|(?<=[+-]\d\d:?\d\d)\s+(?:[a-z]+|\(.+\)))?`;

/** Spellings in which day and month cannot be confused. `01/02/2026` is not among them. */
const SPELLINGS = [
  String.raw`(?<year>\d{4})[-/.年](?<month>\d{1,2})[-/.月](?<day>\d{1,2})日?${TIME}`,
  String.raw`(?<year>\d{4})(?<month>\d{2})(?<day>\d{2})T(?<hour>\d{2})(?<minute>\d{2})(?<second>\d{2})(?:[.,](?<fraction>\d+))?`,
  String.raw`${WEEKDAY}(?<day>\d{1,2})[-/ ](?<month>[a-z]{3,9})[-/ ](?<year>\d{4})${TIME}`,
  String.raw`${WEEKDAY}(?<month>[a-z]{3,9})\.?\s+(?<day>\d{1,2}),?\s+(?<year>\d{4})${TIME}`,
]
  .map((spelling) => spelling + ZONE)
  // As `date` and Apache write it.
  .concat(String.raw`${WEEKDAY}(?<month>[a-z]{3})\s+(?<day>\d{1,2})${TIME}${ZONE}\s+(?<year>\d{4})`)
  .map((spelling) => new RegExp(`^${spelling}$`, 'i'));

/**
 * Reads a time as people and loggers write it, or gives null. A number counts from the epoch, in the
 * unit that its size implies. `zone` applies to a time that names none.
 */
export function parseInstant(value: unknown, zone = 'UTC'): Millis | null {
  if (typeof value === 'number') return fromEpoch(value);
  if (typeof value !== 'string' || value.length > MAX_SPELLING_LENGTH) return null;

  const text = value.trim();
  if (/^\d+(?:\.\d+(?:e\+?\d\d?)?)?$/.test(text)) return text.length < 9 ? null : fromEpoch(Number(text));
  const parts = partsOf(text);
  return parts ? fromParts(parts, zone) : null;
}

/** Whether `parseInstant` can read this text differently in another zone. */
export function dependsOnZone(text: string): boolean {
  const parts = text.length > MAX_SPELLING_LENGTH ? undefined : partsOf(text.trim());
  return !!parts && parts.zone === undefined && hoursOfAbbreviation(parts.abbreviation ?? '').length !== 1;
}

function partsOf(text: string): Partial<Record<string, string>> | undefined {
  for (const spelling of SPELLINGS) {
    const parts = spelling.exec(text)?.groups;
    if (parts) return parts;
  }
  return undefined;
}

function fromEpoch(count: number): Millis | null {
  let instant = count;
  if (count < 1e11) instant = Math.round(count * 1e6) / 1e3;
  else if (count >= 1e17) instant = count / 1e6;
  else if (count >= 1e14) instant = count / 1e3;
  return instant >= 0 && instant <= LAST_INSTANT ? Math.floor(instant) : null;
}

function fromParts(parts: Partial<Record<string, string>>, zone: string): Millis | null {
  const { year, month = '', day, hour = '0', minute = '0', second = '0', fraction = '', half } = parts;
  const monthIndex = /^\d/.test(month) ? Number(month) - 1 : MONTHS.indexOf(month.slice(0, 3).toLowerCase());
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const wholeHour = new Date(Date.UTC(Number(year), monthIndex, Number(day), hours));
  const exists = wholeHour.getUTCMonth() === monthIndex && wholeHour.getUTCDate() === Number(day);
  if (!exists || Number(year) < 1970 || Number(minute) > 59 || Number(second) > 60) return null;

  const millis = Number(fraction.slice(0, 3).padEnd(3, '0'));
  const wallTime = wholeHour.getTime() + Number(minute) * MINUTE + Number(second) * SECOND + millis;
  if (parts.abbreviation !== undefined) return inAbbreviatedZone(wallTime, parts.abbreviation, zone);
  if (parts.region) return isTimeZone(parts.region) ? wallTimeToInstant(wallTime, parts.region) : null;
  if (parts.zone === undefined) return wallTimeToInstant(wallTime, zone);
  const offset = fixedOffset(parts.zone);
  return offset === null ? null : wallTime - offset;
}

/** `CST` is China's or Chicago's. It is read only when `zone` has one of its offsets at that time. */
function inAbbreviatedZone(wallTime: Millis, abbreviation: string, zone: string): Millis | null {
  const instants = hoursOfAbbreviation(abbreviation).map((hours) => wallTime - hours * HOUR);
  const inZone = wallTimeToInstant(wallTime, zone);
  if (instants.includes(inZone)) return inZone;
  return instants.length === 1 ? (instants[0] ?? null) : null;
}

export function isoOrNull(time: Millis | null | undefined): string | null {
  return time == null ? null : new Date(time).toISOString();
}
