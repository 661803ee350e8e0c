import type { Pattern } from '../../line/pattern.js';
import { patternOf } from './literal.js';
import { choicesOf, hasAnchor } from './pattern-literals.js';
import type { ValueTest } from './value-test.js';

/** RE2 is twenty times as slow as a search for literals, so it sees only the texts that have those. */
export function patternTest(source: string, pattern: Pick<Pattern, 'test'>): ValueTest {
  const choices = choicesOf(source);
  const needed = choices.map((choice) => choice.map((literal) => patternOf(literal)));
  const mayMatch = (text: string) => needed.every((choice) => choice.some((literal) => literal.test(text)));
  return { holds: (text) => mayMatch(text) && pattern.test(text), choices, isLocal: !hasAnchor(source) };
}
