import { chunk } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { endOfBrackets, QUOTED } from '../../../text/index.js';
import { MAX_LINE_NESTING } from '../../line/formats/lenient-json.js';
import { compilePattern } from '../../line/pattern.js';
import { invalidQuery, type Syntax } from './syntax.js';

// These follow Loki's parsers, not ours: a query must give the labels that it gives there.

/** Takes a label. Gives true when no more are wanted. */
export type Found = (name: string, value: string) => boolean;
/** Gives false for a line that is not of its format. */
export type Parse = (text: string, found: Found) => boolean;

const CLOSED = QUOTED.slice(0, -1);
const MEMBER = new RegExp(
  String.raw`\s*(${CLOSED})\s*:\s*(?:(${CLOSED}|-?\d[^\s,}\]]*|true|false|null)|(?=[{[]))`,
  'y',
);
const ITEM = new RegExp(String.raw`\s*()(?:(${CLOSED}|-?\d[^\s,}\]]*|true|false|null)|(?=[{[]))`, 'y');
const JSON_STEP = /\.?([A-Za-z_]\w*)|\["([^"\\]*)"\]|(\[\d+\])/gy;
const AFTER_VALUE = /\s*[,}\]]/y;
/** A pair, or else a word that is none. A quoted value needs no space after it. */
const PAIR = new RegExp(String.raw`([^\0- ="]+)=(${QUOTED}|[^\0- ="]*(?![^\0- ]))|[^\0- ]+`, 'g');

const names = new LRUCache<string, string>({
  maxSize: 1_000_000,
  sizeCalculation: (name) => name.length + 100,
  memoMethod: (key) => key.trim().replace(/\W/gu, '_').replace(/^\d/, '_$&'),
});

export function labelName(key: string): string {
  return /^[A-Za-z_]\w*$/.test(key) ? key : names.memo(key);
}

/** Refuses a stage that is no parser of ours. */
export function parserOf(node: Syntax): Parse {
  const extractions = node
    .all('LabelExtractionExpression')
    .map(({ first, last }) => [first.text, last === first ? first.text : last.string] as const);
  switch (node.name === 'LabelParser' ? node.first.name : node.name) {
    case 'Json':
      return (text, found) =>
        text.trimStart()[0] === '{' && flatten(text, text.indexOf('{'), '', found, 0) !== FAULT;
    case 'JsonExpressionParser': {
      const paths = extractions.map(([, path]) => jsonPathOf(path, node));
      return (text, found) => {
        if (text === '') return true;
        if (!'{["'.includes(text.charAt(0))) return false;
        const values = paths.map((path) => valueAtPath(text, path));
        extractions.forEach(([name], at) => found(name, values[at] ?? ''));
        return !values.includes(null);
      };
    }
    case 'LogfmtParser':
      return (text, found) => readPairs(text, (name, value) => value !== '' && found(name, value));
    case 'LogfmtExpressionParser':
      return (text, found) => {
        const pairs = new Map<string, string>();
        readPairs(text, (key, value) => !pairs.set(key, value));
        for (const [name, key] of extractions) found(name, pairs.get(key) ?? '');
        return true;
      };
    case 'Regexp': {
      const pattern = compilePattern(node.last.string, { isOfQuery: true });
      requireCaptures(node, pattern.names);
      return (text, found) => {
        const groups = pattern.groups(text);
        if (groups)
          for (const name of pattern.names)
            found(name, Object.hasOwn(groups, name) ? (groups[name] as string) : '');
        return true;
      };
    }
    case 'Pattern':
      return patternParser(node);
    default:
      throw node.unsupported();
  }
}

function requireCaptures({ first }: Syntax, names: readonly string[]): void {
  if (names.length === 0 || new Set(names).size < names.length)
    throw invalidQuery(`${first.text} needs a named capture, and each name only once.`);
}

function jsonPathOf(path: string, node: Syntax): string[] {
  const steps = [...path.matchAll(JSON_STEP)];
  if (path === '' || steps.map(([step]) => step).join('') !== path)
    throw node.unsupported(`the JSON path ${path}`);
  return steps.map(([, field, key, index]) => field ?? key ?? index ?? '');
}

/** Results of `eachMember` other than an offset. */
const [FAULT, STOPPED] = [-1, -2];

/**
 * Walks the object or list at `start`, and gives the offset after it. A number keeps its spelling, and a line that was
 * cut gives the values before the cut, which `JSON.parse` does not. `visit` gives where the value ends.
 */
function eachMember(
  text: string,
  start: number,
  visit: (key: string, scalar: string | undefined, end: number) => number,
): number {
  const member = text[start] === '{' ? MEMBER : ITEM;
  for (let at = start + 1, nth = 0; ; nth++) {
    member.lastIndex = at;
    const match = member.exec(text);
    if (match) at = visit(match[1] ? unquoted(match[1]) : `[${nth}]`, match[2], member.lastIndex);
    if (at < 0) return at;
    AFTER_VALUE.lastIndex = at;
    if (!AFTER_VALUE.test(text)) return FAULT;
    at = AFTER_VALUE.lastIndex;
    if (text[at - 1] !== ',') return at;
    if (!match) return FAULT;
  }
}

function flatten(text: string, start: number, prefix: string, found: Found, depth: number): number {
  return eachMember(text, start, (key, scalar, end) => {
    const name =
      prefix === '' ? labelName(key) : key.trim() === '' ? prefix : labelName(`${prefix}_${key.trim()}`);
    if (scalar !== undefined)
      return scalar !== 'null' && name !== '' && found(name, unquoted(scalar)) ? STOPPED : end;
    if (!isClosed(text, end)) return FAULT;
    return text[end] === '{' && depth < MAX_LINE_NESTING
      ? flatten(text, end, name, found, depth + 1)
      : endOfBrackets(text, end);
  });
}

/** A line that was cut gives nothing of the object or list that holds the cut. */
const isClosed = (text: string, start: number) =>
  text.endsWith('}') || text.endsWith(']') || endOfBrackets(text, start) < text.length;

/** An index in the path is written as `[0]`. An object or a list is given as it was written, or as null if it was cut. */
function valueAtPath(text: string, [first, ...rest]: readonly string[]): string | null {
  let value: string | null = '';
  if (text[0] === '{' || text[0] === '[')
    eachMember(text, 0, (key, scalar, at) => {
      const end = scalar === undefined ? endOfBrackets(text, at) : at;
      if (key !== first) return end;
      const written = scalar ?? text.slice(at, end);
      value = rest.length > 0 ? valueAtPath(written, rest) : written === 'null' ? '' : unquoted(written);
      if (rest.length === 0 && scalar === undefined && !isClosed(text, at)) value = null;
      return STOPPED;
    });
  return value;
}

/** Empty for a string that has a wrong escape or no end. */
function unquoted(written: string): string {
  if (written[0] !== '"') return written;
  if (!written.includes('\\')) return written.endsWith('"') ? written.slice(1, -1) : '';
  try {
    return JSON.parse(written) as string;
  } catch (error) {
    if (error instanceof SyntaxError) return '';
    throw error;
  }
}

function readPairs(text: string, found: Found): true {
  PAIR.lastIndex = 0;
  for (let pair; (pair = PAIR.exec(text));)
    if (pair[1] && found(labelName(pair[1]), unquoted(pair[2] as string))) break;
  return true;
}

function patternParser(node: Syntax): Parse {
  const [opening = '', ...parts] = node.last.string.split(/<([A-Za-z_]\w*)>/);
  const captures = chunk(parts, 2) as [name: string, until: string][];
  requireCaptures(
    node,
    captures.flatMap(([name]) => (name === '_' ? [] : name)),
  );
  if (captures.slice(0, -1).some(([, until]) => until === ''))
    throw invalidQuery('pattern needs text between two captures.');
  return (text, found) => {
    let at = opening.length;
    for (const [name, until] of text !== '' && text.startsWith(opening) ? captures : []) {
      const end = until === '' ? -1 : text.indexOf(until, at);
      if (name !== '_') found(name, text.slice(at, end < 0 ? undefined : end));
      if (end < 0) break;
      at = end + until.length;
    }
    return true;
  };
}
