import {
  isWordPartAt,
  levelNamed,
  literalsOf,
  ownPartNamed,
  searchableText,
  WORD_PART_RANGES,
} from '@bls/domain';
import { decimalNumber, type FieldTerm, type QueryNode, type QueryTerm } from '@bls/protocol';
import ipaddr from 'ipaddr.js';
import {
  BETWEEN_WORDS,
  folded as fold,
  NAME_MARK,
  PAIR,
  searchedText,
  SEPARATOR,
  VALUE_MARK,
} from '../row-layout.js';
import { FieldSql, type Scalar } from './field-sql.js';
import { allOf, anyOf, codePattern, float, literal, quoted } from './literals.js';
import { foldedSql, patternSql } from './text-sql.js';

/** Each holds texts with a separator between them. The first two have few different values, and cost little. */
const SHARED_TEXTS = [
  'keys',
  `replaceRegexpAll(envelope, ${literal(`${NAME_MARK}[^${VALUE_MARK}]*${VALUE_MARK}`)}, ${literal(SEPARATOR)})`,
];
const ALL_TEXTS = [...SHARED_TEXTS, 'text'];

const NO_WORD_PART = `[^a-zµ${WORD_PART_RANGES.map(([first, last]) => `${codePattern(first)}-${codePattern(last)}`).join('')}]`;
/** A quoted run, an escape, a class, or an anchor. */
const PATTERN_TOKEN = /\\Q[^]*?(?:\\E|$)|\\[pP]\{[^}]*\}|\\[^]|\[\^?\]?(?:\[:\^?\w+:\]|\\[^]|[^\]])*\]|[$^]/g;

type TextTest = (searched: string) => string;

/** Compiles a query tree to a condition on a row. Each kind of term does what its operator does in the domain. */
export class TermSql {
  constructor(private readonly extract: string | undefined) {}

  node(node: QueryNode): string {
    if ('operands' in node)
      return (node.kind === 'and' ? allOf : anyOf)(node.operands.map((operand) => this.node(operand)));
    return node.kind === 'not' ? `(NOT ${this.node(node.operand)})` : this.term(node);
  }

  private term(term: QueryTerm): string {
    switch (term.kind) {
      case 'substring':
        return anyOf(ALL_TEXTS.map(holds(term.text)));
      case 'phrase':
        return anyOf(ALL_TEXTS.map(holdsPhrase(term.text)));
      case 'field':
        return this.field(term);
      case 'exact':
        return new FieldSql(term.field, this.extract).hasExactly(term.text);
      case 'valued':
        return `notEmpty(${new FieldSql(term.field, this.extract).values('text')})`;
      case 'cidr':
        return this.inFieldText(term.field, isInRange(term.range));
      case 'exists':
        return this.inField(
          term.field,
          ({ exists }) => exists,
          () => '1',
        );
      case 'compare':
        return this.compare(term.field, term.operator, term.number);
      case 'wildcard':
        return term.field === null
          ? anyOf(ALL_TEXTS.map(holdsInOrder(term.parts)))
          : this.inFieldText(term.field, isLike(term.parts));
      case 'regex':
        return term.field === null
          ? anyOf(ALL_TEXTS.map(someTextMatches(term.source)))
          : this.inFieldText(term.field, matches(term.source));
    }
  }

  private field({ field, text, typed, inPart }: FieldTerm): string {
    const writtenOut = [...new Set([`${field}:${text}`, typed])].flatMap((written) => {
      const searched = searchedText(written);
      const isPair = !BETWEEN_WORDS.test(searched) && PAIR.test(searched) && PAIR.test(`${searched}/`);
      return [...SHARED_TEXTS, isPair ? 'pairs' : 'text'].map((inPart ? holds : holdsPhrase)(written));
    });
    const level = ownPartNamed(field) === 'level' ? levelNamed(searchableText(text)) : null;
    const isValue: TextTest = (value) => `${foldedSql(value, fold(text))} = ${literal(fold(text))}`;
    const found = [...(level ? [`level = '${level}'`] : []), this.inFieldText(field, isValue), ...writtenOut];
    // A number's own spelling, such as `1.50`, is kept among the unshown fields without its path.
    const number = decimalNumber(text);
    if (number !== null && String(number) !== text) {
      const isSpelt = anyOf(
        ALL_TEXTS.map(holdsPattern([text], `(?:^|${SEPARATOR})${quoted(fold(text))}(?:${SEPARATOR}|$)`)),
      );
      found.push(allOf([this.compare(field, '=', number), isSpelt]));
    }
    return anyOf(found);
  }

  private compare(field: string, operator: string, bound: number): string {
    const test = (number: string) => `${number} ${operator} ${float(bound)}`;
    return this.inField(
      field,
      (place) => place.some('number', test('value')),
      ({ number }) => test(number),
    );
  }

  private inFieldText(field: string, test: TextTest): string {
    const inColumn = `NOT startsWith(value, ${literal(SEPARATOR)}) AND ${test('value')}`;
    return this.inField(
      field,
      (place) => place.some('text', inColumn),
      ({ searched }) => test(searched),
    );
  }

  private inField(
    field: string,
    inColumn: (place: FieldSql) => string,
    inScalar: (scalar: Scalar) => string,
  ): string {
    const place = new FieldSql(field, this.extract);
    const scalars = place.scalars.map((scalar) => allOf([scalar.isThere ?? '1', inScalar(scalar)]));
    return anyOf([...scalars, inColumn(place)]);
  }
}

function holds(text: string): TextTest {
  const folded = fold(text);
  return (texts) => `position(${foldedSql(texts, folded)}, ${literal(folded)}) > 0`;
}

/** The quick searches leave few rows for the pattern. */
function holdsPattern(parts: readonly string[], pattern: string): TextTest {
  return (texts) =>
    allOf([
      ...parts.filter(Boolean).map((part) => holds(part)(texts)),
      `match(${foldedSql(texts, fold(parts.join('')))}, ${literal(pattern)})`,
    ]);
}

function holdsPhrase(text: string): TextTest {
  const phrase = fold(text);
  const before = isWordPartAt(phrase, 0) ? `(?:^|${NO_WORD_PART})` : '';
  const after = isWordPartAt(phrase, phrase.length - 1) ? `(?:${NO_WORD_PART}|$)` : '';
  return holdsPattern([text], before + quoted(phrase) + after);
}

function holdsInOrder(parts: readonly string[]): TextTest {
  return holdsPattern(parts, parts.map((part) => quoted(fold(part))).join(`[^${SEPARATOR}]*`));
}

function isLike(parts: readonly string[]): TextTest {
  const pattern = parts.map((part) => fold(part).replace(/[\\%_]/g, '\\$&')).join('%');
  return (value) => `${foldedSql(value, pattern)} LIKE ${literal(pattern)}`;
}

function isInRange(range: string): TextTest {
  const isV4 = ipaddr.parseCIDR(range)[0].kind() === 'ipv4';
  const family = isV4 ? ipaddr.IPv4 : ipaddr.IPv6;
  const [first, last] = [family.networkAddressFromCIDR(range), family.broadcastAddressFromCIDR(range)].map(
    (address) => `toIPv6(${literal(address.toString())})`,
  );
  // ClickHouse reads an IPv4 address as the IPv6 address that maps it.
  return (value) =>
    `ifNull(toIPv6OrNull(${value}) BETWEEN ${first} AND ${last}, 0)${isV4 ? '' : ` AND position(${value}, ':') > 0`}`;
}

function matches(source: string): TextTest {
  return (value) => `match(${value}, ${patternSql(searchedText(source), 'i')})`;
}

/** Without its anchors a pattern matches the joined texts whenever it matches one of them, and that is quick to rule out. */
function someTextMatches(source: string): TextTest {
  const anywhere = source.replace(PATTERN_TOKEN, (token) =>
    /^(?:[$^]|\\[Az])$/.test(token) ? '(?:)' : token,
  );
  return (texts) => {
    // Only `text` starts with a text. The others start with a separator.
    const each = `arraySlice(splitByChar(${literal(SEPARATOR)}, CAST(${texts}, 'String')), ${texts === 'text' ? 1 : 2})`;
    return allOf([
      ...literalsOf(source).map((text) => holds(text)(texts)),
      matches(anywhere)(texts),
      `arrayExists(value -> ${matches(source)('value')}, ${each})`,
    ]);
  };
}
