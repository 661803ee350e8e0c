import { memoize, sum } from 'es-toolkit';
import { COMPARISONS, grouped, type Grouping, type Labels } from '../query/pipeline/pipeline.js';
import { invalidQuery } from '../query/pipeline/syntax.js';
import type { QueryBudget } from './limits.js';
import type { AggregationQuery, BinaryQuery } from './metric-query.js';

export interface Series {
  labels: Labels;
  /** A value for each step that has one. */
  points: (number | undefined)[];
}

/** A scalar is a number. */
export type Value = Series[] | number;

const REDUCERS: Record<string, (numbers: number[]) => number> = {
  sum,
  avg: (numbers) => sum(numbers) / numbers.length,
  count: ({ length }) => length,
  min: (numbers) =>
    numbers.reduce((least, number) => (number < least || Number.isNaN(least) ? number : least)),
  max: (numbers) => numbers.reduce((most, number) => (number > most || Number.isNaN(most) ? number : most)),
};

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? NaN : a / b),
  '%': (a, b) => a % b,
  '^': (a, b) => a ** b,
};

export function constantSeries(value: number, steps: number): Series[] {
  return [{ labels: [], points: new Array<number>(steps).fill(value) }];
}

export async function aggregate(
  { operator, grouping, count }: AggregationQuery,
  inner: Value,
  budget: QueryBudget,
): Promise<Series[]> {
  if (typeof inner === 'number') throw invalidQuery(`${operator} takes series, not a number.`);
  const direction = operator === 'topk' || operator === 'sort_desc' ? -1 : 1;
  const order = (step: number) => (a: Series, b: Series) =>
    direction * ((a.points[step] ?? 0) - (b.points[step] ?? 0));
  if (operator.startsWith('sort')) return inner.toSorted(order(0));

  const reduce = REDUCERS[operator];
  return byGroupAndStep(budget, grouping, [inner], ({ labels, step, sides: [members = []] }) =>
    reduce
      ? [[labels, reduce(members.map(({ points }) => points[step] as number))]]
      : members
          .sort(order(step))
          .slice(0, count)
          .map((series) => [series.labels, series.points[step]]),
  );
}

export async function combine(
  { operator, isBool, matching }: BinaryQuery,
  left: Value,
  right: Value,
  budget: QueryBudget,
): Promise<Value> {
  const compute = ARITHMETIC[operator];
  const compare = COMPARISONS[operator];
  const apply = (a: number, b: number, kept?: number) => {
    if (compute) return compute(a, b);
    if (isBool || kept === undefined) return Number(compare?.(a, b));
    return compare?.(a, b) ? kept : undefined;
  };
  const isSetOperator = !compute && !compare;
  if (typeof left === 'number' || typeof right === 'number') {
    if (isSetOperator)
      throw invalidQuery(`${operator} takes series on both sides. Write vector(…) around a number.`);
    if (typeof left === 'number' && typeof right === 'number') return apply(left, right) as number;
    const [all, number] = (typeof left === 'number' ? [right, left] : [left, right]) as [Series[], number];
    const withNumber = (own: number | undefined) =>
      own === undefined ? own : all === left ? apply(own, number, own) : apply(number, own, own);
    await budget.each(all, (series) => (series.points = series.points.map(withNumber)));
    return all;
  }

  return byGroupAndStep(
    budget,
    matching,
    [left, right],
    ({ labels, step, sides: [lefts = [], rights = []] }) => {
      const [a, b] = [lefts[0]?.points[step], rights[0]?.points[step]];
      if (isSetOperator) {
        const keepsLeft = operator === 'or' ? a !== undefined : (operator === 'and') === (b !== undefined);
        const kept = keepsLeft ? lefts : operator === 'or' ? rights : [];
        return kept.map((series) => [series.labels, series.points[step]]);
      }
      if (a === undefined || b === undefined) return [];
      if (lefts.length + rights.length === 2) return [[labels, apply(a, b, a)]];
      throw invalidQuery(`Several series on one side of ${operator} have the same labels to match on.`);
    },
  );
}

/** One step of a group. `sides` has the series of each operand that have a value there. */
interface Group {
  labels: Labels;
  sides: Series[][];
  step: number;
}

/** Builds series from the points that `pointsOf` gives for each step of each group. Equal labels make one series. */
async function byGroupAndStep(
  budget: QueryBudget,
  grouping: Grouping,
  operands: Series[][],
  pointsOf: (group: Group) => [Labels, number | undefined][],
): Promise<Series[]> {
  const groups = new Map<string, Group>();
  for (const [side, operand] of operands.entries())
    await budget.each(operand, (series) => {
      const labels = grouped(series.labels, grouping);
      const key = JSON.stringify(labels);
      const group = groups.get(key) ?? { labels, sides: operands.map(() => []), step: 0 };
      groups.set(key, group);
      group.sides[side]?.push(series);
    });
  const results = new Map<string, Series>();
  const keyOf = memoize((labels: Labels) => JSON.stringify(labels));
  await budget.each(stepsOf(groups.values()), (group) => {
    for (const [labels, value] of pointsOf(group)) {
      const series = results.get(keyOf(labels)) ?? { labels, points: [] };
      results.set(keyOf(labels), series);
      series.points[group.step] = value;
    }
  });
  return [...results.values()];
}

function* stepsOf(groups: Iterable<Group>): Generator<Group> {
  for (const { labels, sides: all } of groups) {
    const steps = all.flat().reduce((most, { points }) => Math.max(most, points.length), 0);
    for (let step = 0; step < steps; step++) {
      const sides = all.map((side) => side.filter(({ points }) => points[step] !== undefined));
      if (sides.some(({ length }) => length > 0)) yield { labels, step, sides };
    }
  }
}
