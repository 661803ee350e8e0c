import { decimalNumber, quantityOf, SECOND } from '@bls/protocol';
import { LRUCache } from 'lru-cache';
import { parseDuration } from '../../../time/index.js';
import { compilePattern } from '../../line/pattern.js';
import type { Step } from './line-state.js';
import { COMPARISONS, type Matcher } from './pipeline.js';
import { byPrecedence, type Syntax } from './syntax.js';

export function matcherOf({ first, children, last }: Syntax): Matcher {
  return { name: first.text, operator: children[1]?.text as Matcher['operator'], value: last.string };
}

/** A label that is absent is empty, and a pattern must match the whole value. */
export function matcherTest({ operator, value }: Matcher): (value: string | undefined) => boolean {
  const isNegated = operator[0] === '!';
  if (operator[1] !== '~') return (own = '') => (own === value) !== isNegated;
  // A dashboard's variable with many values is a long pattern. Only counts make a pattern larger than its text.
  const pattern = compilePattern(`^(?s:${value})$`, { isOfQuery: true, mayBeLarge: !value.includes('{') });
  const verdicts = new LRUCache<string, boolean>({ max: 256, memoMethod: (own) => pattern.test(own) });
  return (own = '') => verdicts.memo(own) !== isNegated;
}

/** Takes a `LabelFilter`, or a part of one. It adds the labels that it reads to `read`. */
export function labelFilterOf(node: Syntax, read: Set<string>): Step {
  if (node.name === 'UnitFilter') return labelFilterOf(node.first, read);
  if (node.name === 'LabelFilter') return chainOf(node, read);
  const name = node.first.text;
  read.add(name);
  if (node.name !== 'Matcher') return comparisonOf(node, name);
  const holds = matcherTest(matcherOf(node));
  return (line) => holds(line.get(name));
}

function chainOf(node: Syntax, read: Set<string>): Step {
  const [operands, operators]: [Step[], string[]] = [[], []];
  const add = ({ children, first, last }: Syntax): unknown => {
    if (children.length === 1) return operands.push(labelFilterOf(first, read));
    add(first);
    operators.push(children.length === 2 ? ',' : (children[1] as Syntax).name);
    return add(last);
  };
  add(node);
  // Loki gives a comma no rank: it takes all that follows it.
  if (operators.includes(',') && operators.includes('Or'))
    throw node.unsupported('a comma beside "or" in a label filter. Use brackets.');
  // The right side of an `and` runs even after a left that fails, because it may set an error.
  const join = (left: Step, operator: string, right: Step): Step =>
    operator === 'Or'
      ? (line) => left(line) || right(line)
      : (line) => [left(line), right(line)].every(Boolean);
  return byPrecedence(operands, operators, (operator) => Number(operator !== 'Or'), join);
}

function comparisonOf(node: Syntax, name: string): Step {
  const { children, last } = node;
  const unit = last.name === 'Duration' ? 'duration' : 'number';
  const bound = numberOf(last.text.replace(/\s/g, ''), unit) ?? (parseDuration(last.text) ?? NaN) / SECOND;
  const compare = COMPARISONS[children[1]?.text.replace(/^=$/, '==') ?? ''];
  if (Number.isNaN(bound) || !compare) throw node.unsupported();
  return (line) => {
    const value = line.get(name);
    if (value === undefined) return false;
    const number = numberOf(value, unit);
    if (number === null) line.fail('LabelFilterErr', `${name} is not a ${unit}`);
    return number === null || compare(number, bound);
  };
}

/** A duration is in seconds. */
export function numberOf(text: string, unit: 'number' | 'duration'): number | null {
  if (unit === 'number') return decimalNumber(text);
  const millis = /^0$|[smh]$/.test(text) ? quantityOf(text) : null;
  return millis === null ? null : millis / SECOND;
}
