import { parseDuration, SECOND } from '../../time/index.js';
import { compilePattern } from '../line/pattern.js';
import type {
  Comparison,
  LabelFilter,
  Matcher,
  Pipeline,
  Stage,
  Template,
} from '../query/pipeline/pipeline.js';
import { matcherTest, numberOf, stepOf } from '../query/pipeline/stages.js';
import { invalidQuery } from './limits.js';
import { byPrecedence, parseLogQl, type Syntax } from './syntax.js';

export type LogQuery = Pick<Pipeline, 'selector' | 'stages'>;

const JSON_STEP = /\.?([A-Za-z_]\w*)|\["([^"\\]*)"\]|(\[\d+\])/gy;

export function parseLogQuery(query: string): LogQuery {
  const { first } = parseLogQl(query);
  if (first.name === 'LogExpr') return logQueryOf(first);
  throw invalidQuery('This route takes a query for lines, such as {app="shop"}.');
}

/** Takes a `LogExpr` or a `LogRangeExpr`. */
export function logQueryOf(node: Syntax): LogQuery {
  const selector = node.all('Selector').flatMap((each) => each.all('Matcher').map(matcherOf));
  const stages = [
    ...node.all('PipelineStage').flatMap(({ last }) => stagesOf(last)),
    ...node.all('UnwrapExpr').flatMap(unwrapOf),
  ];
  // These refuse a pattern that does not compile.
  selector.forEach(matcherTest);
  stages.forEach((stage) => stepOf(stage));
  return { selector, stages };
}

function stagesOf(node: Syntax): Stage[] {
  const extractions = () =>
    node
      .all('LabelExtractionExpression')
      .map(({ first, last }): [string, string] => [first.text, last === first ? first.text : last.string]);
  const [unknown] = node.all('ParserFlag', 'FilterOp', 'IpLabelFilter', 'BytesFilter');
  if (unknown) throw node.unsupported();
  switch (node.name) {
    case 'LineFilters':
      return lineFiltersOf(node);
    case 'LabelFilter':
      return [labelFilterOf(node)];
    case 'LogfmtParser':
      return [{ kind: 'logfmt' }];
    case 'LogfmtExpressionParser':
      return [{ kind: 'logfmtKeys', keys: extractions() }];
    case 'JsonExpressionParser':
      return [
        { kind: 'jsonPaths', paths: extractions().map(([name, path]) => [name, jsonPathOf(path, node)]) },
      ];
    case 'LabelParser':
      return [labelParserOf(node)];
    case 'LineFormatExpr':
      return [{ kind: 'lineFormat', template: templateOf(node.last) }];
    case 'LabelFormatExpr':
      return [{ kind: 'labelFormat', formats: node.all('LabelFormatMatcher').map(labelFormatOf) }];
    case 'DropLabelsExpr':
    case 'KeepLabelsExpr': {
      const labels = node
        .all('Matcher', 'Identifier')
        .map((label) => (label.name === 'Matcher' ? matcherOf(label) : label.text));
      return [{ kind: node.name === 'DropLabelsExpr' ? 'drop' : 'keep', labels }];
    }
    default:
      throw node.unsupported();
  }
}

function matcherOf({ first, children, last }: Syntax): Matcher {
  return { name: first.text, operator: children[1]?.text as Matcher['operator'], value: last.string };
}

function labelFormatOf({ first, last }: Syntax): [string, Template | string] {
  return [first.text, last.name === 'String' ? templateOf(last) : last.text];
}

function lineFiltersOf(node: Syntax): Stage[] {
  const stages: (Stage & { kind: 'line' })[] = [];
  for (const part of node.all('Filter', 'String')) {
    const [sign, kind] = part.text;
    if (part.name === 'String') stages.at(-1)?.texts.push(part.string);
    else if (kind === '>') throw node.unsupported(`the line filter ${part.text}`);
    else stages.push({ kind: 'line', texts: [], isPattern: kind === '~', isNegated: sign === '!' });
  }
  // Grafana's query builder starts with an empty filter, which need not read any line.
  return stages.filter(({ texts, isNegated }) => isNegated || !texts.includes(''));
}

function labelFilterOf(node: Syntax): LabelFilter {
  const [operands, operators]: [LabelFilter[], string[]] = [[], []];
  const add = ({ children, first, last }: Syntax): unknown => {
    if (children.length === 1)
      return operands.push(first.name === 'LabelFilter' ? labelFilterOf(first) : comparisonOf(first));
    add(first);
    operators.push(children.length === 2 ? ',' : (children[1] as Syntax).name);
    return add(last);
  };
  add(node);
  // Loki gives a comma no rank: it takes all that follows it.
  if (operators.includes(',') && operators.includes('Or'))
    throw node.unsupported('a comma beside "or" in a label filter. Use brackets.');
  return byPrecedence(
    operands,
    operators,
    (operator) => Number(operator !== 'Or'),
    (left, operator, right) => ({
      kind: operator === 'Or' ? 'or' : 'and',
      operands: [left, right],
    }),
  );
}

function comparisonOf(node: Syntax): LabelFilter {
  if (node.name === 'Matcher') return { kind: 'matcher', ...matcherOf(node) };
  const { first, children, last } = node.name === 'UnitFilter' ? node.first : node;
  const unit = last.name === 'Duration' ? 'duration' : 'number';
  const number = numberOf(last.text.replace(/\s/g, ''), unit) ?? (parseDuration(last.text) ?? NaN) / SECOND;
  if (Number.isNaN(number) || !children[1]) throw node.unsupported();
  return {
    kind: 'compare',
    name: first.text,
    operator: children[1].text.replace(/^=$/, '==') as Comparison,
    unit,
    number,
  };
}

function labelParserOf(node: Syntax): Stage {
  const { first, last } = node;
  if (first.name === 'Json') return { kind: 'json' };
  if (first.name === 'Unpack') throw node.unsupported();
  const parts = last.string.split(/<([A-Za-z_]\w*)>/);
  const literals = parts.filter((_, at) => at % 2 === 0);
  const captures = parts.filter((_, at) => at % 2 === 1);
  const names =
    first.name === 'Regexp' ? compilePattern(last.string).names : captures.filter((name) => name !== '_');
  if (names.length === 0 || new Set(names).size < names.length)
    throw invalidQuery(`${first.text} needs a named capture, and each name only once.`);
  if (first.name === 'Regexp') return { kind: 'regexp', source: last.string };
  if (literals.slice(1, -1).includes('')) throw invalidQuery('pattern needs text between two captures.');
  return { kind: 'pattern', literals, captures };
}

function jsonPathOf(path: string, node: Syntax): string[] {
  const steps = [...path.matchAll(JSON_STEP)];
  if (path === '' || steps.map(([step]) => step).join('') !== path)
    throw node.unsupported(`the JSON path ${path}`);
  return steps.map(([, field, key, index]) => field ?? key ?? index ?? '');
}

function templateOf(node: Syntax): Template {
  return node.string.split(/(\{\{[^]*?(?:\}\}|$))/).map((part, at) => {
    if (at % 2 === 0) return part;
    const [isPlain, label = null] = /^\{\{\s*(?:\.([A-Za-z_]\w*)|__line__)\s*\}\}$/.exec(part) ?? [];
    if (isPlain) return { label };
    throw node.unsupported(`the template ${part}. Only {{.label}} and {{__line__}} are.`);
  });
}

function unwrapOf(node: Syntax): Stage[] {
  if (node.first.name === 'UnwrapExpr') return [...unwrapOf(node.first), ...stagesOf(node.last)];
  const conversion = node.child('ConvOp')?.text;
  if (conversion === 'bytes') throw node.unsupported();
  return [{ kind: 'unwrap', name: node.last.text, unit: conversion ? 'duration' : 'number' }];
}
