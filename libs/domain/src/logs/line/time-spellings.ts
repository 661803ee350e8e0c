import { DAY, parseInstant, type Millis } from '../../time/index.js';

/** A clock can run fast, and a time with no zone can be up to 14 hours off. */
const NEAR: Millis = 2 * DAY;

type Respell = (parts: string[], years: number[]) => string[];

const inEachYear = (years: number[], rest: string) => years.map((year) => `${year}-${rest}`);

/** Dates that only loggers write. Each gives what it can mean, in spellings that `parseInstant` reads. */
const DATES: readonly (readonly [form: RegExp, respell: Respell])[] = [
  [/^(\d{4})(\d\d)(\d\d)[ -]/, ([year, month, day]) => [`${year}-${month}-${day} `]],
  [/^(\d{4})-([A-Z][A-Za-z]{2,8})-(\d\d)/, ([year, month, day]) => [`${day} ${month} ${year}`]],
  [/^(\d\d)(\d\d)(\d\d) +/, ([year, month, day]) => [`20${year}-${month}-${day} `]],
  // klog; logcat.
  [/^(\d\d)[-/]?(\d\d) /, ([month, day], years) => inEachYear(years, `${month}-${day} `)],
  [
    /^(\d\d?)[- ]([A-Z][A-Za-z]{2,8}) (?=\d\d?:)/,
    ([day, month], years) => years.map((year) => `${day} ${month} ${year} `),
  ],
  [/^(\d\d?[-/ ][A-Z][A-Za-z]{2,8}[-/ ])(\d\d) /, ([start, year]) => [`${start}20${year} `]],
  // syslog.
  [
    /^(?:[A-Z][A-Za-z]{2,8},? )?([A-Z][A-Za-z]{2,8}) +(\d\d?) (?=\d\d?:)(?!.* \d{4}$)/,
    ([month, day], years) => years.map((year) => `${month} ${day} ${year} `),
  ],
  // Dots mark the order with the day first, and AM or PM marks the American order.
  [/^(\d\d?)\.(\d\d?)\.(\d{4})/, ([day, month, year]) => [`${year}-${month}-${day}`]],
  [
    /^(\d\d?)[-/](\d\d?)[-/](\d{4})(?=.*[AP]M)/,
    ([a, b, year]) => [Number(a) > 12 ? `${year}-${b}-${a}` : `${year}-${a}-${b}`],
  ],
  [/^(\d\d?)[-/](\d\d?)[-/](\d{4})/, ([a, b, year]) => [`${year}-${a}-${b}`, `${year}-${b}-${a}`]],
  [
    /^(\d\d?)[-/.](\d\d?)[-/.](\d\d)(?=,? )/,
    ([a, b, c]) => [`20${c}-${a}-${b}`, `20${c}-${b}-${a}`, `20${a}-${b}-${c}`],
  ],
];

/** What a written time can mean. One with no year has no meaning until a time `near` it is known. */
export function spellingsOf(written: string, near: Millis | undefined): string[] {
  const text = written
    .replace(/([上下])午 ?([\d:.,]+)/, (_, half, clock: string) => `${clock} ${half === '上' ? 'AM' : 'PM'}`)
    .replace(/ ?(\d+)时(\d+)分(\d+)秒/, ' $1:$2:$3')
    .replace(/^(?: *\d+:)?(\d{8})[: -](\d\d)(\d\d)(?=\d\d)/, '$1 $2:$3:')
    .replace(/(?<=\d{4})::|(?<=^\d{4}[-/.]\d\d[-/.]\d\d)-|\|/, ' ')
    .replace(/ (\d\d)\.(\d\d)\.(?=\d\d:)/, ' $1:$2:');
  const year = new Date(near ?? NaN).getUTCFullYear();
  const years = near === undefined ? [] : [year - 1, year, year + 1];
  for (const [form, respell] of DATES) {
    const [date, ...parts] = form.exec(text) ?? [];
    if (date) return respell(parts, years).map((start) => start + text.slice(date.length));
  }
  return [text];
}

/** The only instant that these spellings mean; or else the one that clearly fits a line written `near` this time. */
export function instantAmong(spellings: string[], zone: string | undefined, near?: Millis): Millis | null {
  const instants = [...new Set(spellings.flatMap((spelling) => parseInstant(spelling, zone) ?? []))];
  if (near === undefined) return instants.length === 1 ? (instants[0] as Millis) : null;
  const [latest, next = -Infinity] = instants.filter((time) => time <= near + NEAR).sort((a, b) => b - a);
  return latest !== undefined && (latest >= near - NEAR || latest - next > 360 * DAY) ? latest : null;
}
