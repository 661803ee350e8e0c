import type { QueryComparison } from '@bls/protocol';
import { numberIn } from '../../storage/segments/values.js';
import type { Operator } from './operator.js';
import { inField } from './text-operators.js';

type Comparison = { field: string; operator: QueryComparison | '='; number: number };

/** `status:>=500` and `took:>1.5s`. A duration compares in milliseconds. */
export function compare({ field, operator, number }: Comparison): Operator {
  const [below, at, above] = ['<', '=', '>'].map((sign) => Number(operator.includes(sign)));
  const bound = { number, below, at, above } as Bound;
  const passes = (value: number) => verdict(value, bound) === 1;
  return inField(field, {
    holds: (text) => passes(numberIn(text) ?? NaN),
    holdsByCode: ({ numbers }) => verdicts(numbers, bound),
    mayHold: ({ min, max }) => min <= max && [min, max, Math.min(Math.max(number, min), max)].some(passes),
  });
}

/** A number, and 1 for each side of it on which values pass. */
type Bound = Record<'number' | 'below' | 'at' | 'above', number>;

function verdict(value: number, { number, below, at, above }: Bound): number {
  return (+(value < number) & below) | (+(value === number) & at) | (+(value > number) & above);
}

function verdicts(numbers: Float64Array, bound: Bound): Uint8Array {
  const passed = new Uint8Array(numbers.length);
  for (let code = 1; code < passed.length; code++) passed[code] = verdict(numbers[code] as number, bound);
  return passed;
}
