import { describeDuration, iso, MINUTE, type Reader } from '@bls/protocol';
import { chosenZone, language } from '../preferences/language.js';

type Instant = number | string;

/** Writes times in the viewer's zone or in UTC. The year comes first and hours run to 24 in both languages. */
export const format = {
  isUtc: () => chosenZone.get() === 'utc',
  /** `UTC+8`. It depends on the date where there is summer time. */
  zone: (at: Instant = Date.now()): string => (format.isUtc() ? 'UTC' : zoneName(minutesAheadAt(at))),
  /** `2026-03-01T14:05:09.120`, as the zone's clocks show it. */
  wall: (at: Instant): string => iso(new Date(at).getTime() + minutesAheadAt(at) * MINUTE).slice(0, -1),
  fromWall: (wall: string): number => Date.parse(format.isUtc() ? `${wall}Z` : wall),
  /** `2026-03-01 14:05:09` */
  full: (at: Instant): string => format.wall(at).slice(0, -4).replace('T', ' '),
  /** `14:05:09`, with the date in front unless it is today. */
  short: (at: Instant): string => format.precise(at).slice(0, -4),
  /** `short` with milliseconds. */
  precise(at: Instant): string {
    const [text, today] = [format.wall(at).replace('T', ' '), format.wall(Date.now())];
    if (text.startsWith(today.slice(0, 10))) return text.slice(11);
    return text.startsWith(today.slice(0, 4)) ? text.slice(5) : text;
  },
  /** `03-01 23:50:00 – 03-02 00:10:00`. Unless both ends are today, both have their date. */
  between(from: Instant, to: Instant): string {
    const written = Math.max(format.precise(from).length, format.precise(to).length);
    return [from, to].map((at) => format.wall(at).replace('T', ' ').slice(-written, -4)).join(' – ');
  },
  length: (milliseconds: number): string => describeDuration(milliseconds, language()),
};

function minutesAheadAt(at: Instant): number {
  return format.isUtc() ? 0 : -new Date(at).getTimezoneOffset();
}

function zoneName(minutesAhead: number): string {
  const [hours, minutes] = [Math.floor(Math.abs(minutesAhead) / 60), Math.abs(minutesAhead) % 60];
  return `UTC${minutesAhead < 0 ? '−' : '+'}${hours}${minutes ? `:${minutes}` : ''}`;
}

/** The viewer, for the wording that the page shares with the command line. */
export function reader(): Reader {
  return { language: language(), time: format.short };
}
