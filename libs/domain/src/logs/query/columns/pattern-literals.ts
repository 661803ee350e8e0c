import { isSearchable } from '../../line/searchable-text.js';
import { plainParts, rarestFirst, type Choice } from './literal.js';

/** An escape, a class of characters, a count, the start of a group, or any one character. */
const TOKEN =
  /\\[pPx]\{[^}]*\}|\\x..|\\[pP].|\\\d+|\\[^]|\[\^?\]?(?:\[:\^?[a-z]+:\]|\\[^]|[^\]\\])*\]|\{(?:0|[1-9]\d*)(?:,(?:0|[1-9]\d*)?)?\}|\(\?(?:P?<\w+>|[a-zA-Z-]*[:)])|[^]/gu;
const PLAIN = /^(?:[^\\^$.*+?()[\]{}|]|\\[^\dA-Za-z])$/u;
/** JavaScript reads these classes as RE2 does. */
const SIMPLE_CLASS = /^(?:\\[dw]|\[[\w .,:/=-]+\])$/;
const COUNT = /^(?:[*+?]|\{.+\})$/;
const FLAGS = /^\(\?.*\)$/;
/** Quoted text, and a count that skips over flags. */
const UNREAD = /\\Q|\(\?[a-zA-Z-]*\)[*+?{]/;
const PRINTABLE = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
/** A class can fit at every place of a text, so these two bound what a search for the literals costs. */
const [MOST_ALTERNATIVES, MOST_REPEATS] = [16, 30];

/** What every match of an RE2 pattern holds. The pattern must be valid. */
export function choicesOf(source: string): Choice[] {
  if (UNREAD.test(source) || !isSearchable(source)) return [];
  return readGroup((source.match(TOKEN) ?? []).filter((token) => !FLAGS.test(token)).reverse());
}

/** The plain texts that every match holds. */
export function literalsOf(source: string): string[] {
  return choicesOf(source).flatMap(([literal = '', other]) => (other ? [] : plainParts(literal)));
}

/** Whether a match depends on where the text starts or ends, or on a word's edge. */
export function hasAnchor(source: string): boolean {
  return (source.match(TOKEN) ?? []).some((token) => /^(?:[$^]|\\[AzbBQ])$/.test(token));
}

/** Takes the tokens up to the end of the group. The next token is the last in `tokens`. */
function readGroup(tokens: string[]): Choice[] {
  const branches = [readBranch(tokens)];
  while (tokens.pop() === '|') branches.push(readBranch(tokens));
  if (branches.length === 1) return branches.flat();
  const either = branches.flatMap((choices) => rarestFirst(choices)[0] ?? '');
  return either.includes('') || either.length > MOST_ALTERNATIVES ? [] : [either];
}

function readBranch(tokens: string[]): Choice[] {
  const choices: Choice[] = [];
  let run: string[] = [];
  while (!['|', ')', undefined].includes(tokens.at(-1))) {
    const token = tokens.pop() as string;
    const inGroup = token[0] === '(' ? readGroup(tokens) : [];
    const { least, isFixed } = readCount(tokens);
    const places = placesOf(token);
    for (let count = 0; count < least; count++) run.push(...places);
    if (least > 0) choices.push(...inGroup);
    const classes = run.filter((units) => units.length > 1).length;
    if (isFixed && places.length > 0 && classes < MOST_REPEATS) continue;
    if (run.length > 0) choices.push([run]);
    run = [];
  }
  return run.length > 0 ? [...choices, [run]] : choices;
}

function readCount(tokens: string[]): { least: number; isFixed: boolean } {
  const count = COUNT.test(tokens.at(-1) ?? '') ? (tokens.pop() as string) : '';
  if (count !== '' && tokens.at(-1) === '?') tokens.pop();
  const least = count[0] === '{' ? parseInt(count.slice(1)) : Number(count === '' || count === '+');
  return { least: Math.min(least, MOST_REPEATS), isFixed: !/[*+?,]/.test(count) && least <= MOST_REPEATS };
}

/** None when the token's characters are not known. */
function placesOf(token: string): string[] {
  if (PLAIN.test(token)) return token.replace(/^\\/, '').split('');
  if (!SIMPLE_CLASS.test(token)) return [];
  const pattern = new RegExp(token);
  return [PRINTABLE.filter((character) => pattern.test(character)).join('')];
}
