import type { FieldTerm } from './log-query-tree.js';

export const QUOTED = String.raw`"(?:[^"\\]|\\[^])*"|“[^”]*”`;
export const SIMPLE_NAME = String.raw`[\p{L}_@$][\p{L}\p{N}_@$.-]*`;
/** Also names such as `team/app-name` and `5xx`. These are as likely to be part of a path or another text. */
const ANY_NAME = String.raw`(?:[\p{L}_@$]|\d+\p{L})[\p{L}\p{N}_@$./-]*`;
/** What follows the colon in `http://host`, `C:\logs` and `std::vector` is no field's value. */
const BEFORE_VALUE = String.raw`:(?!\/\/|[\\:\s]|$)`;

export const QUOTED_TEXT = new RegExp(QUOTED, 'uy');
export const FIELD_PREFIX = new RegExp(
  `(?:${SIMPLE_NAME}|${QUOTED})${BEFORE_VALUE}|${ANY_NAME}${BEFORE_VALUE}(?=${QUOTED}|[^"“])`,
  'uy',
);
const IS_SIMPLE_NAME = new RegExp(`^(?:${SIMPLE_NAME}|${QUOTED})$`, 'u');
const IS_BARE_NAME = new RegExp(`^${ANY_NAME}$`, 'u');
const ENDS_IN_NUMBER_OR_ID = /\p{Nd}[\p{L}_]*$/u;
export const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

export const opensQuote = (text: string): boolean => /^["“]/.test(text);

export function unquote(text: string): string {
  if (text.startsWith('“')) return text.slice(1, -1);
  return text.startsWith('"') ? text.slice(1, -1).replace(/\\(["\\])/g, '$1') : text;
}

/** Both are as typed, with their quotes. */
export function fieldTermOf(name: string, value: string): FieldTerm {
  const inPart = !opensQuote(value) && !(IS_SIMPLE_NAME.test(name) && ENDS_IN_NUMBER_OR_ID.test(value));
  return { kind: 'field', field: unquote(name), text: unquote(value), typed: `${name}:${value}`, inPart };
}

/** The number that a text writes in decimal, such as `-20.5` or `1e3`; null for any other text. */
export function decimalNumber(text: string): number | null {
  const number = DECIMAL.test(text) ? Number(text) : NaN;
  return Number.isFinite(number) ? number : null;
}

export const UNIT_MILLIS: Record<string, number> = {
  ns: 1e-6,
  us: 1e-3,
  µs: 1e-3,
  μs: 1e-3,
  ms: 1,
  s: 1e3,
  m: 6e4,
  h: 36e5,
};
export const DURATION_PART = /(\d+(?:\.\d+)?) ?([nuµμm]?s|[mh])/g;
export const DURATION = new RegExp(`^(?:${DURATION_PART.source})+$`);

/** A decimal number, or the milliseconds of a duration such as `812ms`, `1.5s` or `1m30s`. Null for any other text. */
export function quantityOf(text: string): number | null {
  const number = decimalNumber(text);
  if (number !== null || text.length > 30 || !DURATION.test(text)) return number;
  let millis = 0;
  for (const [, count, unit = ''] of text.matchAll(DURATION_PART))
    millis += Number(count) * (UNIT_MILLIS[unit] ?? 0);
  // 1.1 times 1000 is a little over 1100.
  return Number(millis.toPrecision(12));
}

/** Writes a text as a phrase, so that nothing in it is syntax. */
export function phraseTerm(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

/** The names that loggers give to a line's message and level. Reading a line takes them out of its fields. */
const ALIASES = new Map(
  Object.entries({
    message: 'msg _msg',
    level:
      'lvl loglevel log_level log.level levelname level_name severity severitytext severity_text detected_level',
  }).flatMap(([part, names]) => names.split(' ').map((name) => [name, part] as const)),
);

/** The name that we know a field by: without Datadog's `@`, CloudWatch's `$.` or Kibana's `.keyword`; else null. */
export function aliasOf(field: string): string | null {
  const bare = field.replace(/^(?:@|\$\.)(?=.)|(?<=.)\.keyword$/g, '');
  const alias = ALIASES.get(bare.toLowerCase()) ?? bare;
  return alias === field ? null : alias;
}

/** The name by which a query and `by` reach a line's field. `project`, `id` and `message` alone are the line's own. */
export function fieldNameOf(path: string): string {
  return /^(?:project|id|message)$/i.test(path) ? `metadata.${path}` : path;
}

/** Writes the `query` term for lines whose field has this value. Null stands for lines without the field. */
export function fieldTerm(field: string, value: string | null, sign = ''): string {
  const name = IS_BARE_NAME.test(field) && aliasOf(field) === null ? field : phraseTerm(field);
  if (value === null) return `-${name}:${sign}*`;
  // `5xx`, `400-499` and `1..5` would be read as ranges.
  const isBare = /^[\p{L}\p{N}_@.-]+$/u.test(value) && !/^\d+(?:x+|-\d+)$|\.\./i.test(value);
  return `${name}:${sign}${isBare ? value : phraseTerm(value)}`;
}

/** The same for exactly the lines that `by` counts under this value. */
export function exactTerm(field: string, value: string | null): string {
  return fieldTerm(field, value, '=');
}

/** Whether a text is a range of addresses, such as `10.20.0.0/16` or `fd00::/8`. */
export function isAddressRange(text: string): boolean {
  const [, address = '', bits] = /^([\da-f.:]+)\/(\d{1,3})$/i.exec(text) ?? [];
  if (address.includes(':')) return Number(bits) <= 128 && URL.canParse(`http://[${address}]`);
  return Number(bits) <= 32 && /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.|$)){4}(?<!\.)$/.test(address);
}
