import {
  phaseOf,
  SECOND,
  type AuditEntry,
  type CommandsQuery,
  type CommandStreamEvents,
} from '@bls/protocol';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { follow, read, refresh, useAnswer, useMay, viewState } from '../api/index.js';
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

/** An entry as it changes. `again` follows it anew, after an action has changed it. */
export function useLiveEntry(commandId: string) {
  const [entry, setEntry] = useState<AuditEntry>();
  const [failure, setFailure] = useState<Error | null>(null);
  const [round, setRound] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    let timer: number | undefined;
    let hasActions = false;
    void follow<CommandStreamEvents>({
      path: `/api/commands/${encodeURIComponent(commandId)}/events`,
      signal: leaving.signal,
      onConnection: setFailure,
      on: {
        command(latest) {
          hasActions = latest.kind === 'command' && Boolean(latest.actions?.length);
          setEntry(latest);
        },
        end({ phase }) {
          leaving.abort();
          refresh('/api/commands');
          // Someone else may resume it, or send it again.
          if (phase === 'halted' || hasActions) timer = setTimeout(() => setRound(round + 1), ASK_EVERY);
        },
      },
    });
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [commandId, round]);
  // The stream stays open and silent while Redis is away. The list that every page polls does fail then.
  const list = useWaitingCommands();
  const streaming = entry && ['running', 'pending_approval'].includes(phaseOf(entry));
  const state = viewState({ data: entry, failure: failure ?? (streaming ? list.failure : null) });
  return { state, again: () => setRound(round + 1) };
}
