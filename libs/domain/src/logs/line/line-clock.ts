import { DAY, dependsOnZone, MINUTE, parseInstant, SECOND, type Millis } from '../../time/index.js';
import type { ParsedLine } from './mapped-line.js';
import { instantAmong, spellingsOf } from './time-spellings.js';

const SECONDS = /:(?<=(?:^|\D)\d\d?:\d\d?:)[0-5]?\d(?!\d)(?:[.,:]\d+)?/;
const MAX_TIME_LENGTH = 80;
/** A line's time and its envelope's are written differently, and the sources of a batch can be minutes apart. */
const KEPT_MINUTES = 8;
/** A time with no zone that is this close to its envelope's was written in UTC, and is the better of the two. */
const SAME_ZONE: Millis = 5 * MINUTE;
const ZERO = 48;

/** A written time without its seconds. */
interface Minute {
  before: string;
  after: string;
  /** The day near which its date was read. */
  nearDay: number | undefined;
  start: Millis | null;
  isVague: boolean;
}

/** Reads lines' times. Neighbouring lines share their minute, so most need only their seconds read. */
export class LineClock {
  private readonly minutes: Minute[] = [];
  /** Of the time that was read last. */
  private isVague = false;

  constructor(readonly zone: string | undefined) {}

  /** Gives the line this time. False when the value is no time. */
  stamp(line: ParsedLine, value: unknown): boolean {
    const time = this.read(value);
    if (time === null && !this.isVague) return false;
    line.time = time;
    line.vagueTime = this.isVague ? (value as string) : undefined;
    return true;
  }

  /** Lets the time of an envelope or a prefix stand in for a line's own time, or complete it. */
  inherit(line: ParsedLine, { time, vagueTime }: ParsedLine): void {
    if (line.vagueTime === undefined) {
      if (line.time !== null) return;
      line.time = time;
      line.vagueTime = vagueTime;
    } else if (time !== null && vagueTime === undefined) {
      const own = line.time ?? this.read(line.vagueTime, time) ?? time;
      line.time = this.zone === undefined && Math.abs(own - time) >= SAME_ZONE ? time : own;
      line.vagueTime = undefined;
    }
  }

  /** `near` is about when the line was written. It settles a date with no year, or with an unknown order. */
  read(value: unknown, near?: Millis): Millis | null {
    this.isVague = false;
    if (typeof value !== 'string' || value.length > MAX_TIME_LENGTH) return parseInstant(value);
    const nearDay = near === undefined ? near : Math.floor(near / DAY);
    for (const minute of this.minutes) {
      const time = minute.nearDay === nearDay ? this.within(minute, value) : undefined;
      if (time !== undefined) return time;
    }

    const seconds = SECONDS.exec(value);
    if (!seconds && /^[\d.e+]*$/.test(value)) return parseInstant(value);
    const before = seconds ? value.slice(0, seconds.index + 1) : value;
    const after = seconds ? value.slice(seconds.index + seconds[0].length) : '';
    const minute = {
      before,
      after,
      nearDay,
      ...this.resolve(seconds ? `${before}00${after}` : value, nearDay),
    };
    if (seconds && this.minutes.unshift(minute) > KEPT_MINUTES) this.minutes.pop();
    this.isVague = minute.isVague;
    return seconds ? (this.within(minute, value) ?? null) : minute.start;
  }

  private resolve(text: string, nearDay: number | undefined): Pick<Minute, 'start' | 'isVague'> {
    const near = nearDay === undefined ? nearDay : nearDay * DAY;
    const spellings = spellingsOf(text, near);
    const start = instantAmong(spellings, this.zone, near);
    const isVague = start === null ? spellings.length !== 1 : spellings.some(dependsOnZone);
    return { start, isVague };
  }

  /** Undefined when the text is not a time in this minute. */
  private within({ before, after, start, isVague }: Minute, text: string): Millis | null | undefined {
    let at = before.length;
    // The last digit of the minute is compared first, because it differs most often.
    if (text.charCodeAt(at - 2) !== before.charCodeAt(at - 2) || text.slice(0, at) !== before)
      return undefined;
    let seconds = digitAt(text, at++);
    if (digitAt(text, at) >= 0) seconds = seconds * 10 + digitAt(text, at++);
    let millis = seconds * SECOND;
    if ('.,:'.includes(text.charAt(at)) && digitAt(text, at + 1) >= 0)
      for (let worth = 100; digitAt(text, ++at) >= 0; worth = Math.floor(worth / 10))
        millis += digitAt(text, at) * worth;
    if (seconds < 0 || seconds > 59 || text.slice(at) !== after) return undefined;
    this.isVague = isVague;
    return start === null ? null : start + millis;
  }
}

function digitAt(text: string, at: number): number {
  const digit = at < text.length ? text.charCodeAt(at) - ZERO : -1;
  return digit >= 0 && digit <= 9 ? digit : -1;
}
