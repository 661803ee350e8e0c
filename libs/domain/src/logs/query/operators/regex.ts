import { compilePattern } from '../../line/pattern.js';
import { searchableText } from '../../line/searchable-text.js';
import { literalsOf } from '../columns/pattern-literals.js';
import { containing } from '../columns/value-test.js';
import { COST, type Operator } from './operator.js';
import { inAnyText, inField } from './text-operators.js';

/** `/time(d )?out/`, in any letter case. Throws a refusal when the pattern does not compile. */
export function regex({ field, source }: { field: string | null; source: string }): Operator {
  const text = searchableText(source);
  const [pattern, literals] = [compilePattern(text, { ignoreCase: true, isOfQuery: true }), literalsOf(text)];
  const needed = literals.map(containing);
  const test = {
    literals,
    holds: (value: string) => needed.every((each) => each.holds(value)) && pattern.test(value),
  };
  return { ...(field === null ? inAnyText(test) : inField(field, test)), cost: COST.pattern };
}
