import { parseDuration, type Millis } from '../../time/index.js';
import type { Grouping } from '../query/pipeline/pipeline.js';
import { byPrecedence, invalidQuery, type Syntax } from '../query/pipeline/syntax.js';
import { logQueryOf, type LogQuery } from './log-query.js';

export interface RangeQuery extends LogQuery {
  kind: 'range';
  measure: 'count' | 'sum' | 'avg' | 'min' | 'max' | 'quantile';
  value?: 'bytes' | 'unwrapped';
  isRate?: boolean;
  quantile?: number;
  range: Millis;
  offset: Millis;
  grouping: Grouping;
}

export interface BinaryQuery {
  kind: 'binary';
  operator: string;
  isBool: boolean;
  matching: Grouping;
  left: MetricQuery;
  right: MetricQuery;
}

export interface AggregationQuery {
  kind: 'aggregation';
  operator: string;
  grouping: Grouping;
  /** For `topk` and `bottomk`. */
  count: number;
  inner: MetricQuery;
}

export type MetricQuery =
  RangeQuery | BinaryQuery | AggregationQuery | { kind: 'scalar' | 'vector'; value: number };

const EVERY_LABEL: Grouping = { names: [], without: true };
const RANKS = [
  ['or'],
  ['and', 'unless'],
  ['==', '!=', '<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
  ['^'],
];

export function metricQueryOf(node: Syntax): MetricQuery {
  switch (node.name) {
    case 'Expr':
    case 'MetricExpr':
      return metricQueryOf(node.first);
    case 'LiteralExpr':
      return { kind: 'scalar', value: Number(node.last.text) * (node.first.name === 'Sub' ? -1 : 1) };
    case 'VectorExpr':
      return { kind: 'vector', value: Number(node.last.text) };
    case 'RangeAggregationExpr':
      return rangeOf(node);
    case 'VectorAggregationExpr':
      return aggregationOf(node);
    case 'BinOpExpr':
      return binaryOf(node);
    default:
      throw node.unsupported(
        node.name === 'LogExpr' ? 'a query for lines inside a metric query' : node.first.text,
      );
  }
}

function groupingOf(node: Syntax | undefined): Grouping | undefined {
  const names = new Set(node?.all('Identifier', 'LabelName').map(({ text }) => text));
  return node && { names: [...names], without: ['Without', 'Ignoring'].includes(node.first.name) };
}

function rangeOf(node: Syntax): RangeQuery {
  const name = node.first.text;
  if (!/^(?:(?:bytes_)?rate|(?:count|bytes|sum|avg|min|max|quantile)_over_time)$/.test(name))
    throw node.unsupported(name);
  const verb = name === 'rate' ? 'count' : name.slice(0, name.indexOf('_'));
  const query = logQueryOf(node);
  const unwrapped = query.stages.flatMap((stage) => (stage.name === 'UnwrapExpr' ? stage.last.text : []));
  const [grouping, quantile] = [groupingOf(node.child('Grouping')), node.child('Number')];
  const isCounted = verb === 'count' || verb === 'bytes';
  if (name !== 'rate' && isCounted === unwrapped.length > 0)
    throw invalidQuery(`${name} ${isCounted ? 'takes no' : 'needs an'} unwrap stage.`);
  if (grouping && (isCounted || verb === 'sum'))
    throw invalidQuery(`${name} takes no grouping. Put sum by (…) around it.`);
  if ((verb === 'quantile') !== Boolean(quantile))
    throw invalidQuery('quantile_over_time takes a number first, and no other range does.');

  const [range, offset] = ['Range', 'OffsetExpr'].map((part) => {
    const written = node.all(part)[0]?.last.text ?? '0';
    const length = parseDuration(written.replace(/^-/, ''));
    if (length === null || (part === 'Range' && (length === 0 || written[0] === '-')))
      throw node.unsupported(`the duration ${written}`);
    return written[0] === '-' ? -length : length;
  }) as [Millis, Millis];
  const value = unwrapped.length > 0 ? 'unwrapped' : verb === 'bytes' ? 'bytes' : undefined;
  return {
    kind: 'range',
    ...query,
    measure: isCounted && value ? 'sum' : (verb as RangeQuery['measure']),
    value,
    isRate: name.endsWith('rate'),
    quantile: Number(quantile?.text),
    range,
    offset,
    grouping:
      grouping && !grouping.without
        ? grouping
        : { names: [...(grouping?.names ?? []), ...unwrapped], without: true },
  };
}

function aggregationOf(node: Syntax): MetricQuery {
  const operator = node.first.text.toLowerCase();
  if (operator.startsWith('std')) throw node.unsupported(operator);
  const inner = metricQueryOf(node.child('MetricExpr') as Syntax);
  const grouping = groupingOf(node.child('Grouping')) ?? { names: [], without: false };
  const count = Number(node.child('Number')?.text);
  if (operator.endsWith('k') ? !(Number.isInteger(count) && count > 0) : !Number.isNaN(count))
    throw invalidQuery('topk and bottomk take a whole number above 0 first, and no other aggregation does.');

  // A sum of sums is one sum, so the search threads can do the grouping, and need not know the other labels.
  const isSame =
    inner.kind === 'range' && inner.measure.replace('count', 'sum') === operator && !/avg/.test(operator);
  if (!isSame || !inner.grouping.without) return { kind: 'aggregation', operator, grouping, count, inner };
  // An unwrapped label is gone from the series. Only `sum by` can still name it, as in Loki.
  const gone = inner.grouping.names;
  const kept = grouping.names.filter((name) => operator === 'sum' || !gone.includes(name));
  return {
    ...inner,
    grouping: { ...grouping, names: grouping.without ? [...gone, ...grouping.names] : kept },
  };
}

function binaryOf(node: Syntax): MetricQuery {
  const [operands, operators]: [MetricQuery[], Omit<BinaryQuery, 'left' | 'right'>[]] = [[], []];
  const addOperand = (expr: Syntax) =>
    expr.first.first.name === 'BinOpExpr' ? add(expr.first.first) : operands.push(metricQueryOf(expr));
  const add = (binary: Syntax): unknown => {
    const modifier = binary.child('BinOpModifier');
    const [many] = modifier?.all('GroupLeft', 'GroupRight') ?? [];
    if (many) throw many.unsupported();
    addOperand(binary.first);
    operators.push({
      kind: 'binary',
      operator: (binary.children[1] as Syntax).text.toLowerCase(),
      isBool: modifier?.child('Bool') !== undefined,
      matching: groupingOf(modifier?.child('OnOrIgnoringModifier')) ?? EVERY_LABEL,
    });
    return addOperand(binary.last);
  };
  add(node);
  // Of several powers, the last is worked out first.
  const rank = ({ operator }: { operator: string }, at: number) =>
    RANKS.findIndex((some) => some.includes(operator)) + (operator === '^' ? at : 0);
  return byPrecedence(operands, operators, rank, (left, operator, right) => ({ ...operator, left, right }));
}
