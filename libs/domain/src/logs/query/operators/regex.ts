import { compilePattern } from '../../line/pattern.js';
import { searchableText } from '../../line/searchable-text.js';
import { patternTest } from '../columns/pattern-test.js';
import { COST, type Operator } from './operator.js';
import { inAnyText, inField } from './text-operators.js';

/** `/time(d )?out/`, in any letter case. Throws a refusal when the pattern does not compile. */
export function regex({ field, source }: { field: string | null; source: string }): Operator {
  const text = searchableText(source);
  const test = patternTest(text, compilePattern(text, { ignoreCase: true, isOfQuery: true }));
  return { ...(field === null ? inAnyText(test) : inField(field, test)), cost: COST.pattern };
}
