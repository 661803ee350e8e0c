// How people write queries in Kibana, Datadog, Splunk, Loki and SQL, and the same in our language.
import type { QueryNode } from './log-query-tree.js';
import { aliasOf, opensQuote, phraseTerm, QUOTED, SIMPLE_NAME, unquote } from './log-query-words.js';
import { LOG_LEVELS } from './logs.js';

type Parts = Record<string, string | undefined>;

export interface Spelling {
  pattern: RegExp;
  /**
   * Takes the pattern's named groups, and `name`. A text is the one meaning, and is parsed in place of the match.
   * A list holds what may have been meant, and refuses the query. Null passes the match over.
   */
  meaning: (parts: Parts) => string | string[] | null;
  /** Why it is refused, when the reason is not that it has several meanings. */
  reason?: string;
}

const END = String.raw`(?=[\s)]|&&|\|\||$)`;
const NAME = `(?<name>${SIMPLE_NAME})`;
const SINGLE_QUOTED = String.raw`'(?:[^'\\]|\\[^]|'')*'|‘[^’]*’|\x60[^\x60]*\x60`;
const BARE_ITEM = String.raw`[^\s,，|()[\]{}"“'‘\x60=]+`;
const ITEM = `(?:${QUOTED}|${SINGLE_QUOTED}|${BARE_ITEM})`;
const LIST = String.raw`${ITEM}(?:\s*(?:[,，]|\|\|?)\s*${ITEM})`;
const MATCHER = String.raw`${SIMPLE_NAME}\s*(?:[=!]~|!?=(?!~))\s*${ITEM}`;
const LEVEL = 'debug|info|warn|warning|error';
const LEVEL_TERMS = [...LOG_LEVELS.map((level) => `level:${level}`), 'level:(warn OR error)'];
const JSON_PAIR = String.raw`(${QUOTED})\s*:\s*(${QUOTED}|[\w.+-]+)`;
const BOUND = String.raw`["']?(?:\*|[-+]?[\d.][\p{L}\d.]*|${LEVEL})["']?`;
const NUMBER = String.raw`-?\d+(?:\.\d+)?[a-zµ]*`;
const LONG_UNIT = '(?:sec(?:ond)?|min(?:ute)?|hour|hr)s?';
const WORD_SIGNS: Record<string, string> = { eq: '=', ne: '!=', gt: '>', ge: '>=', lt: '<', le: '<=' };
const WIDE_SIGNS: Record<string, string> = { '≥': '>=', '≤': '<=', '≠': '!=' };

const row = (source: string, meaning: Spelling['meaning'], flags = 'i'): Spelling => ({
  pattern: new RegExp(source + END, `uy${flags}`),
  meaning,
});

const itemsOf = (list = '') => list.match(new RegExp(ITEM, 'gu')) ?? [];
const anyOf = (name = '', values: readonly string[]) =>
  values.length === 1 ? `${name}:${values[0]}` : `${name}:(${values.join(' OR ')})`;
const termOf = ({ name, not }: Parts, value = '') => `${not ? '-' : ''}${name ? `${name}:` : ''}${value}`;
const textAlone = (parts: Parts) => [termOf(parts, parts.text)];
const withoutQuotes = (text = '') => text.replace(/^["']|["']$/g, '');

/** As in SQL and Splunk, a line without the field is neither equal nor unequal. */
export const otherThan = (name = '', term: string): string => `(${name}:* -${term})`;

function doubleQuoted(single = ''): string {
  return phraseTerm(single.slice(1, -1).replace(/\\(['\\])|'(')/g, '$1$2'));
}

function shortUnit(unit: string): string {
  return (new RegExp(`^${LONG_UNIT}$`, 'i').test(unit) ? unit.slice(0, 1) : unit).toLowerCase();
}

function range({ name, low, high, open = '[', close = ']' }: Parts): string {
  const bounds = [
    `>${open === '[' ? '=' : ''}${withoutQuotes(low)}`,
    `<${close === ']' ? '=' : ''}${withoutQuotes(high)}`,
  ];
  const terms = bounds.filter((bound) => !bound.endsWith('*')).map((bound) => `${name}:${bound}`);
  return terms.length > 0 ? `(${terms.join(' ')})` : `${name}:*`;
}

function levelsFrom({ name = '', operator = '', level = '' }: Parts): string | string[] | null {
  if ((aliasOf(unquote(name)) ?? unquote(name)).toLowerCase() !== 'level') return null;
  const at = LOG_LEVELS.findIndex((each) => level.toLowerCase().startsWith(each));
  const levels = LOG_LEVELS.filter((_, index) =>
    operator.includes(index < at ? '<' : index > at ? '>' : '='),
  );
  return levels.length > 0 ? anyOf('level', levels) : [`level:${LOG_LEVELS[at]}`];
}

/** A key in quotes would not stand for its alias, such as `msg` for the message. */
function jsonTerms({ list = '' }: Parts): string {
  const terms = [...list.matchAll(new RegExp(JSON_PAIR, 'gu'))].map(
    ([, key = '', value]) => `${key.replace(new RegExp(`^"(${SIMPLE_NAME})"$`, 'u'), '$1')}:${value}`,
  );
  return `(${terms.join(' ')})`;
}

/** SQL's `WHERE` says nothing at the start of a query. In `where is my order` it is a word. */
export const WHERE = new RegExp(
  String.raw`\s*where\s+(?=(?:not\s*)?(?:\(|${SIMPLE_NAME}(?:\s*(?:[:=<>]|!=)|\s+(?:is\s+)?(?:not\s+)?(?:in\s*\(|i?like\s|between\s|null|${LEVEL}|[\d"']))))`,
  'iuy',
);

/** Tried where a term or a field's value starts. */
const TEXT_SPELLINGS: Spelling[] = [
  // `/api/i` can also be a path.
  row(String.raw`(?<text>/[^\s/][^/]*/)i`, textAlone, ''),
  // Lucene finds similar words with `~`, and ranks with `^`. No search here does.
  row(String.raw`(?<text>${QUOTED}|[\p{L}\d_]+)(?:~|(?<=\p{L}{2}|")\^\d)[\d.]*`, textAlone),
  // As a wildcard, `.*` asks for a dot. `java.util.*` means that, and `.*timeout.*` does not.
  row(String.raw`(?<text>[\p{L}\d_]*(?:\.\*[\p{L}\d_-]+)+(?:\.\*)?)`, ({ text = '', ...parts }) =>
    [`/${text}/`, text.replaceAll('.*', '*')].map((value) => termOf(parts, value)),
  ),
];

/** Tried where a term starts. */
export const TERM_SPELLINGS: Spelling[] = [
  {
    pattern:
      /(?:[\w@.]+\s*:?[<>]=?\s*["']?(?:now\b|ago\()|_time:\d+[smhdw]|(?:earliest|latest)=-\d+[a-z])\S*/iy,
    meaning: () => ['*'],
    reason: 'A query holds no time range: give that in from and to, or --since.',
  },
  row(`(?<text>${SINGLE_QUOTED})`, ({ text }) => doubleQuoted(text)),
  row(
    String.raw`${NAME}[:：]?\s*(?<sign>[≥≤≠＝]|[＞＜][=＝]?|！[=＝])\s*(?<low>${NUMBER})`,
    ({ name, sign = '', low }) =>
      `${name}:${WIDE_SIGNS[sign] ?? sign.normalize('NFKC').replace(/^=/, '')}${low}`,
  ),
  row(
    String.raw`${NAME}\s+(?<sign>eq|neq?|[gl](?:te?|e))\s+(?<low>${NUMBER}|${QUOTED}|${SINGLE_QUOTED})`,
    ({ name, sign = '', low }) =>
      `${name}${WORD_SIGNS[sign.toLowerCase().replace(/t(?=e)|(?<=ne)q/, '')]}${low}`,
  ),
  row(String.raw`\*:(?<text>${ITEM})`, ({ text = '' }) => (/^\d+$/.test(text) ? null : text)),
  row(String.raw`(?:exists|ispresent|isnotnull|(?<not>isnull))\(${NAME}\)`, (parts) => [termOf(parts, '*')]),
  row(String.raw`TERM\((?<text>${ITEM})\)`, ({ text }) => phraseTerm(withoutQuotes(text)), ''),
  // Splunk reads a star between quotes as any text. `"*/*"` and `"***"` are pasted values.
  row(
    String.raw`${NAME}\s*(?<not>!?)=\s*"(?![^"]*\*[ /]?\*)(?<text>\*[^"\\]*|[^"\\]*\*)"`,
    ({ text = '', ...parts }) =>
      [text.replace(/[\s()*]+/g, '*'), `"${text}"`].map((value) => termOf(parts, value)),
  ),
  row(
    String.raw`${NAME}\s+(?<not>not\s+|!)?(?<word>contains|starts_?with|ends_?with)\s+(?<text>${QUOTED}|${SINGLE_QUOTED})`,
    ({ word = '', text = '', ...parts }) => {
      const stars = text.slice(1, -1).replace(/[\s()]+/g, '*');
      return [termOf(parts, `${/^s/i.test(word) ? '' : '*'}${stars}${/^e/i.test(word) ? '' : '*'}`)];
    },
  ),
  // Lucene escapes these marks with a backslash.
  row(String.raw`${NAME}:(?<text>(?!/)(?:[^\s\\"()]|\\[/: -])+)`, ({ name, text = '' }) =>
    text.includes('\\') ? [`${name}:${phraseTerm(text.replaceAll('\\', ''))}`] : null,
  ),
  ...TEXT_SPELLINGS,
  row(String.raw`\{\s*(?<list>${JSON_PAIR}(?:\s*,\s*${JSON_PAIR})*)\s*\}`, jsonTerms),
  row(String.raw`\{\s*(?:${QUOTED})\s*:[^]*\}`, () => ['a.b:value']),
  row(String.raw`select\s[^]*?\sfrom\s[^]*?\swhere\s+(?<text>[^]+)`, ({ text = '' }) => [text]),
  // A message that says `timeout is 30s` is still found, but not by the opposite of that term.
  row(
    String.raw`${NAME}\s+is\s+(?<not>not\s+)?(?<text>(?<level>${LEVEL})|${NUMBER}|${QUOTED}|${SINGLE_QUOTED})`,
    ({ name, not, text, level }) => {
      const term = `${name}:${text}`;
      return !not ? term : level ? otherThan(name, term) : [`-${term}`];
    },
  ),
  row(`_(?:exists|(?<not>missing))_:${NAME}`, (parts) => termOf(parts, '*')),
  // There are four levels, so these are no bounds.
  row(String.raw`(?:level|severity)\s*:?[<>]=?\s*"?(?:trace|notice|critical|fatal)"?`, () => LEVEL_TERMS),
  row(String.raw`${NAME}\s+(?<not>not\s+)?between\s+(?<low>${BOUND})\s+and\s+(?<high>${BOUND})`, (parts) =>
    parts.not ? otherThan(parts.name, range(parts)) : range(parts),
  ),
  row(
    String.raw`(?<name>${SIMPLE_NAME}|${QUOTED})\s+(?<not>not\s+|!)?(?<word>in)\s*[([]\s*(?<list>${LIST}*|\d+(?:\s+\d+)+)\s*[)\]]`,
    ({ name, not, word, list = '' }) => {
      // `failed in (main)` is a sentence.
      if (word !== 'IN' && !/[,"'\d]/.test(list)) return null;
      return not ? otherThan(name, anyOf(name, itemsOf(list))) : anyOf(name, itemsOf(list));
    },
  ),
  row(String.raw`${NAME}\s+IS\s+(?<not>NOT\s+)?NULL`, ({ name, not }) => `${not ? '' : '-'}${name}:*`, ''),
  // In lower case these words are also a message. `user is null` alone is far more often that.
  row(
    String.raw`${NAME}\s+is\s+(?:(?<word>not)\s+|(?<=(?:^where|\sand|\sor)\s+\S+\s+is\s+))null(?=\s*(?:$|\)|(?:and|or)\s))`,
    ({ name, word }) => [`${word ? '' : '-'}${name}:*`],
  ),
  row(
    String.raw`${NAME}\s+(?<not>not\s+)?(?<word>i?like)\s+(?<text>'[^']+'|"[^"]+"|%[^\s()]{2,}|[^\s()]*\p{L}%)`,
    // `looks like "x"` is a sentence.
    ({ word = '', text = '', ...parts }) =>
      /%|LIKE/.test(word + text) ? [termOf(parts, withoutQuotes(text).replace(/[%\s]+/g, '*'))] : null,
  ),
  // Some tools match such a pattern against the whole value, and others against any part.
  row(
    String.raw`${NAME}(?:\s*(?:(?<not>!)|[=:\s])~\s*|\s+(?:rlike|regexp|matches\s+regex|(?<!looks\s)like(?=\s+/))\s+)(?<text>${QUOTED}|${SINGLE_QUOTED}|/[^/]+/)`,
    ({ text = '', ...parts }) => {
      const source = text.slice(1, -1).replaceAll('/', '\\/');
      return [`/${source}/`, `/^(${source})$/`].map((pattern) => termOf(parts, pattern));
    },
  ),
  row(String.raw`${NAME}\s*=(?<sign>[<>])\s*(?<low>${NUMBER})`, ({ name, sign, low }) => [
    `${name}:${sign}=${low}`,
  ]),
  row(String.raw`(?<low>${NUMBER})\s*<(?<open>=?)\s*${NAME}\s*<(?<close>=?)\s*(?<high>${NUMBER})`, (parts) =>
    range({ ...parts, open: parts.open ? '[' : '{', close: parts.close ? ']' : '}' }),
  ),
  // CloudWatch's filter; a selector of LogQL or LogsQL.
  row(String.raw`\{(?<text>[\s(]*\$\.[^{}]+)\}`, ({ text = '' }) => text),
  row(String.raw`(?:_stream:)?\{\s*(?<list>${MATCHER}(?:,\s*${MATCHER})*),?\s*\}`, ({ list = '' }) =>
    (list.match(new RegExp(MATCHER, 'gu')) ?? []).join(' '),
  ),
  row(String.raw`(?<list>[\p{L}\d_]+(?:\|[\p{L}\d_]+)+)`, ({ list }) => [itemsOf(list).join(' OR ')]),
  row(
    String.raw`(?<before>[\p{L}\d_]+)\s+(?<sign>[|&])\s+(?<after>[\p{L}\d_]+)`,
    ({ before, sign, after }) => [`${before} ${sign === '|' ? 'OR' : 'AND'} ${after}`],
  ),
  row(String.raw`\|[=~]?|&`, () => ['a OR b', 'a AND b']),
  // A query has no functions. Other code, such as `f(x) == 3`, is pasted text.
  row(String.raw`(?:lower|upper|len|length)\([^()]*\)\s*[=!<>]+\s*${ITEM}`, () => ['name:value', 'name:>=5']),
  // After a comparison these are SQL's clauses, and no words to find.
  row(
    String.raw`(?:LIMIT\s+\d+|(?:ORDER|GROUP)\s+BY\s[^]+)$(?<=^(?<text>[^=<>]*[=<>][^]*?)\s(?:LIMIT|ORDER|GROUP)\s[^]+)`,
    ({ text = '' }) => [text],
    '',
  ),
];

/** Tried where a field's value starts. */
export const VALUE_SPELLINGS: Spelling[] = [
  ...TEXT_SPELLINGS,
  // LogsQL's filters.
  row(String.raw`(?:i|re|seq|exact|range)[([][^()]*[)\]]`, ({ name }) => [`${name}:/a/`, `${name}:[1 TO 9]`]),
  // `status=500, level=error`: the mark parts two terms or ends the query, and is not the end of the value.
  row(
    String.raw`(?<text>(?:[<>]?=?\s*)${ITEM})(?:[,;](?=\s+${SIMPLE_NAME}\s*(?:[:=<>]|!=))|;(?=\s*$))`,
    ({ name = '', text }) => (opensQuote(name) ? null : `${name}:${text}`),
  ),
  row(
    `(?<sign>=?)(?<text>${SINGLE_QUOTED})`,
    ({ name, sign, text }) => `${name}:${sign}${doubleQuoted(text)}`,
  ),
  row(String.raw`=\([^()]*\)`, ({ name }) => [`${name}:(=a OR =b)`]),
  row(String.raw`(?:!=?|NOT\s+)(?<text>${ITEM})`, ({ name, text }) => otherThan(name, `${name}:${text}`), ''),
  row(String.raw`(?<operator>[<>]=?)\s*["']?(?<level>${LEVEL})["']?`, levelsFrom),
  // A level of 40 is a warning in pino, and an error in Python.
  row(String.raw`(?:[<>]=?\s*)?"?\d+"?`, ({ name }) =>
    name?.toLowerCase() === 'level' ? LEVEL_TERMS : null,
  ),
  row(
    String.raw`(?<operator>[<>]=?)\s*["']?(?<low>[-+]?[\d.]+)(?:\s(?=(?:[nuµm]?s|${LONG_UNIT})${END}))?(?<unit>\p{L}*)["']?`,
    ({ name, operator, low, unit = '' }) => `${name}:${operator}${low}${shortUnit(unit)}`,
  ),
  row(String.raw`(?<open>[[{])\s*(?<low>${BOUND})\s+to\s+(?<high>${BOUND})\s*(?<close>[\]})])`, range),
  row(String.raw`[[{][^\s\]}]+\s+TO\s+[^\s\]}]+[\]}]`, ({ name }) => [`${name}:[400 TO 499]`], ''),
  row(String.raw`(?<low>${NUMBER})\.\.(?<high>${NUMBER})`, range),
  row(String.raw`(?<low>[1-5]\d\d)-(?<high>[1-5]\d\d)`, ({ name, low = '', high = '' }) =>
    low < high ? [`${name}:[${low} TO ${high}]`, `${name}:>=${low} ${name}:<=${high}`] : null,
  ),
  row(String.raw`(?<text>(?<digits>[1-5]\d?)[x?]{1,2})`, ({ name, text = '', digits = '' }) => {
    const statuses = range({ name, low: digits.padEnd(3, '0'), high: digits.padEnd(3, '9') });
    return text.length === 3 ? `(${name}:"${text}" OR ${statuses})` : null;
  }),
  // Lucene reads `?` as any one character.
  row(String.raw`(?<text>[\p{L}\d_.*-]*\?[\p{L}\d_.*?-]*)`, ({ name, text = '' }) => {
    const source = text.replaceAll('.', '\\.').replaceAll('*', '.*').replaceAll('?', '.');
    return [`${name}:${text.replace(/[?*]+/g, '*')}`, `${name}:/^${source}$/`];
  }),
  row(String.raw`(?:in)?\(\s*(?<list>${LIST}+)\s*\)`, ({ name, list }) => anyOf(name, itemsOf(list))),
  row(
    String.raw`\[\s*(?<low>${NUMBER})\s*,\s*(?<high>${NUMBER})\s*[\])]`,
    ({ name, low = '', high = '' }) => [`${name}:[${low} TO ${high}]`, anyOf(name, [low, high])],
  ),
  row(String.raw`[[{]\s*(?<list>${LIST}+)\s*[\]}]`, ({ name, list }) => [anyOf(name, itemsOf(list))]),
  // `amount:1,000` can be one value.
  row(String.raw`(?<list>\d+(?:[,，]\s*\d+)+|${ITEM}(?:[,|]${ITEM})+)`, ({ name, list }) => {
    const items = itemsOf(list);
    return items.some((item) => !opensQuote(item) && item.includes(':')) ? null : [anyOf(name, items)];
  }),
  // Lucene reads these blanks as OR, and Kibana's own language as one phrase.
  row(String.raw`\(\s*(?<list>${ITEM}(?:\s+${ITEM})+)\s*\)`, ({ name, list }) => {
    const items = itemsOf(list);
    if (items.some((item) => /^(?:and|or|not|&&)$|^[-!<>]|\*/i.test(item))) return null;
    return [anyOf(name, items), `${name}:(${items.join(' AND ')})`];
  }),
];

/** A name such as `@status` or `msg` stands for its alias in lines without that very field, unless it is in quotes. */
export function withAliases(node: QueryNode, text: string): QueryNode {
  if ('operands' in node) return { ...node, operands: node.operands.map((each) => withAliases(each, text)) };
  if (node.kind === 'not') return { ...node, operand: withAliases(node.operand, text) };
  if (!('field' in node) || node.field === null || node.kind === 'exact' || node.kind === 'valued')
    return node;
  const alias = aliasOf(node.field);
  if (alias === null || opensQuote(text.slice(node.start))) return node;
  const span = { start: node.start, end: node.end };
  const lacksField: QueryNode = {
    ...span,
    kind: 'not',
    operand: { ...span, kind: 'exists', field: node.field },
  };
  const aliased: QueryNode = { ...span, kind: 'and', operands: [lacksField, { ...node, field: alias }] };
  return { ...span, kind: 'or', operands: [node, aliased] };
}
