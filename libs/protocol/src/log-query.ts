import {
  otherThan,
  TERM_SPELLINGS,
  VALUE_SPELLINGS,
  WHERE,
  withAliases,
  type Spelling,
} from './log-query-spellings.js';
import {
  queryTerms,
  type ParsedQuery,
  type QueryComparison,
  type QueryExpectation,
  type QueryMistake,
  type QueryNode,
} from './log-query-tree.js';
import {
  FIELD_PREFIX,
  fieldTermOf,
  isAddressRange,
  opensQuote,
  phraseTerm,
  quantityOf,
  QUOTED,
  QUOTED_TEXT,
  SIMPLE_NAME,
  unquote,
} from './log-query-words.js';

export const MAX_QUERY_LENGTH = 2000;
export const MAX_QUERY_TERMS = 32;
export const MAX_QUERY_NESTING = 16;

const BLANKS = /\s*/y;
const WORD = /\S+/y;
const MINUS = /-(?=[^\s-])/y;
/** Among a field's values, `-5` is a number. */
const MINUS_BEFORE_VALUE = /-(?=[^\s\d-])/y;
const EXCLAMATION = /!\s*(?=[\p{L}@_("“'])/uy;
/** Lucene marks a term that must hold with a plus. */
const PLUS = /\+(?=[\p{L}@_("“])/uy;
const OPERATOR = /(?:AND|OR|NOT)(?=[\s()"“]|$)/y;
/** Other spellings join terms only where another term follows. */
const JOINER = /(?:(?:and|or)(?=[\s("“])|&&|\|\|)(?=\s*[^\s)])/iy;
const LOWER_CASE_OR = new RegExp(String.raw`${QUOTED}|(?<=\s)or(?=\s)`, 'giu');
const JOINERS: Record<string, string> = { '&&': 'AND', '||': 'OR' };
/** In `room not found` it is a word, and in `not status:200` an operator. */
const LOWER_CASE_NOT = /not(?=\s+[^\s)]|\()/iy;
const NOT_BEFORE_SYNTAX = new RegExp(
  String.raw`not(?=\s*[("“]|\s+${SIMPLE_NAME}(?::\S|\s*(?:!?=|[<>])))`,
  'iuy',
);
const EXACT = /=\s*(?=[^\s)])/y;
const BOUND_WITH_DIGIT = /[<>]=?\s*[^\s\d)]*\d[^\s)]*/y;
const COMPARISON = /^[<>]=?/;
/** `status=503`, `status: 503`, `status != 200` and `status >= 500`, up to the value. A comparison is part of that. */
const LOOSE_FIELD = new RegExp(
  String.raw`(?<name>${SIMPLE_NAME}|${QUOTED})\s*(?:(?<sign>!==?|<>|={1,3}|:(?![:/\\])|：)\s*(?![\s=~)]|-\p{L}|(?:AND|OR|NOT)\s|&&|\|\||$)|(?=[<>]=?\s*["']?(?:[-+.]?\d|(?:debug|info|warn|warning|error)\b(?![<>]))))`,
  'iuy',
);

/** Parses `query`: terms, `AND`, `OR`, `NOT`, brackets, comparisons, `*` and `/patterns/`. */
export function parseQuery(text: string): ParsedQuery {
  return new QueryParser(text, true).parse();
}

/** Parses `q`: plain terms that must all hold, so that any pasted text works. */
export function parsePlainTerms(text: string): ParsedQuery {
  return new QueryParser(text, false).parse();
}

/** Whether a text given as `q` would mean something else as `query`. */
export function usesQuerySyntax(text: string): boolean {
  const { tree, mistake } = parseQuery(text);
  if (!tree)
    return ['number', 'spelling'].includes(mistake.expected) || /\s(?:AND|OR|NOT)\s/.test(` ${text} `);
  const meaning = (node?: QueryNode) =>
    JSON.stringify(node, (key, value: unknown) => (key === 'start' || key === 'end' ? undefined : value));
  return meaning(tree) !== meaning(parsePlainTerms(text).tree);
}

class Mistake extends Error {
  constructor(readonly mistake: QueryMistake) {
    super(mistake.message);
  }
}

/** In each method, `name` is the field, as typed, whose values are being read; it is null elsewhere. */
class QueryParser {
  private at = 0;
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly language: boolean,
  ) {}

  parse(): ParsedQuery {
    try {
      return { tree: this.whole() };
    } catch (error) {
      if (error instanceof Mistake) return { mistake: error.mistake };
      throw error;
    }
  }

  private whole(): QueryNode {
    const { length } = this.text;
    if (length > MAX_QUERY_LENGTH) {
      const message = `It is longer than ${MAX_QUERY_LENGTH} characters. Shorten it.`;
      this.fail('shorter-query', message, MAX_QUERY_LENGTH, length);
    }
    if (this.language) this.take(WHERE);
    const tree = this.atEndOfGroup() ? joined('and', []) : this.anyOf(null);
    if (this.at < length) this.fail('opening-bracket', 'This ) closes no (. Put it in quotes to find it.');
    const extra = queryTerms(tree)[MAX_QUERY_TERMS]?.term;
    if (extra) {
      const message = `It has more than ${MAX_QUERY_TERMS} terms. Put a long text in quotes.`;
      this.fail('fewer-terms', message, extra.start, length);
    }
    return this.language ? withAliases(tree, this.text) : tree;
  }

  private anyOf(name: string | null): QueryNode {
    const operands = [this.allOf(name, false)];
    while (this.joiner() === 'OR') {
      const [start, typed] = [this.at, this.takeJoiner()];
      operands.push(this.allOf(name, true));
      // As in `No such file or directory`.
      const isAmongWords = isBareWord(operands.at(-2), -1) && isBareWord(operands.at(-1), 0);
      if (isAmongWords && typed !== 'OR' && typed !== '||') {
        const upperCase = this.text.replace(LOWER_CASE_OR, (text) => (opensQuote(text) ? text : 'OR'));
        this.refuse([upperCase], this.text, start, start + typed.length);
      }
    }
    return joined('or', operands);
  }

  private allOf(name: string | null, afterJoiner: boolean): QueryNode {
    const operands = [this.operand(name, afterJoiner)];
    while (!this.atEndOfGroup() && this.joiner() !== 'OR')
      operands.push(this.operand(name, this.takeJoiner() !== ''));
    return joined('and', operands.filter(saysSomething));
  }

  private operand(name: string | null, afterJoiner = false): QueryNode {
    const missing = this.atEndOfGroup() ? this.text.slice(this.at, this.at + 1) : this.operator();
    const start = this.at;
    const lowerCaseNot = afterJoiner || name !== null ? LOWER_CASE_NOT : NOT_BEFORE_SYNTAX;
    if (missing === 'NOT' || (this.language && this.peek(lowerCaseNot))) {
      this.at += 'NOT'.length;
      return negated(
        this.nested(() => this.operand(name)),
        start,
      );
    }
    if (missing !== null) {
      const message = `Expected a term ${missing === '' ? 'at the end' : `before ${missing}`}.`;
      this.fail('term', message, start, start + missing.length);
    }
    if (this.take(name === null ? MINUS : MINUS_BEFORE_VALUE) || (this.language && this.take(EXCLAMATION)))
      return negated(this.term(name), start);
    if (this.language) this.take(PLUS);
    return { ...this.term(name), start };
  }

  private term(name: string | null): QueryNode {
    const start = this.at;
    const node =
      (name === null && this.language ? (this.respelt(TERM_SPELLINGS, null) ?? this.looseField()) : null) ??
      this.values(name ?? this.take(FIELD_PREFIX)?.slice(0, -1) ?? null, start);
    return { ...node, start, end: this.at };
  }

  /** What follows a field's name, or a term without one. */
  private values(name: string | null, start: number): QueryNode {
    if (!this.language) return this.value(name);
    const node = name === null ? null : this.respelt(VALUE_SPELLINGS, name, start);
    return node ?? (this.text[this.at] === '(' ? this.group(name) : this.value(name));
  }

  /** A field with another sign than a bare colon. Null for `user: <none>` and other text that only starts like one. */
  private looseField(): QueryNode | null {
    const { at: start, depth } = this;
    const match = this.peek(FIELD_PREFIX) === null ? this.match(LOOSE_FIELD) : null;
    if (!match) return null;
    const { name = '', sign } = match.groups ?? {};
    const valueStart = (this.at += match[0].length);
    try {
      const node = this.values(name, start);
      if (sign === undefined || !/^!|<>/.test(sign)) return this.asTyped(node, start);
      return this.rewritten(otherThan(name, `${name}:${this.text.slice(valueStart, this.at)}`), start);
    } catch (error) {
      if (!(error instanceof Mistake) || error.mistake.expected === 'spelling') throw error;
      // As text, `time>2026-03-01` would find nothing, and say nothing.
      this.at = valueStart;
      if (sign === undefined && this.take(BOUND_WITH_DIGIT))
        this.refuse([`${name}:>=500`, `${name}:>1.5s`], this.text.slice(start, this.at), start);
      [this.at, this.depth] = [start, depth];
      return null;
    }
  }

  private respelt(spellings: Spelling[], name: string | null, start = this.at): QueryNode | null {
    for (const { pattern, meaning } of spellings) {
      const match = this.match(pattern);
      const meant = match && meaning({ name: name ?? undefined, ...match.groups });
      if (!match || meant === null || meant === this.text.slice(start, this.at + match[0].length)) continue;
      // A name in quotes is most often pasted JSON, as in `"ids":[1,2]`.
      if (typeof meant !== 'string' && opensQuote(name ?? '')) continue;
      this.at += match[0].length;
      if (typeof meant === 'string') return this.rewritten(meant, start);
      this.refuse(meant, this.text.slice(start, this.at), start);
    }
    return null;
  }

  /** Parses what was meant, in place of the text from `start` up to here. */
  private rewritten(meant: string, start: number): QueryNode {
    const parser = new QueryParser(meant, true);
    parser.depth = this.depth;
    try {
      return this.asTyped(parser.anyOf(null), start);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      throw new Mistake({ ...error.mistake, position: start, length: this.at - start });
    }
  }

  /** Ties a node to the text from `start` up to here. That text still finds the messages that write it out. */
  private asTyped(node: QueryNode, start: number): QueryNode {
    const span = { start, end: this.at };
    if ('operands' in node)
      return { ...node, ...span, operands: node.operands.map((each) => this.asTyped(each, start)) };
    if (node.kind === 'not') return { ...node, ...span, operand: this.asTyped(node.operand, start) };
    const typed = this.text.slice(start, this.at);
    return { ...node, ...span, ...(node.kind === 'field' && typed.includes(node.field) && { typed }) };
  }

  private group(name: string | null): QueryNode {
    const start = this.at++;
    const inner = this.nested(() => this.anyOf(name));
    if (this.text[this.at] !== ')')
      this.fail('closing-bracket', 'Expected a ) to close this (. Put it in quotes to find it.', start);
    this.at++;
    return inner;
  }

  private value(name: string | null): QueryNode {
    const span = { start: this.at, end: this.at };
    const field = name === null ? null : unquote(name);
    const isExact = this.language && field !== null && this.take(EXACT) !== null;
    const source = this.language && !isExact ? this.takePattern(name) : null;
    if (source !== null) return { ...span, kind: 'regex', field, source };

    const quoted = this.take(QUOTED_TEXT);
    const word = quoted ?? this.takeWord();
    if (quoted === null && opensQuote(word)) {
      const message = 'It opens a quote and does not close it. Close it, or write \\" inside quotes.';
      this.fail('closing-quote', message, span.start, this.at);
    }
    if (word === '') this.fail('term', 'Expected a term before ).');

    if (isExact) return { ...span, kind: 'exact', field, text: unquote(word) };
    if (this.language && quoted === null) {
      const operator = COMPARISON.exec(word)?.[0] as QueryComparison | undefined;
      if (field !== null && operator) {
        const number = quantityOf(word.slice(operator.length).normalize('NFKC'));
        if (number !== null) return { ...span, kind: 'compare', field, operator, number };
        this.fail(
          'number',
          `Expected a number or a duration right after ${operator}, such as 500 or 1.5s.`,
          span.start + operator.length,
          this.at,
        );
      }
      if (field !== null && word === '*') return { ...span, kind: 'exists', field };
      if (word.includes('*')) return { ...span, kind: 'wildcard', field, parts: word.split(/\*+/) };
    }
    if (name === null)
      return { ...span, kind: quoted === null ? 'substring' : 'phrase', text: unquote(word) };
    const term = { ...span, ...fieldTermOf(name, word) };
    if (!this.language || !isAddressRange(term.text)) return term;
    // A field such as `subnet` holds the range itself.
    const operands: QueryNode[] = [term, { ...span, kind: 'cidr', field: term.field, range: term.text }];
    return { ...span, kind: 'or', operands };
  }

  /** Brackets that open inside a word, as in `getUser(42)`, are text. Any other ) ends the word. */
  private takeWord(): string {
    const word = this.peek(WORD) ?? '';
    let length = this.language ? 0 : word.length;
    for (let open = 0; length < word.length; length++) {
      if (word[length] === '(') open++;
      else if (word[length] === ')' && open-- === 0) break;
      else if (length > 0 && open === 0 && /^(?:&&|\|\|)[^)]/.test(word.slice(length, length + 3))) break;
    }
    this.at += length;
    return word.slice(0, length);
  }

  /** A pattern runs to the next bare slash, which must end the term. So `/api/pay/` is text. */
  private takePattern(name: string | null): string | null {
    const { text, at } = this;
    if (!/^\/[^\s/]/.test(text.slice(at, at + 2))) return null;
    let end = at + 1;
    for (; end < text.length && text[end] !== '/'; end++) {
      if (text[end] === '\\') end++;
      else if (text[end] === '[') end += /^\[(?:\\.|[^\s\\\]])*(?=\])/.exec(text.slice(end))?.[0].length ?? 0;
    }
    const source = text.slice(at + 1, end);
    if (!/^\/(?:[\s)]|$)/.test(text.slice(end, end + 2))) return null;
    // In `path:/pay OR path:/`, the second slash is the value of another term.
    if (name !== null && /\s/.test(source) && source.endsWith(`${name}:`)) return null;
    this.at = end + 1;
    return source;
  }

  private nested(read: () => QueryNode): QueryNode {
    if (++this.depth > MAX_QUERY_NESTING)
      this.fail('fewer-brackets', `Brackets and NOT nest at most ${MAX_QUERY_NESTING} deep.`);
    const node = read();
    this.depth--;
    return node;
  }

  private atEndOfGroup(): boolean {
    this.take(BLANKS);
    return this.at >= this.text.length || (this.language && this.text[this.at] === ')');
  }

  private operator(): string | null {
    return this.language ? this.peek(OPERATOR) : null;
  }

  /** The `AND` or `OR` that stands here, in any spelling. */
  private joiner(): string | null {
    const typed = this.language ? (this.peek(OPERATOR) ?? this.peek(JOINER)) : null;
    return typed === null || typed === 'NOT' ? null : (JOINERS[typed] ?? typed.toUpperCase());
  }

  /** Gives it as typed, or the empty text. */
  private takeJoiner(): string {
    return this.joiner() === null ? '' : (this.take(OPERATOR) ?? this.take(JOINER) ?? '');
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  private peek(pattern: RegExp): string | null {
    return this.match(pattern)?.[0] ?? null;
  }

  private take(pattern: RegExp): string | null {
    const found = this.peek(pattern);
    this.at += found?.length ?? 0;
    return found;
  }

  private refuse(meant: string[], typed: string, position: number, end = this.at): never {
    const spellings = [...meant, phraseTerm(typed)];
    const message = `It can be read in several ways. Write ${meant.join(', or ')}. To find the text, write ${phraseTerm(typed)}.`;
    throw new Mistake({ position, length: end - position, expected: 'spelling', message, spellings });
  }

  private fail(expected: QueryExpectation, message: string, position = this.at, end = position + 1): never {
    const length = Math.min(end, this.text.length) - position;
    throw new Mistake({ position, length, expected, message });
  }
}

function joined(kind: 'and' | 'or', operands: QueryNode[]): QueryNode {
  const [first, last] = [operands[0], operands.at(-1)];
  if (first && first === last) return first;
  return { kind, operands, start: first?.start ?? 0, end: last?.end ?? 0 };
}

function negated(operand: QueryNode, start: number): QueryNode {
  return { kind: 'not', operand, start, end: operand.end };
}

/** Whether the first or the last term of a node is a word that must be there. */
function isBareWord(node: QueryNode | undefined, end: 0 | -1): boolean {
  const found = node && queryTerms(node).at(end);
  return found?.term.kind === 'substring' && !found.excluded;
}

/** Empty quotes are left out, with or without a minus. */
function saysSomething(node: QueryNode): boolean {
  const term = node.kind === 'not' ? node.operand : node;
  return term.kind !== 'phrase' || term.text !== '';
}
