import { SECOND, type AuditEntry, type CommandsQuery } from '@bls/protocol';
import { useInfiniteQuery } from '@tanstack/react-query';
import { call, read, useAnswer, useMay } from '../api/index.js';
import { boundsOf, serverNow, type TimeRange } from '../time/index.js';

const ASK_EVERY = 4 * SECOND;

export const WAITING = ['pending_approval', 'halted'] as const;

/** `more` says that there are others than those given. */
export function useWaitingCommands() {
  const enabled = useMay()('commands:read');
  return useAnswer(['/api/commands', 'waiting'], readWaiting, { enabled, refetchInterval: ASK_EVERY });
}

async function readWaiting(signal: AbortSignal) {
  // A read of one status uses its index. A read of two scans the trail, and can stop before an old entry.
  const pages = await Promise.all(WAITING.map((phase) => read('/api/commands', { status: [phase] }, signal)));
  // A command can move from the first status to the second between the two reads.
  const byId = new Map(pages.flatMap(({ commands }) => commands.map((entry) => [entry.commandId, entry])));
  return { commands: [...byId.values()], more: pages.some(({ nextCursor }) => nextCursor !== null) };
}

export function useAuditTrail(filter: CommandsQuery, range: TimeRange) {
  return useInfiniteQuery({
    queryKey: ['/api/commands', 'trail', filter, range],
    queryFn: ({ pageParam: cursor, signal }) =>
      read('/api/commands', { ...filter, ...boundsOf(range, serverNow()), cursor }, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    refetchInterval: ASK_EVERY,
  });
}

export function commandPath(commandId: string): string {
  return `/api/commands/${encodeURIComponent(commandId)}`;
}

/** An entry that has ended can change too: someone else may resume it, or send it again. */
export function useLiveEntry(commandId: string) {
  const load = (signal: AbortSignal) => call<AuditEntry>(commandPath(commandId), { signal });
  return useAnswer(['/api/commands', 'entry', commandId], load, {
    refetchInterval: ({ state }) => (state.data?.status === 'running' ? SECOND / 2 : 2 * SECOND),
    gcTime: 0,
  });
}
