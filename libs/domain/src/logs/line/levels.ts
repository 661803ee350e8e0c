import type { LogLevel } from '@bls/protocol';
import type { LineMetadata } from './mapped-line.js';

const NAMES: Record<LogLevel, string> = {
  debug: 'debug dbg dbug debu trace trc trce trac verbose vrb silly fine finer finest d v 调试',
  info: 'info inf information informational log notice note http success config i 信息',
  warn: 'warn warning wrn w 警告',
  error:
    'error err eror erro fail fatal ftl fata critical crit severe panic pani pnc dpanic alert emerg emergency e f 错误 严重 致命',
};

const BY_NAME = new Map(
  Object.entries(NAMES).flatMap(([level, names]) =>
    `${names} ${names.toUpperCase()}`.split(' ').map((name) => [name, level as LogLevel] as const),
  ),
);

/** Larger numbers mean the same in all loggers that use them. Each step is "below this number". */
const SCALES: readonly (readonly [below: number, level: LogLevel])[] = [
  // Tens.
  [30, 'debug'],
  [40, 'info'],
  [50, 'warn'],
  [100, 'error'],
  // Hundreds.
  [200, 'debug'],
  [300, 'info'],
  [400, 'warn'],
  [1000, 'error'],
  // Ten thousands.
  [20_000, 'debug'],
  [30_000, 'info'],
  [40_000, 'warn'],
  [Infinity, 'error'],
];

/** The levels of the numbers from 0 up, a letter each. `-` is no level. */
const SYSLOG = 'eeeewiid';
const DOTNET = 'ddiwee';
/** Loggers disagree on numbers below 10. The first row whose keys a line has gives its scale. */
const SMALL_SCALES: readonly (readonly [keys: RegExp, scale: string])[] = [
  [
    /^(?:(?:syslog_?)?facility|syslog_identifier|__cursor|_hostname|_systemd_unit|short_message|PRIORITY)$/,
    SYSLOG,
  ],
  [/^(?:SYSLOG_|_[A-Z_]+$)/, SYSLOG],
  [/^(?:LogLevel|logLevel|[Ee]ventId|Category|[Mm]essageTemplate|RenderedMessage)$/, DOTNET],
  // consola.
  [/^args$/, 'ewiidd'],
];
/** 0 is info in Go's loggers, and 8 is an error in slog. Hardly any program sends syslog's 0 or 1. */
const USUAL_SCALE = 'i-eewiide';

/** Reads `WARNING`, ` Error ` or `INFO+2`. */
export function levelNamed(name: unknown): LogLevel | null {
  if (typeof name !== 'string' || name.length > 24) return null;
  return (
    BY_NAME.get(name) ??
    BY_NAME.get(
      name
        .normalize('NFKC')
        .trim()
        .toLowerCase()
        .replace(/[+-]?\d+$|[.:!]$/, ''),
    ) ??
    null
  );
}

/** `key` is the name of the field that holds the number, among the line's `fields`. */
export function levelNumbered(value: unknown, key = '', fields: LineMetadata = {}): LogLevel | null {
  const number = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  if (typeof number !== 'number') return null;
  // Outside syslog and log4j, a priority is that of a job or a ticket.
  const isPriority = key === 'priority' || key === 'Priority';
  if (number >= 10)
    return isPriority && number < 1000 ? null : (SCALES.find(([below]) => number < below)?.[1] ?? null);
  if (number < 0) return isPriority ? null : 'debug';
  const keys = Object.keys(fields);
  const scale = SMALL_SCALES.find(([mark]) => keys.some((name) => mark.test(name)))?.[1];
  if (isPriority && scale !== SYSLOG) return null;
  return levelNamed((scale ?? (/^severity/i.test(key) ? SYSLOG : USUAL_SCALE))[number]);
}

/** The number in the `<134>` that starts a syslog message. */
export function levelOfPriority(priority: number): LogLevel | null {
  return levelNamed(SYSLOG[priority % 8]);
}

/** OpenTelemetry's scale: four numbers each for trace, debug, info, warn, error and fatal, from 1. */
export function levelOfSeverityNumber(value: unknown): LogLevel | null {
  const number = typeof value === 'object' ? NaN : Number(value);
  if (!(number >= 1 && number <= 24)) return null;
  return (['debug', 'debug', 'info', 'warn'] as const)[Math.floor((number - 1) / 4)] ?? 'error';
}
