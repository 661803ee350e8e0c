import { escapePattern } from '../../../text/index.js';

/** A text to look for. Each item has the UTF-16 units that can stand in its place, so a plain string is a literal too. */
export type Literal = string | readonly string[];

/** A text that passes a test holds at least one of these, in some letter case. */
export type Choice = readonly Literal[];

/** It has a fixed length, so it never backtracks far. */
export function patternOf(literal: Literal, flags = 'i'): RegExp {
  const sourceOf = (units: string) =>
    units.length === 1 ? escapePattern(units) : `[${escapePattern(units).replace('-', '\\-')}]`;
  return new RegExp(
    typeof literal === 'string' ? escapePattern(literal) : literal.map(sourceOf).join(''),
    flags,
  );
}

/** The runs of places that have only one unit. */
export function plainParts(literal: Literal): string[] {
  if (typeof literal === 'string') return [literal];
  const parts = [''];
  for (const units of literal) {
    if (units.length === 1) parts[parts.length - 1] += units;
    else parts.push('');
  }
  return parts.filter((part) => part !== '');
}

/** Those that few texts are likely to hold come first. */
export function rarestFirst(choices: readonly Choice[]): Choice[] {
  const worthOf = (literal: Literal) => literal.length + 3 * plainParts(literal).join('').length;
  const least = (choice: Choice) => Math.min(...choice.map(worthOf));
  return choices.toSorted((a, b) => least(b) - least(a));
}
