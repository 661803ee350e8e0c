import { Buffer } from 'node:buffer';
import { LineMapper } from '../../line/line-mapper.js';
import { PLAIN_LINES, type LineSettings } from '../../line/line-settings.js';
import { noNumbers } from '../../query/aggregate/number-summary.js';
import type { AggregateQuestion, PartialAggregate } from '../../query/aggregate/partial-aggregate.js';
import { textOf } from '../../query/filter/field-values.js';

/** Lines that were copied before a mask was set still hold its values, and keys and stats would show them. */
export function maskAggregate(
  partial: PartialAggregate,
  { by, numbers }: AggregateQuestion,
  { masks }: LineSettings,
): PartialAggregate {
  if (!masks) return partial;
  const mapper = new LineMapper({ ...PLAIN_LINES, masks });
  const shown = (field: string, value: string | number) => {
    const line = JSON.stringify({ level: 'info', message: '', metadata: { [field]: value } });
    return textOf(mapper.map(Buffer.from(line)).metadata[field] ?? '');
  };
  const rows = partial.rows.map((row) => ({
    ...row,
    key: row.key.map((value, at) => value && shown(by[at] ?? '', value)),
    numbers: row.numbers.map((summary, at) => {
      const isShown = (number: number) => shown(numbers[at]?.field ?? '', String(number)) === String(number);
      return [summary.min, summary.max].every(isShown) ? summary : noNumbers(summary.buckets !== null);
    }),
  }));
  return { ...partial, rows };
}
