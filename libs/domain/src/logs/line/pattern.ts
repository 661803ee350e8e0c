import { LRUCache } from 'lru-cache';
import { RE2JS, RE2JSException } from 're2js';
import { messageOf, Refusal } from '../../refusal/index.js';
import { setField } from './metadata.js';

/** A user's regular expression. Matching takes time in proportion to the text. */
export interface Pattern {
  /** The names of its groups. */
  readonly names: readonly string[];
  /** The number of each named group. */
  readonly groupIndexes: Readonly<Record<string, number>>;
  /** Whether it matches anywhere in the text. */
  test(text: string): boolean;
  /** The named groups that took part in the first match; null when there is no match. */
  groups(text: string): Record<string, string> | null;
  /** Where each match starts and ends. */
  spans(text: string): [start: number, end: number][];
}

/** Matching can take this many steps for each character. `.{1000}` is 1,000. */
const MAX_PROGRAM_SIZE = 2500;

const compiled = new LRUCache<string, Pattern>({ max: 200 });

/** Takes RE2 syntax. Throws an `invalid` refusal, `invalid-pattern`, that says what is wrong. */
export function compilePattern(
  source: string,
  options?: { ignoreCase?: boolean; mayBeLarge?: boolean; isOfQuery?: boolean },
): Pattern {
  const flags = options?.ignoreCase ? RE2JS.CASE_INSENSITIVE : 0;
  // A pattern can grow to 8 MB as it runs, so that of a query is not kept.
  if (options?.isOfQuery) return compile(source, flags, options.mayBeLarge);
  const key = `${flags} ${source}`;
  let pattern = compiled.get(key);
  if (!pattern) compiled.set(key, (pattern = compile(source, flags, options?.mayBeLarge)));
  return pattern;
}

class OutOfSteps extends Error {}

let stepsLeft = Infinity;

/** Runs synchronous work, and gives it up with null before its patterns could take more than this many steps. */
export function withinSteps<T>(steps: number, work: () => T): T | null {
  stepsLeft = steps;
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfSteps) return null;
    throw error;
  } finally {
    stepsLeft = Infinity;
  }
}

function compile(source: string, flags: number, mayBeLarge = false): Pattern {
  try {
    const expression = RE2JS.compile(source, flags);
    if (!mayBeLarge && expression.programSize() > MAX_PROGRAM_SIZE)
      throw new Refusal(
        'invalid',
        'invalid-pattern',
        'The pattern is too large. Use smaller counts in {}, or * and +.',
      );
    const size = expression.programSize();
    const counted = (text: string) => {
      if ((stepsLeft -= size * text.length) < 0) throw new OutOfSteps();
      return text;
    };
    const numbered = Object.entries(expression.namedGroups());
    return {
      names: numbered.map(([name]) => name),
      groupIndexes: expression.namedGroups(),
      test: (text) => expression.test(counted(text)),
      spans(text) {
        const spans: [number, number][] = [];
        if (!expression.test(text)) return spans;
        for (const matcher = expression.matcher(text); matcher.find();)
          spans.push([matcher.start(), matcher.end()]);
        return spans;
      },
      groups(text) {
        const match = expression.exec(counted(text));
        if (!match) return null;
        const groups: Record<string, string> = {};
        for (const [name, number] of numbered)
          if (match[number] !== undefined) setField(groups, name, match[number]);
        return groups;
      },
    };
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    throw new Refusal(
      'invalid',
      'invalid-pattern',
      `The pattern is not valid RE2 syntax: ${messageOf(error)}`,
    );
  }
}
