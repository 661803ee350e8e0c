import {
  FIELD_KIND,
  foldedText,
  historyRefusal,
  isWordPartAt,
  levelNamed,
  numberIn,
  ownPartNamed,
  searchableText,
  WORD_PART_RANGES,
} from '@bls/domain';
import type { FieldTerm, QueryNode, QueryTerm } from '@bls/protocol';
import { allOf, anyOf, float, type Parameters } from './parameters.js';

const TEXTS = String.raw`splitByChar('\x1f', search_text)`;
const FIELD_TEXTS = `arrayResize(${TEXTS}, length(field_kinds))`;

const escaped = (unit: number) => `\\x{${unit.toString(16)}}`;
const NO_WORD_PART = `[^${WORD_PART_RANGES.map(([first, last]) => `${escaped(first)}-${escaped(last)}`).join('')}]`;
/** Searchable text is stored folded, so a pattern cannot see its letter case. */
const TURNS_CASE_ON = /(?<!\\)(?:\\\\)*\(\?[a-zA-Z]*-[a-zA-Z]*i/;

/** One value of a line, as SQL. `text` is folded. */
interface Value {
  text: string;
  kind: string;
  number: string;
}

type ValueTest = (value: Value) => string;

const OWN_PARTS = {
  id: { isThere: 'isNotNull(id)', text: "coalesce(search_id, upper(id), '')", number: 'id_number' },
  level: { isThere: '1', text: 'upper(level)', number: 'nan' },
  message: { isThere: '1', text: `${TEXTS}[length(field_kinds) + 1]`, number: 'message_number' },
};

/** Compiles a query tree to a condition on a row. Each method mirrors one of the term matcher's. */
export class TermSql {
  constructor(private readonly parameters: Parameters) {}

  node(node: QueryNode): string {
    if ('operands' in node)
      return (node.kind === 'and' ? allOf : anyOf)(node.operands.map((operand) => this.node(operand)));
    return node.kind === 'not' ? `(NOT ${this.node(node.operand)})` : this.term(node);
  }

  private term(term: QueryTerm): string {
    switch (term.kind) {
      case 'exact':
      case 'cidr':
        throw new Error(`History cannot answer a term of the kind ${term.kind}.`);
      case 'substring':
        return this.holds(term.text);
      case 'phrase':
        return this.holdsPhrase(term.text);
      case 'field':
        return this.field(term);
      case 'exists':
        return this.inField(term.field, (value) => `${kindOf(value)} != ${FIELD_KIND.null}`);
      case 'compare':
        return this.inField(term.field, ({ number }) => `${number} ${term.operator} ${float(term.number)}`);
      case 'wildcard':
        return this.wildcard(term.field, term.parts);
      case 'regex':
        return this.regex(term.field, term.source);
    }
  }

  private field({ field, text, typed, inPart }: FieldTerm): string {
    const isValue = asText((folded) => `${folded} = ${this.parameters.text(foldedText(text))}`);
    const found = [
      this.inField(field, isValue),
      ...[...new Set([`${field}:${text}`, typed])].map((written) =>
        inPart ? this.holds(written) : this.holdsPhrase(written),
      ),
    ];
    const number = numberIn(text);
    if (number !== null) {
      const isUnshownValue: ValueTest = (value) =>
        `${value.kind} >= ${FIELD_KIND.unshown} AND ${isValue(value)}`;
      const isNumber: ValueTest = (value) =>
        `${kindOf(value)} = ${FIELD_KIND.number} AND ${value.number} = ${float(number)}`;
      found.push(allOf([someField(isUnshownValue), this.inField(field, isNumber)]));
    }
    const part = ownPartNamed(field);
    const level = part === 'level' ? levelNamed(searchableText(text)) : null;
    if (level) found.push(`level = '${level}'`);
    return this.narrowed(field, [text], anyOf(found));
  }

  private wildcard(field: string | null, parts: readonly string[]): string {
    const pattern = parts.map((part) => foldedText(part).replace(/[\\%_]/g, '\\$&')).join('%');
    const like = (text: string, written: string) => `${text} LIKE ${this.parameters.text(written)}`;
    const found =
      field === null
        ? `arrayExists(text -> ${like('text', `%${pattern}%`)}, ${TEXTS})`
        : this.inField(
            field,
            asText((text) => like(text, pattern)),
          );
    return this.narrowed(field, parts, found);
  }

  private regex(field: string | null, source: string): string {
    if (TURNS_CASE_ON.test(source))
      throw historyRefusal(
        'history-limit',
        'History is searched in any letter case. Take (?-i) out of the pattern.',
      );
    // ClickHouse lets a dot match a line break unless told otherwise.
    const pattern = this.parameters.text(`(?i)(?-s)${searchableText(source)}`);
    const matches = (text: string) => `match(${text}, ${pattern})`;
    return field === null
      ? `arrayExists(text -> ${matches('text')}, ${TEXTS})`
      : this.inField(field, asText(matches));
  }

  /** Puts a quick search of the whole text first, which leaves few rows to be split. */
  private narrowed(field: string | null, texts: readonly string[], condition: string): string {
    const part = field === null ? undefined : ownPartNamed(field);
    if (part === 'id' || part === 'level') return condition;
    return allOf([...texts.filter(Boolean).map((text) => this.holds(text)), condition]);
  }

  private holds(text: string): string {
    return `position(search_text, ${this.parameters.text(foldedText(text))}) > 0`;
  }

  private holdsPhrase(text: string): string {
    const phrase = foldedText(text);
    const before = isWordPartAt(phrase, 0) ? `(?:^|${NO_WORD_PART})` : '';
    const after = isWordPartAt(phrase, phrase.length - 1) ? `(?:${NO_WORD_PART}|$)` : '';
    if (!before && !after) return this.holds(text);
    const literal = phrase.replace(/[^\w\u0080-\uffff]/g, (character) => escaped(character.charCodeAt(0)));
    return allOf([this.holds(text), `match(search_text, ${this.parameters.text(before + literal + after)})`]);
  }

  private inField(field: string, test: ValueTest): string {
    const name = this.parameters.text(foldedText(`.${field}`));
    const found = [someField((value) => `endsWith(name, ${name}) AND ${test(value)}`)];
    const part = ownPartNamed(field);
    if (part)
      found.push(
        allOf([OWN_PARTS[part].isThere, test({ ...OWN_PARTS[part], kind: String(FIELD_KIND.text) })]),
      );
    return anyOf(found);
  }
}

const kindOf = ({ kind }: Value) => `${kind} % ${FIELD_KIND.unshown}`;

function asText(test: (folded: string) => string): ValueTest {
  return (value) => `${kindOf(value)} != ${FIELD_KIND.object} AND ${test(value.text)}`;
}

/** Passes only the arrays that the test uses, since ClickHouse reads every column that is named. */
function someField(test: ValueTest): string {
  const condition = test({ text: 'folded', kind: 'kind', number: 'number' });
  const arrays = { name: 'field_names', kind: 'field_kinds', number: 'field_numbers', folded: FIELD_TEXTS };
  const used = Object.entries(arrays).filter(([name]) => new RegExp(`\\b${name}\\b`).test(condition));
  return `arrayExists((${used.map(([name]) => name).join(', ')}) -> ${condition}, ${used.map(([, array]) => array).join(', ')})`;
}
