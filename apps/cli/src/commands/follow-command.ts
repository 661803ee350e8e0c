import { phaseOf, type AuditEntry, type CommandPhase, type CommandStreamEvents } from '@bls/protocol';
import type { ConsoleClient } from '../client/console-client.js';
import { followEvents } from '../client/event-stream.js';
import { EXIT } from '../exit-codes.js';
import { print, printJson, remark, withProgress } from '../terminal/output.js';
import { batchLines, commandReport } from './command-report.js';

const EXIT_CODES: Record<CommandPhase, number> = {
  succeeded: EXIT.ok,
  running: EXIT.ok,
  failed: EXIT.failed,
  refused: EXIT.failed,
  cancelled: EXIT.failed,
  unknown: EXIT.unknown,
  halted: EXIT.needsPerson,
  pending_approval: EXIT.needsPerson,
};

export interface FollowOptions {
  json?: true;
  wait: boolean;
}

export function commandPath(commandId: string, action = ''): string {
  return `/api/commands/${encodeURIComponent(commandId)}${action && `/${action}`}`;
}

/** Shows a running command's progress, then its result, and makes the result the exit code. */
export async function followCommand(
  client: ConsoleClient,
  first: AuditEntry,
  options: FollowOptions,
): Promise<void> {
  const last = options.wait && first.status === 'running' ? await untilOver(client, first, options) : first;
  process.exitCode = EXIT_CODES[phaseOf(last)];
  await showCommand(last, options);
}

export function showCommand(entry: AuditEntry, { json }: { json?: true }): Promise<void> {
  return json ? printJson(entry) : print(...commandReport(entry));
}

async function untilOver(
  client: ConsoleClient,
  first: AuditEntry,
  { json }: FollowOptions,
): Promise<AuditEntry> {
  remark(`${first.commandId} is running. Ctrl-C stops the watching, not the command.`);
  let entry = first;
  const shown = new Set<string>();
  const watch = async () => {
    const events = followEvents<CommandStreamEvents>(
      client,
      commandPath(first.commandId, 'events'),
      {},
      remark,
    );
    for await (const { event, data } of events) {
      if (event !== 'command') continue;
      entry = data;
      const news =
        entry.kind === 'command' && !json ? batchLines(entry).filter((line) => !shown.has(line)) : [];
      for (const line of news) shown.add(line);
      await print(...news);
      if (entry.status !== 'running') break;
    }
    if (shown.size > 0) await print('');
    return entry;
  };
  return withProgress(
    () => (entry.kind === 'command' ? `Reached ${entry.reach.summary}` : 'Running'),
    watch(),
  );
}
