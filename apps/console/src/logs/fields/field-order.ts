import { isShipperField, type LogField } from '@bls/protocol';
import { sum } from 'es-toolkit';

/** Whether a few values cover most of a field's lines, as with a pod or a status and unlike an id or a duration. */
function hasCommonValues({ count, top }: LogField): boolean {
  return (top[0]?.count ?? 0) > 1 && 2 * sum(top.map((value) => value.count)) > count;
}

/** Whether a field divides the lines into a few groups, which is where to look for a cause. */
export function dividesLines(field: LogField): boolean {
  return field.top.length > 1 && hasCommonValues(field) && !isShipperField(field.name);
}

/** Fields that divide the lines come first, then those with one value, then ids, then the shipper's own. */
export function usefulFirst(fields: LogField[]): LogField[] {
  const rank = (field: LogField) =>
    isShipperField(field.name) ? 3 : dividesLines(field) ? 0 : hasCommonValues(field) ? 1 : 2;
  // Counts are compared coarsely, so that the order holds still while lines arrive.
  const most = Math.max(1, ...fields.map(({ count }) => count));
  const coverage = ({ count }: LogField) => Math.round((3 * count) / most);
  return fields.toSorted(
    (a, b) => rank(a) - rank(b) || coverage(b) - coverage(a) || a.name.localeCompare(b.name),
  );
}

/** A share as a whole percentage. Only none is 0%, and only all is 100%. */
export function formatShare(part: number, whole: number): string {
  const percent = Math.round((100 * part) / Math.max(whole, 1));
  if (percent === 0 && part > 0) return '<1%';
  return percent === 100 && part < whole ? '>99%' : `${percent}%`;
}
