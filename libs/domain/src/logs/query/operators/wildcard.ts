import { escapePattern } from '../../../text/index.js';
import { searchableText } from '../../line/searchable-text.js';
import { OPEN, tokensOf } from '../../storage/segments/tokens.js';
import type { ValueTest } from '../columns/value-test.js';
import type { Operator } from './operator.js';
import { inAnyText, inField } from './text-operators.js';

/** `status:5*` and `time*out`. After a field, the whole value must fit. */
export function wildcard({ field, parts }: { field: string | null; parts: readonly string[] }): Operator {
  const tokens = parts.flatMap((part) => tokensOf(part, OPEN));
  return field === null
    ? inAnyText(madeOf(['', ...parts, '']), tokens)
    : inField(field, madeOf(parts), tokens);
}

/** The whole text is these parts with anything between them. Each is searched for once, so nothing backtracks. */
export function madeOf(parts: readonly string[]): ValueTest {
  const literals = parts.map(searchableText);
  const patterns = literals.map(
    (part, at) =>
      new RegExp(escapePattern(part) + (at === parts.length - 1 ? '$' : ''), at === 0 ? 'yi' : 'gi'),
  );
  const holds = (text: string) => {
    let from = 0;
    for (const pattern of patterns) {
      pattern.lastIndex = from;
      if (!pattern.test(text)) return false;
      from = pattern.lastIndex;
    }
    return true;
  };
  const isLocal = parts.length > 1 && parts[0] === '' && parts.at(-1) === '';
  return { holds, choices: literals.map((literal) => [literal]), isLocal };
}
