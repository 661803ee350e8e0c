import type { FieldTerm, QueryComparison, QueryNode, QueryTerm } from '@bls/protocol';
import { isFields } from '../../line/field-names.js';
import { levelNamed } from '../../line/levels.js';
import type { MappedLine } from '../../line/mapped-line.js';
import { compilePattern, type Pattern } from '../../line/pattern.js';
import { searchableText } from '../../line/searchable-text.js';
import { isWordPartAt } from '../../storage/blocks/characters.js';
import { literal, numberIn, ownPartNamed, pathTest, someValue } from './field-values.js';

type TextTest = (text: string) => boolean;
type ValueTest = (value: unknown) => boolean;
export type LineTest = (line: MappedLine) => boolean;

const COMPARISONS: Record<QueryComparison, (value: number, bound: number) => boolean> = {
  '<': (value, bound) => value < bound,
  '<=': (value, bound) => value <= bound,
  '>': (value, bound) => value > bound,
  '>=': (value, bound) => value >= bound,
};

export function nodeMatcher(node: QueryNode): LineTest {
  if ('operands' in node) {
    const tests = node.operands.map((operand) => nodeMatcher(operand));
    return node.kind === 'and'
      ? (line) => tests.every((test) => test(line))
      : (line) => tests.some((test) => test(line));
  }
  if (node.kind !== 'not') return termMatcher(node);
  const holds = nodeMatcher(node.operand);
  return (line) => !holds(line);
}

export function termPattern(source: string): Pattern {
  return compilePattern(searchableText(source), { ignoreCase: true });
}

function termMatcher(term: QueryTerm): LineTest {
  switch (term.kind) {
    case 'substring':
      return inAnyText(substringTest(term.text));
    case 'phrase':
      return inAnyText(phraseTest(term.text));
    case 'field':
      return fieldMatcher(term);
    case 'exists':
      return inField(term.field, (value) => value !== null);
    case 'compare':
      return inField(term.field, (value) => COMPARISONS[term.operator](numberIn(value) ?? NaN, term.number));
    case 'wildcard':
      return term.field === null
        ? inAnyText(wildcardTest(['', ...term.parts, '']))
        : inField(term.field, asText(wildcardTest(term.parts)));
    case 'regex': {
      const pattern = termPattern(term.source);
      const test: TextTest = (text) => pattern.test(text);
      return term.field === null ? inAnyText(test) : inField(term.field, asText(test));
    }
  }
}

function fieldMatcher({ field, text, typed, inPart }: FieldTerm): LineTest {
  const isValue = asText(wildcardTest([text]));
  const hasValue = inField(field, isValue);
  // `localhost:8080` looks like a field too, so the same words written out also count.
  const spellings = [...new Set([`${field}:${text}`, typed])].map(inPart ? substringTest : phraseTest);
  const writtenOut = inAnyText((written) => spellings.some((test) => test(written)));
  const level = ownPartNamed(field) === 'level' ? levelNamed(searchableText(text)) : null;
  // A number's own spelling, such as `1.50`, is kept without its path.
  const number = numberIn(text);
  const hasNumber = inField(field, (value) => value === number);
  const respelt: LineTest = (line) => number !== null && someValue(line.unshown, isValue) && hasNumber(line);
  return (line) => line.level === level || hasValue(line) || writtenOut(line) || respelt(line);
}

function inAnyText(test: TextTest): LineTest {
  const within = (value: unknown): boolean => {
    if (Array.isArray(value)) return value.some(within);
    if (!isFields(value)) return test(searchableText(String(value)));
    for (const key in value) if ((key !== '' && within(key)) || within(value[key])) return true;
    return false;
  };
  return ({ message, metadata, unshown }) =>
    within(message) || within(metadata) || (unshown !== undefined && within(unshown));
}

function inField(field: string, test: ValueTest): LineTest {
  const [part, isNamed] = [ownPartNamed(field), pathTest(field)];
  const holds = (value: unknown, path: string) => isNamed(path) && test(value);
  return (line) =>
    (part !== undefined && line[part] !== null && test(line[part])) ||
    someValue(line.metadata, holds) ||
    someValue(line.unshown, holds);
}

function asText(test: TextTest): ValueTest {
  return (value) => !isFields(value) && test(searchableText(String(value)));
}

function substringTest(substring: string): TextTest {
  const pattern = new RegExp(literal(searchableText(substring)), 'i');
  return (text) => pattern.test(text);
}

function phraseTest(typed: string): TextTest {
  const phrase = searchableText(typed);
  const pattern = new RegExp(literal(phrase), 'gi');
  const splitsWord = (text: string, at: number) => isWordPartAt(text, at - 1) && isWordPartAt(text, at);
  return (text) => {
    pattern.lastIndex = 0;
    for (let found; (found = pattern.exec(text)); pattern.lastIndex = found.index + 1)
      if (!splitsWord(text, found.index) && !splitsWord(text, found.index + phrase.length)) return true;
    return false;
  };
}

/** The whole text is these parts with anything between them. Each is searched for once, so nothing backtracks. */
function wildcardTest(parts: readonly string[]): TextTest {
  const patterns = parts.map((part, at) => {
    const end = at === parts.length - 1 ? '$' : '';
    return new RegExp(literal(searchableText(part)) + end, at === 0 ? 'yi' : 'gi');
  });
  return (text) => {
    let from = 0;
    for (const pattern of patterns) {
      pattern.lastIndex = from;
      if (!pattern.test(text)) return false;
      from = pattern.lastIndex;
    }
    return true;
  };
}
