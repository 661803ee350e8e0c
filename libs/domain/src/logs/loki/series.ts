import { sum } from 'es-toolkit';
import {
  COMPARISONS,
  grouped,
  type Comparison,
  type Grouping,
  type Labels,
} from '../query/pipeline/pipeline.js';
import { invalidQuery, type QueryBudget } from './limits.js';
import type { AggregationQuery, BinaryQuery } from './metric-query.js';

/** A value for each step that has one. */
export type Points = (number | undefined)[];

export interface Series {
  labels: Labels;
  points: Points;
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

  const { results, put } = seriesCollector();
  const reduce = REDUCERS[operator];
  await budget.each(
    stepsOf(await groupsOf(budget, grouping, inner)),
    ({ labels, step, sides: [members = []] }) => {
      if (reduce) put(labels, step, reduce(members.map(({ points }) => points[step] as number)));
      else
        for (const series of members.sort(order(step)).slice(0, count))
          put(series.labels, step, series.points[step]);
    },
  );
  return [...results.values()];
}

export async function combine(
  { operator, isBool, matching }: BinaryQuery,
  left: Value,
  right: Value,
  budget: QueryBudget,
): Promise<Value> {
  const compute = ARITHMETIC[operator];
  const compare = COMPARISONS[operator as Comparison] as (typeof COMPARISONS)['=='] | undefined;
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

  const { results, put } = seriesCollector();
  await budget.each(
    stepsOf(await groupsOf(budget, matching, left, right)),
    ({ labels, step, sides: [lefts = [], rights = []] }) => {
      const [a, b] = [lefts[0]?.points[step], rights[0]?.points[step]];
      if (isSetOperator) {
        const keepsLeft = operator === 'or' ? a !== undefined : (operator === 'and') === (b !== undefined);
        const kept = keepsLeft ? lefts : operator === 'or' ? rights : [];
        for (const series of kept) put(series.labels, step, series.points[step]);
      } else if (a !== undefined && b !== undefined) {
        if (lefts.length + rights.length > 2)
          throw invalidQuery(`Several series on one side of ${operator} have the same labels to match on.`);
        put(labels, step, apply(a, b, a));
      }
    },
  );
  return [...results.values()];
}

/** Builds series point by point. Equal labels make one series. */
function seriesCollector() {
  const results = new Map<string, Series>();
  const keys = new Map<Labels, string>();
  const put = (labels: Labels, step: number, value: number | undefined) => {
    const key = keys.get(labels) ?? JSON.stringify(labels);
    const series = results.get(key) ?? { labels, points: [] };
    keys.set(labels, key);
    results.set(key, series);
    series.points[step] = value;
  };
  return { results, put };
}

interface Group {
  labels: Labels;
  /** The series of each operand. */
  sides: Series[][];
  steps: number;
}

async function groupsOf(
  budget: QueryBudget,
  grouping: Grouping,
  ...operands: Series[][]
): Promise<Iterable<Group>> {
  const groups = new Map<string, Group>();
  for (const [side, operand] of operands.entries())
    await budget.each(operand, (series) => {
      const labels = grouped(series.labels, grouping);
      const key = JSON.stringify(labels);
      const group = groups.get(key) ?? { labels, sides: operands.map(() => []), steps: 0 };
      groups.set(key, group);
      group.sides[side]?.push(series);
      group.steps = Math.max(group.steps, series.points.length);
    });
  return groups.values();
}

/** Each step of each group, with the series that have a value there. */
function* stepsOf(groups: Iterable<Group>): Generator<Omit<Group, 'steps'> & { step: number }> {
  for (const { labels, sides: all, steps } of groups)
    for (let step = 0; step < steps; step++) {
      const sides = all.map((side) => side.filter(({ points }) => points[step] !== undefined));
      if (sides.some(({ length }) => length > 0)) yield { labels, step, sides };
    }
}
