import { LRUCache } from 'lru-cache';
import { escapePattern } from '../text/index.js';
import { RECORD_PARTS, type RecordPart } from './record.js';

const MAX_TEMPLATE_LENGTH = 500;
const SKIP = '_';

export type Captures = Partial<Record<RecordPart, string>>;

type Placeholder = RecordPart | typeof SKIP;

/** Fixed text, and the placeholder that takes what stands before it. */
interface Step {
  placeholder: Placeholder;
  text: RegExp;
  /** Blanks alone separate two values, so the first of them cannot be empty. */
  isBlank: boolean;
}

interface Template {
  steps: Step[];
  /** Takes the rest of the line. */
  last: Placeholder;
}

const templates = new LRUCache<string, Template | string>({ max: 10_000, memoMethod: parseTemplate });

/** Why a text cannot be a template, or null when it can. */
export function recordTemplateFault(source: string): string | null {
  const template = templates.memo(source);
  return typeof template === 'string' ? template : null;
}

/** Reads a template such as `用户 <userId> <operation> <status>`. `\<` is a plain `<`. A text says what is wrong. */
function parseTemplate(source: string): Template | string {
  if (source.length > MAX_TEMPLATE_LENGTH) return `is longer than ${MAX_TEMPLATE_LENGTH} characters`;
  if (source.trim() === '') return 'is empty';

  const [opening = '', ...pieces] = source.trim().split(/(?<!\\)<(\w+)>/);
  const steps = opening === '' ? [] : [step(SKIP, opening)];
  const seen = new Set<Placeholder>();
  for (let index = 0; index < pieces.length; index += 2) {
    const [name = '', text = ''] = pieces.slice(index, index + 2);
    const placeholder = placeholderNamed(name);
    if (!placeholder) {
      const known = [...RECORD_PARTS, SKIP].map((part) => `<${part}>`).join(', ');
      return `has <${name}>, which is not one of ${known}; write \\< for a plain <`;
    }
    if (placeholder !== SKIP && seen.has(placeholder)) return `has <${placeholder}> twice`;
    seen.add(placeholder);
    if (text !== '') steps.push(step(placeholder, text));
    else if (index + 2 < pieces.length) return `needs text between <${name}> and the next placeholder`;
    else return { steps, last: placeholder };
  }
  return { steps, last: SKIP };
}

/** Each piece of fixed text is sought once, from where the one before ended: nothing is tried twice. */
export function matchTemplate(source: string, message: string): Captures | null {
  const template = templates.memo(source);
  if (typeof template === 'string') throw new Error(`The template ${template}.`);
  const { steps, last } = template;
  const captures: Captures = {};
  let position = 0;
  for (const { placeholder, text, isBlank } of steps) {
    text.lastIndex = position + Number(isBlank);
    const found = text.exec(message);
    if (!found) return null;
    if (placeholder !== SKIP) captures[placeholder] = message.slice(position, found.index).trim();
    position = text.lastIndex;
  }
  if (last !== SKIP) captures[last] = message.slice(position).split('\n', 1)[0]?.trim();

  // An open end has no text to stop at, and an id is one word.
  if (last === 'userId') captures.userId = captures.userId?.split(/\s/, 1)[0];
  if (steps[0]?.placeholder === 'userId') captures.userId = captures.userId?.split(/\s/).at(-1);
  return captures;
}

function placeholderNamed(name: string): Placeholder | undefined {
  const plain = name.replaceAll('_', '').toLowerCase();
  return plain === '' ? SKIP : RECORD_PARTS.find((part) => part.toLowerCase() === plain);
}

/** The text matches in any letter case, and its blanks match any run of blanks. */
function step(placeholder: Placeholder, text: string): Step {
  const pattern = escapePattern(text.replaceAll('\\<', '<'))
    // Starting only at the head of a run keeps a long run from being read once for each blank in it.
    .replace(/\s+/g, String.raw`(?<!\s)\s+`);
  return { placeholder, text: new RegExp(pattern, 'gi'), isBlank: text.trim() === '' };
}
