import type { SegmentSummary } from '../segments/segment.js';
import { unzigzag, VarintReader } from '../segments/varint.js';

/**
 * What still counts of the summary of a block of format 1 or 2. It is varints: a list for a zone; four counts of
 * lines; each arrival's step in index and time; and the size of a run that has one for each line and each purged one.
 */
export function olderSummary(
  stored: Uint8Array,
  purgedLines: number,
): Pick<SegmentSummary, 'count' | 'arrivals' | 'purged'> {
  const reader = new VarintReader(stored, 1);
  reader.readList();
  const count = reader.read() + reader.read() + reader.read() + reader.read();
  let [index, arrivedAt] = [0, 0];
  const arrivals = Array.from(
    { length: Math.min(reader.read(), stored.length) },
    () => [(index += reader.read()), (arrivedAt += unzigzag(reader.read()))] as const,
  );
  const run = new VarintReader(reader.take(reader.read()));
  if (reader.take().length === 0) throw new RangeError('The summary is cut short.');
  for (let line = 0; purgedLines > 0 && line < Math.min(count, stored.length); line++) run.read();
  return { count, arrivals, purged: Array.from({ length: purgedLines }, () => run.read()) };
}
