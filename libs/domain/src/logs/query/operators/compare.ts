import type { QueryComparison } from '@bls/protocol';
import { numberIn } from '../../storage/segments/values.js';
import type { Operator } from './operator.js';
import { inField } from './text-operators.js';

const COMPARISONS: Record<QueryComparison | '=', (value: number, bound: number) => boolean> = {
  '<': (value, bound) => value < bound,
  '<=': (value, bound) => value <= bound,
  '=': (value, bound) => value === bound,
  '>': (value, bound) => value > bound,
  '>=': (value, bound) => value >= bound,
};

/** `status:>=500` and `took:>1.5s`. A duration compares in milliseconds. */
export function compare({
  field,
  operator,
  number,
}: {
  field: string;
  operator: QueryComparison | '=';
  number: number;
}): Operator {
  const holds = COMPARISONS[operator];
  return inField(field, {
    holds: (text) => holds(numberIn(text) ?? NaN, number),
    holdsByCode:
      ({ numbers }) =>
      (code) =>
        holds(numbers[code] as number, number),
    mayHold: ({ min, max }) =>
      min <= max && [min, max, Math.min(Math.max(number, min), max)].some((each) => holds(each, number)),
  });
}
