import { difference, sumBy } from 'es-toolkit';
import { MAX_LINE_BYTES } from '../../line/line-limit.js';
import { compilePattern } from '../../line/pattern.js';
import { patternTest } from '../columns/pattern-test.js';
import { jsonFromColumns } from './json-from-columns.js';
import { labelFilterOf, numberOf } from './label-filters.js';
import type { LineState, Step } from './line-state.js';
import { parserOf } from './parsers.js';
import { ERROR, ERROR_DETAILS } from './pipeline.js';
import type { Syntax } from './syntax.js';

/**
 * Makes a stage ready to run, or refuses it. It adds the labels whose values it reads to `read`. `wanted` has the
 * labels that matter, where not all do.
 */
export function stepOf(node: Syntax, read: Set<string>, wanted?: ReadonlySet<string>): Step {
  if (node.all('ParserFlag', 'FilterOp', 'IpLabelFilter', 'BytesFilter').length > 0) throw node.unsupported();
  switch (node.name) {
    case 'LineFilters':
      return lineFiltersOf(node);
    case 'LabelFilter':
      return labelFilterOf(node, read);
    case 'LineFormatExpr': {
      const fill = templateOf(node.last, read);
      return (line) => ((line.text = fill(line)), true);
    }
    case 'LabelFormatExpr':
      return labelFormatOf(node, read);
    case 'DropLabelsExpr':
    case 'KeepLabelsExpr':
      return removalOf(node, read, wanted);
    case 'UnwrapExpr':
      return unwrapOf(node, read);
    default:
      return parserStep(node, wanted);
  }
}

function lineFiltersOf(node: Syntax): Step {
  const filters: { sign: string; tests: ((text: string) => boolean)[] }[] = [];
  for (const part of node.all('Filter', 'String')) {
    const last = filters.at(-1);
    if (part.name === 'String') last?.tests.push(textTest(part.string, last.sign[1] === '~'));
    else if (part.text[1] === '>') throw node.unsupported(`the line filter ${part.text}`);
    else filters.push({ sign: part.text, tests: [] });
  }
  return (line) =>
    filters.every(({ sign, tests }) => tests.some((test) => test(line.text)) !== (sign[0] === '!'));
}

function textTest(source: string, isPattern: boolean): (text: string) => boolean {
  if (!isPattern) return (text) => text.includes(source);
  return patternTest(source, compilePattern(source, { isOfQuery: true })).holds;
}

function templateOf(node: Syntax, read: Set<string>): (line: LineState) => string {
  const parts = node.string.split(/(\{\{[^]*?(?:\}\}|$))/).map((part, at) => {
    if (at % 2 === 0) return () => part;
    const [isPlain, label] = /^\{\{\s*(?:\.([A-Za-z_]\w*)|__line__)\s*\}\}$/.exec(part) ?? [];
    if (!isPlain) throw node.unsupported(`the template ${part}. Only {{.label}} and {{__line__}} are.`);
    if (label) read.add(label);
    return (line: LineState) => (label ? (line.get(label) ?? '') : line.text);
  });
  return (line) => {
    const texts = parts.map((part) => part(line));
    // Templates that repeat each other's results could fill the memory.
    if (sumBy(texts, ({ length }) => length) <= 2 * MAX_LINE_BYTES) return texts.join('');
    line.fail('TemplateFormatErr', 'the result is too long');
    return '';
  };
}

function labelFormatOf(node: Syntax, read: Set<string>): Step {
  const formats = node.all('LabelFormatMatcher').map(({ first, last }) => {
    if (last.name !== 'String') read.add(last.text);
    return {
      name: first.text,
      from: last.text,
      fill: last.name === 'String' ? templateOf(last, read) : null,
    };
  });
  return (line) => {
    // Every template sees the labels as they were when the first one ran.
    let filled: (string | undefined)[] | undefined;
    formats.forEach(({ name, from, fill }, at) => {
      const value = fill ? (filled ??= formats.map((each) => each.fill?.(line)))[at] : line.get(from);
      if (value !== undefined) line.changed.set(name, value);
      if (!fill) line.changed.set(from, null);
    });
    return true;
  };
}

/** `drop` and `keep`. */
function removalOf(node: Syntax, read: Set<string>, wanted: ReadonlySet<string> | undefined): Step {
  const labels = node
    .all('Matcher', 'Identifier')
    .map((label) =>
      label.name === 'Matcher'
        ? { name: label.first.text, holds: labelFilterOf(label, read) }
        : { name: label.text, holds: null },
    );
  return (line) => {
    const named = labels.filter(({ holds }) => holds?.(line) ?? true).map(({ name }) => name);
    const all = () => [...(wanted ?? line.labels().map(([name]) => name))];
    const removed =
      node.name === 'DropLabelsExpr' ? named : difference(all(), [ERROR, ERROR_DETAILS, ...named]);
    for (const name of removed) line.changed.set(name, null);
    return true;
  };
}

function unwrapOf(node: Syntax, read: Set<string>): Step {
  const [name, conversion] = [node.last.text, node.child('ConvOp')?.text];
  if (conversion === 'bytes') throw node.unsupported();
  const unit = conversion ? 'duration' : 'number';
  read.add(name);
  return (line) => {
    const value = line.get(name);
    if (!value) return false;
    const number = numberOf(value, unit);
    if (number === null)
      line.changed.set(ERROR, 'SampleExtractionErr').set(ERROR_DETAILS, `${name} is not a ${unit}`);
    line.sample = number ?? 0;
    return true;
  };
}

/** As in Loki, it reads only as far as the last label that matters, and so reports no fault after that. */
function parserStep(node: Syntax, wanted: ReadonlySet<string> | undefined): Step {
  const parse = parserOf(node);
  if (wanted?.size === 0) return () => true;
  const keys = wanted && new Set([...wanted].flatMap((name) => [name, name.replace(/_extracted$/, '')]));
  const read = keys && node.text === 'json' ? jsonFromColumns(parse, keys) : null;
  const replaces = node.name.endsWith('ExpressionParser');
  let line: LineState;
  let left = 0;
  const found = (key: string, value: string) => {
    if (keys && !keys.has(key)) return false;
    const name = line.freeName(key);
    if (!replaces && typeof line.changed.get(name) === 'string') return false;
    line.changed.set(name, value);
    return wanted !== undefined && wanted.has(name) && --left === 0;
  };
  return (next) => {
    line = next;
    left = wanted?.size ?? 0;
    if (!(read ? read(line, found) : parse(line.text, found)))
      line.fail('JSONParserErr', 'the line is not a JSON object');
    return true;
  };
}
