import { searchableText } from '../../line/searchable-text.js';
import { OPEN, tokensOf } from '../../storage/segments/tokens.js';
import { containing } from '../columns/value-test.js';
import type { Operator } from './operator.js';
import { inAnyText } from './text-operators.js';

/** `timeout`: the text anywhere, as grep finds it. */
export function substring({ text }: { text: string }): Operator {
  return inAnyText(containing(searchableText(text)), tokensOf(text, OPEN));
}
