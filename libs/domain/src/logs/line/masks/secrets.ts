import { ENTRY_SEPARATOR } from '../joined-entries.js';
import { byteScreen } from './byte-screen.js';
import type { Kind } from './kinds.js';

// What `maskSecrets` masks. Each pattern starts with its word and then looks back, because V8 can then skip
// over most of a line.

const KEY_USES = `api|app|access|secret|private|signing|encryption|master|license|account|auth|session|subscription|aes|hmac|ssh|jwt`;
/** These tokens are cursors and counts, and give no access. */
const HARMLESS_TOKENS = 'page|next|continuation|idempotency|cancellation|sync|resume|per|first|max';
const NAMES = [
  'pass(?:w(?:or)?d|phrase|(?<![a-z]pass)|(?<=(?:db|store|key)pass))|pwd|secret(?<!checksum/[\\w-]*)',
  `token(?<!(?:${HARMLESS_TOKENS})[_.-]?token)|key(?<=(?:${KEY_USES})[_.-]?key)|cookies?|authorization`,
].join('|');
const SUFFIX = String.raw`(?:[_-]?(?:\d|hash|confirm(?:ation)?|value|base|string|header))?`;

/** How the name of a credential ends, in any letter case. */
export const SECRET_NAME = `(?:${NAMES}|密码|密钥)${SUFFIX}`;

/** A text that holds a credential matches one of these, also while it is escaped. */
export const SECRET_HINTS = [
  new RegExp(
    String.raw`(?:${NAMES})${SUFFIX}(?:[^\w ./-]| [^a-z]|(?<=[-<:;]\w{3,30}) )|key(?<=private key)|eyj|bearer |identified `,
    'i',
  ),
  /:[\\/][\\/](?=[\\/]*[^ /:"]*:[^ @"]{1,256}@)|@tcp|:thin:|%40| -(?:[pua]|-user)|\\u(?:00[4-7]|5bc6)|密../,
];

/** A part of whatever `SECRET_HINTS` match, or the joint of a line whose parts may each hold half of a word. */
export const mayHoldSecret = byteScreen([
  ...['pass', 'pwd', 'secret', 'token', 'key', 'cookie', 'oriza', 'eyj', 'earer', 'ified'].map((word) => [
    word,
  ]),
  ['://', ':\\/', ':\\\\'],
  ['@tcp', ':thin', '%40'],
  [' -p', ' -u', ' -a', ' --'],
  ['\\u00', '\\u5b'],
  ['密', ENTRY_SEPARATOR],
]);

const ARGUMENT = String.raw`(?:(?<=')[^'\n]+|(?<=")[^"\n]+|[^\s'"]+)`;

/** Credentials that are known by their looks. */
export const SECRET_KINDS: readonly Kind[] = [
  // A URL's password ends at the last @ of its host part. Digits and then a path are a port.
  {
    hint: /@/,
    pattern: /(?<=:\/\/[^\s/:"'[]{0,200}:)(?!\d+[/?#,])(?:[^\s/?"]{1,256}|[^\s@"]{1,256})(?=@)/g,
  },
  { hint: /@tcp\(/, pattern: /(?<=(?:^|[\s"'=])[\w.-]{1,64}:)[^\s"]{1,256}(?=@tcp\()/g },
  { hint: /:thin:/, pattern: /(?<=:thin:[\w$#]{1,128}\/)[^\s@]{1,256}(?=@)/g },
  { hint: /earer /, pattern: /(?<=\b[Bb]earer )(?![A-Z]?[a-z_-]+\b(?![~+/]|\.\w))[\w.~+/-]{8,}=*/g },
  {
    hint: / -[pua-]/,
    pattern: new RegExp(
      String.raw`(?<=['"]?(?: -p(?<=\b(?:mysql\w*|mariadb) .{0,200})| -p (?<=\b(?:sshpass|login|mongo\w*) .{0,200})| -a (?<=-cli .{0,200})| (?:-u|--user) ?(?<=\bcurl .{0,500})['"]?[^\s:]{1,100}:)['"]?)${ARGUMENT}`,
      'g',
    ),
  },
  {
    hint: /identified |password ['"]/i,
    pattern: /(?<=(?:identified (?:with \w+ )?by|password) (['"]))(?![\s,])[^\n]+?(?=\1)/gi,
  },
  {
    hint: /PRIVATE KEY/,
    // A key that was cut short ends with its last long row.
    pattern:
      /(?<=-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----)(?:(?:(?!-----)[^"]){0,16000}(?=-----END)|(?:\s*[\w+/=]{16,})+)/g,
    parts: /\S+/g,
  },
];

const NO_VALUE = /^(?:true|false|yes|no|null|nil|none|undefined|\[secret\]|<\w+>|\$\{\w+\}|\*+)$/i;
const WORDS = /^(?!(?:[Bb]earer|[Bb]asic|[Tt]oken) )[A-Z]?[a-z]{1,13}(?:[ -][A-Z]?[a-z]{1,13}){0,4}[.:]?$/;
const AFTER_A_FAILURE = /^(?:not|no|invalid|failed|user|context|connection|too|must|is|required|the):?$/i;

/**
 * Whether the value of a credential's name is no credential: a flag, a count, or the next word of a sentence such
 * as `cannot refresh token: connection refused`. People choose plain words and short numbers as passwords.
 */
export function isHarmless(name: string, value: string, inSentence: boolean): boolean {
  if (NO_VALUE.test(value) || (/^(?:old)?pwd$/i.test(name) && value[0] === '/')) return true;
  if (name.includes('密')) return /^\p{Script=Han}/u.test(value);
  if (/passw|phrase|pwd/i.test(name)) return inSentence && AFTER_A_FAILURE.test(value);
  return /^\d{1,3}$|^\d+\.\d+$/.test(value) || (inSentence && (WORDS.test(value) || !/\w/.test(value)));
}
