import type { LogLine, LogRangeQuery, LogsPage, LogsQuery } from '@bls/protocol';
import { ConsoleClient } from '../client/index.js';
import { remark, withProgress } from '../terminal/index.js';
import { remarkOn } from './log-selection.js';

const PAGE_SIZE = 1000;

export interface History {
  /** Oldest first. */
  lines: LogLine[];
  /** Whether the search stopped at the count wanted rather than at the oldest line. */
  limited: boolean;
  tailFrom: string | null;
}

/** The newest matching lines. A search that ran out of its time is carried on until it is complete. */
export async function readHistory(
  client: ConsoleClient,
  range: LogRangeQuery,
  wanted: number,
): Promise<History> {
  const page = (query: LogsQuery) => client.get<LogsPage>('/api/logs', query);
  if (wanted === 0) {
    const { tailFrom } = await page({ project: range.project, limit: 1 });
    return { lines: [], limited: true, tailFrom };
  }

  const lines: LogLine[] = [];
  const search = async (): Promise<History> => {
    let tailFrom: string | null = null;
    for (let cursor: string | undefined; ;) {
      const found = await page({ ...range, cursor, limit: Math.min(wanted - lines.length, PAGE_SIZE) });
      remarkOn(found);
      if (found.gap && !found.missing)
        remark('Some lines were removed while they were being read, and are missing here.');
      lines.push(...found.logs);
      tailFrom ??= found.tailFrom;
      if (found.nextCursor === null || lines.length >= wanted)
        return { lines: lines.reverse(), limited: found.nextCursor !== null, tailFrom };
      cursor = found.nextCursor;
    }
  };
  return withProgress(() => `Searching: ${lines.length} lines so far`, search());
}
