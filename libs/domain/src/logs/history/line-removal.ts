import { COUNT } from '../query/aggregate/partial-aggregate.js';
import type { HistorySelection, LogHistory } from './ports.js';

/** Also counts lines that are past their age and not dropped yet. */
export async function countLines(history: LogHistory, selection: HistorySelection): Promise<number> {
  return selection.ranges.length === 0 ? 0 : (await history.aggregate([selection], COUNT)).matched;
}

/** Gives how many lines it removed. It counts first, because a removal is costly even when nothing matches. */
export async function removeLines(history: LogHistory, selection: HistorySelection): Promise<number> {
  const matched = await countLines(history, selection);
  if (matched > 0) await history.remove(selection);
  return matched;
}
