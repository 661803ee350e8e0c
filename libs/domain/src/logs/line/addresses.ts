const MAX_READ_LENGTH = 2000;
const MAX_ADDRESSES = 5;

const START = String.raw`(?<![\w.@-])`;
const END = String.raw`(?![\w-]|\.\w)`;
const NAME = String.raw`[a-z][a-z\d-]*(?:\.[a-z\d-]+)*`;
const IPV4 = String.raw`\d{1,3}(?:\.\d{1,3}){3}`;
/** A single plain word is too often something else, as in `status:500` and `server error`. */
const NO_PLAIN_WORD = String.raw`(?=[a-z]+(?:\d|[.-][a-z\d]))`;

const ADDRESS = new RegExp(
  // No address starts inside a word, and testing that first is several times as fast.
  String.raw`(?<!\w)(?:${[
    String.raw`(?<=://(?:[^\s/@]{1,100}@)?)(?![^\s/@]{1,100}@)(?:${NAME}|${IPV4})${END}`,
    // `Chrome/120.0.0.0` is a version, and Java writes `db/10.0.0.7:5432`.
    String.raw`${START}(?:(?<![a-z]/)${IPV4}${END}|${IPV4}(?=:\d))`,
    String.raw`(?<=\[)[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}(?=\]:\d)`,
    String.raw`${START}(?<!/)(?:${NO_PLAIN_WORD}${NAME}(?=:\d{2,5}(?![\w:]))|[a-z]+(?=:\d{4}(?![\w:])))`,
    String.raw`${START}${NAME}\.(?:com|net|org|io|cn|dev|cloud|local|internal|svc|example|test)${END}`,
    String.raw`(?<=\b(?:host|server|upstream|peer)(?: at)?[=: ] ?["']?)${NO_PLAIN_WORD}${NAME}${END}`,
    String.raw`(?<=\b(?:ENOTFOUND|EAI_AGAIN) )${NAME}${END}`,
  ].join('|')})`,
  'gi',
);
/** A place in a stack trace looks like a host with a port. */
const SOURCE_FILE = /\.(?:go|java|kt|scala|py|[cm]?[jt]sx?|rb|rs|php|cs|c|cc|cpp|exs?|lua)$/;

/** The hosts that a message names, in lower case and without their ports. */
export function addressesIn(message: string): string[] {
  const found = message.slice(0, MAX_READ_LENGTH).toLowerCase().match(ADDRESS) ?? [];
  return [...new Set(found)].filter((host) => !SOURCE_FILE.test(host)).slice(0, MAX_ADDRESSES);
}
