import { useMemo } from 'react';
import { useLanguage } from '../preferences/language.js';
import { storedValue, useStored } from '../preferences/stored-value.js';
import { describeDuration, iso, MINUTE } from './durations.js';

export const chosenZone = storedValue('zone');

type Instant = number | string;

/** Writes times in the viewer's zone or in UTC. The year comes first and hours run to 24 in both languages. */
export interface TimeFormat {
  utc: boolean;
  /** `UTC+8`. It depends on the date where there is summer time. */
  zone: (at?: Instant) => string;
  /** `2026-03-01T14:05:09.120`, as the zone's clocks show it. */
  wall: (at: Instant) => string;
  fromWall: (wall: string) => number;
  /** `2026-03-01 14:05:09` */
  full: (at: Instant) => string;
  /** `14:05:09`, with the date in front unless it is today. */
  short: (at: Instant) => string;
  /** `short` with milliseconds. */
  precise: (at: Instant) => string;
  /** `03-01 23:50:00 – 03-02 00:10:00`. Unless both ends are today, both have their date. */
  between: (from: Instant, to: Instant) => string;
  length: (milliseconds: number) => string;
}

export function useTimeFormat(): TimeFormat {
  const utc = useStored(chosenZone) === 'utc';
  const language = useLanguage();
  return useMemo(() => timeFormat(utc, language), [utc, language]);
}

function timeFormat(utc: boolean, language: 'en' | 'zh'): TimeFormat {
  const minutesAhead = (date: Date) => (utc ? 0 : -date.getTimezoneOffset());
  const wall = (at: Instant) => {
    const date = new Date(at);
    return iso(date.getTime() + minutesAhead(date) * MINUTE).slice(0, -1);
  };
  const precise = (at: Instant) => {
    const [text, today] = [wall(at).replace('T', ' '), wall(Date.now())];
    if (text.startsWith(today.slice(0, 10))) return text.slice(11);
    return text.startsWith(today.slice(0, 4)) ? text.slice(5) : text;
  };
  return {
    utc,
    zone: (at = Date.now()) => (utc ? 'UTC' : zoneName(minutesAhead(new Date(at)))),
    wall,
    fromWall: (text) => Date.parse(utc ? `${text}Z` : text),
    full: (at) => wall(at).slice(0, -4).replace('T', ' '),
    short: (at) => precise(at).slice(0, -4),
    precise,
    between(from, to) {
      const written = Math.max(precise(from).length, precise(to).length);
      return [from, to].map((at) => wall(at).replace('T', ' ').slice(-written, -4)).join(' – ');
    },
    length: (milliseconds) => describeDuration(milliseconds, language),
  };
}

function zoneName(minutesAhead: number): string {
  const [hours, minutes] = [Math.floor(Math.abs(minutesAhead) / 60), Math.abs(minutesAhead) % 60];
  return `UTC${minutesAhead < 0 ? '−' : '+'}${hours}${minutes ? `:${minutes}` : ''}`;
}
