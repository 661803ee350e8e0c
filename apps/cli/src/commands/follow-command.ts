import { shownPhase, type AuditEntry, type CommandStreamEvents, type ShownPhase } from '@bls/protocol';
import { ConsoleClient, followEvents } from '../client/index.js';
import { EXIT, print, printJson, remark, withProgress } from '../terminal/index.js';
import { batchLines, commandReport } from './command-report.js';

const EXIT_CODES: Record<ShownPhase, number> = {
  succeeded: EXIT.ok,
  running: EXIT.ok,
  failed: EXIT.failed,
  partial: EXIT.failed,
  rejected: EXIT.failed,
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
export async function followCommand(client: ConsoleClient, first: AuditEntry, options: FollowOptions) {
  const last = options.wait && first.status === 'running' ? await untilOver(client, first, options) : first;
  process.exitCode = EXIT_CODES[shownPhase(last)];
  await showCommand(last, options);
}

export function showCommand(entry: AuditEntry, { json }: { json?: true }): Promise<void> {
  return json ? printJson(entry) : print(...commandReport(entry));
}

async function untilOver(client: ConsoleClient, entry: AuditEntry, { json }: FollowOptions) {
  remark(`${entry.commandId} is running. Ctrl-C stops the watching, not the command.`);
  const events = followEvents<CommandStreamEvents>(client, commandPath(entry.commandId, 'events'));
  const shown = new Set<string>();
  const watch = async () => {
    for await (const { event, data } of events) {
      if (event !== 'command') continue;
      entry = data;
      const lines = entry.kind === 'command' && !json ? batchLines(entry) : [];
      await print(...lines.filter((line) => !shown.has(line)));
      for (const line of lines) shown.add(line);
      if (entry.status !== 'running') break;
    }
    if (shown.size > 0) await print('');
    return entry;
  };
  const progress = () => (entry.kind === 'command' ? `Reached ${entry.reach.summary}` : 'Running');
  return withProgress(progress, watch());
}
