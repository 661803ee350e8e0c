import type { QueryComparison } from '@bls/protocol';
import { numberIn } from '../../storage/segments/values.js';
import type { Operator } from './operator.js';
import { inField } from './text-operators.js';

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
  const [below, at, above] = ['<', '=', '>'].map((sign) => Number(operator.includes(sign))) as [
    number,
    number,
    number,
  ];
  const verdict = (value: number) =>
    value < number ? below : value > number ? above : value === number ? at : 0;
  return inField(field, {
    holds: (text) => verdict(numberIn(text) ?? NaN) === 1,
    holdsByCode({ numbers }) {
      const verdicts = new Uint8Array(numbers.length);
      for (let code = 1; code < numbers.length; code++) verdicts[code] = verdict(numbers[code] as number);
      return verdicts;
    },
    mayHold: ({ min, max }) => min <= max && [min, max, Math.min(Math.max(number, min), max)].some(verdict),
  });
}
