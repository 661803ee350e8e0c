import type { MaskKind } from '@bls/protocol';

export interface Kind {
  /** Every text that holds a value matches this. It is much quicker than `pattern`. */
  hint: RegExp;
  pattern: RegExp;
  /** How much of a match is a value; 0 when none of it is. `before` ends with the value's name, if it has one. */
  lengthOf?: (match: string, before: string) => number;
  /** Masks each of these in a match by itself, so that a value of several lines keeps its lines. */
  parts?: RegExp;
}

/** The names of numbers that are not personal data, and an access log's status before its size. */
const OTHER_NUMBER =
  /(?:(?<![a-z])(?:bytes?|size|length|count|total|mem|memory|heap|rss|used|free|limit|offset|seq|duration|elapsed|[nmu]s|nanos|time|timestamp|ts|trace|traceparent|span|@tr|@sp|orders?|invoices?|transaction|txn|trade)(?:[ ._-]?(?:ids?|no|num|number))?|订单号?|单号|流水号)\W{0,4}$|" \d{3} $/i;
const UNIT = String.raw` ?(?:bytes?\b|[nmµu]s\b|字节)`;

/** A number stands alone: it is no part of a longer one, of a decimal, or of an id such as a UUID or `ORD-…`. */
function number(hint: RegExp, digits: string, lengthOf = (match: string) => match.length): Kind {
  return {
    // V8 finds `\d\d\d` four times as fast as `\d{3}`.
    hint: new RegExp(hint.source.replace(/\\d\{(\d+)\}/g, (_, count) => '\\d'.repeat(Number(count)))),
    pattern: new RegExp(
      String.raw`(?<!\d|\d\.|[a-z](?<!tel|phone|mobile)|[\da-f]{4}-[\da-f]{4}-)(?:${digits})(?![\da-z]|\.\d|-[\da-f]{4}-|${UNIT})`,
      'gi',
    ),
    lengthOf: (match, before) =>
      OTHER_NUMBER.test(before.replace(/(?<=[a-z])(?=[A-Z])/g, '_')) ? 0 : lengthOf(match),
  };
}

/** Issuer prefixes, each with the lengths that it is issued in. */
const ISSUERS: readonly (readonly [prefix: RegExp, lengths: readonly number[]])[] = [
  [/^4/, [16]], // Visa
  [/^(?:5[1-5]|222[1-9]|22[3-9]|2[3-6]|27[01]|2720)/, [16]], // Mastercard
  [/^3[47]/, [15]], // American Express
  [/^62/, [16, 17, 18, 19]], // UnionPay
  [/^(?:6011|64[4-9]|65)/, [16]], // Discover
  [/^35(?:2[89]|[3-8])/, [16]], // JCB
  [/^3(?:0[0-5]|[68])/, [14]], // Diners Club
];

/** Latin, Greek and Cyrillic. Chinese text has no blanks, so it would run into the address. */
const LETTERS = String.raw`a-z\d\u00c0-\u052f\u1e00-\u1eff`;

export const KINDS: Record<MaskKind, Kind> = {
  'phone-cn': number(
    /1[3-9]\d(?:\d{8}|[ -]\d{4}[ -]\d{4})(?!\d)/,
    String.raw`(?:(?:\+|00)86[ -]?|86)?1[3-9]\d(?:\d{8}|[ -]\d{4}[ -]\d{4})`,
  ),
  'id-card-cn': number(
    /\d{17}/,
    String.raw`(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|71|8[1-3])\d{4}(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])\d{3}[\dx]`,
    (match) => (hasIdCheckCharacter(match) ? match.length : 0),
  ),
  'bank-card': number(
    /\d{4}(?:\d{10}|[ -]\d{4}\d?\d?[ -]\d{4})/,
    String.raw`[2-6]\d{3}(?:\d{10,15}|(?:[ -]\d{4}){3}(?:[ -]\d{1,3})?|[ -]\d{6}[ -]\d{4,5})`,
    // A short number after a card in groups may be something else, such as its month.
    (match) => [match, match.replace(/[ -]\d{1,3}$/, '')].find(isCard)?.length ?? 0,
  ),
  email: {
    hint: /(?:@|%40)[^ "@:]{1,63}\./,
    pattern: new RegExp(
      String.raw`[_+${LETTERS}][_.+${LETTERS}-]{0,63}@(?:[${LETTERS}][${LETTERS}-]{0,62}\.){1,8}[a-z]{2,24}(?![a-z\d])`,
      'gi',
    ),
    // After a URL's password comes its host.
    lengthOf: (match, before) =>
      NOT_AN_ADDRESS.test(match) ? 0 : /:\/\/[^\s/]*:$/.test(before) ? match.indexOf('@') : match.length,
  },
  jwt: {
    hint: /eyJ/,
    pattern: /(?<![A-Za-z\d])eyJ[\w-]{4,}(?:\.[\w-]*\.[\w-]*(?:\.[\w-]+\.[\w-]+)?)?/g,
    lengthOf: (match) => (match.includes('.') ? match.length : 0),
  },
};

/** A file such as `logo@2x.png`, a systemd unit, or a package with its version. */
const NOT_AN_ADDRESS = /\.(?:png|jpe?g|gif|svg|webp|js|css|json|service|socket|timer)$|@v?\d+\.\d+\.\d+/i;

/** ISO 7064, MOD 11-2. */
function hasIdCheckCharacter(id: string): boolean {
  const valueOf = (character: string) => (/x/i.test(character) ? 10 : Number(character));
  return [...id].reduce((sum, character) => (sum * 2 + valueOf(character)) % 11, 0) === 1;
}

function isCard(written: string): boolean {
  const digits = written.replace(/\D/g, '');
  if (!ISSUERS.some(([prefix, lengths]) => lengths.includes(digits.length) && prefix.test(digits)))
    return false;
  const luhn = [...digits].reverse().map((digit, at) => Number(digit) * (1 + (at % 2)));
  return luhn.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}
