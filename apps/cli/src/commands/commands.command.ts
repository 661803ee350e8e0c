import {
  IDEMPOTENCY_KEY_HEADER,
  SHOWN_PHASES,
  shownPhase,
  type AuditEntry,
  type CommandsPage,
} from '@bls/protocol';
import { Command } from '@commander-js/extra-typings';
import {
  clientCommand,
  ConsoleClient,
  count,
  PROJECT,
  SINCE,
  someOf,
  type ClientOptions,
} from '../client/index.js';
import { localTime, printAnswer, withProgress } from '../terminal/index.js';
import { subjectOf } from './command-report.js';
import { commandPath, followCommand, showCommand, type FollowOptions } from './follow-command.js';

interface ActionOptions extends ClientOptions, FollowOptions {
  reason?: string;
  digest?: string;
  haltedAt?: number;
  idempotencyKey?: string;
}

const REASON = ['--reason <text>', 'for the audit trail'] as const;

const list = clientCommand('list', 'the audit trail, newest first')
  .option(...PROJECT)
  .option('--status <status>', SHOWN_PHASES.join(', '), someOf(SHOWN_PHASES))
  .option('--by <name>', 'only what this person asked for')
  .option(...SINCE)
  .option('-n, --limit <entries>', 'the newest entries', count(1, 500), 20);

const show = onOne('show', 'one command with its answers; follows it while it runs')
  .option('--no-wait', 'do not follow it')
  .action(async (commandId, options) => {
    const client = new ConsoleClient(options);
    await followCommand(client, await client.get<AuditEntry>(commandPath(commandId)), options);
  });

const approve = sending('approve', "approve another person's command")
  .requiredOption('--digest <digest>', 'as "commands show" prints it; it stands for what you saw')
  .option(...REASON);

const resume = sending('resume', 'take a halted rollout on to its next batch')
  .requiredOption(...REASON)
  .option('--halted-at <time>', 'as "commands show" prints it; refuses a later halt', count(0, 2 ** 53 - 1));

const retry = sending('retry', 'send a command again to the targets that did not succeed')
  .option(...REASON)
  .option('--idempotency-key <key>', 'a repeat with the same key gets the first result');

export const commandsCommand = new Command('commands')
  .description('list, approve, reject, resume, cancel and retry commands')
  .addCommand(list, { isDefault: true })
  .addCommand(show)
  .addCommand(approve)
  .addCommand(resume)
  .addCommand(retry)
  .addCommand(ending('reject', "turn down another person's command that awaits approval"))
  .addCommand(ending('cancel', 'stop a rollout, or a command that awaits approval'));

function onOne(name: string, description: string) {
  return clientCommand(name, description).argument('<commandId>');
}

/** An action after which requests leave. Its name is also that of its route. */
function sending(action: 'approve' | 'resume' | 'retry', description: string) {
  return onOne(action, description)
    .option('--no-wait', 'do not follow a rollout')
    .action(async (commandId: string, options: ActionOptions) => {
      const { reason, digest, haltedAt, idempotencyKey: key } = options;
      const client = new ConsoleClient(options);
      const path = commandPath(commandId, action);
      const headers = key === undefined ? undefined : { [IDEMPOTENCY_KEY_HEADER]: key };
      const answer = client.post<AuditEntry>(path, { reason, digest, haltedAt }, headers);
      await followCommand(client, await withProgress('Sending', answer), options);
    });
}

function ending(action: 'reject' | 'cancel', description: string) {
  return onOne(action, description)
    .option(...REASON)
    .action(async (commandId, { reason, ...options }) => {
      const path = commandPath(commandId, action);
      await showCommand(await new ConsoleClient(options).post<AuditEntry>(path, { reason }), options);
    });
}

list.action(async (options) => {
  const { project, status, by: requestedBy, since: from, limit } = options;
  const client = new ConsoleClient(options);
  const commands: AuditEntry[] = [];
  let cursor: string | undefined;
  do {
    const query = { project, status, requestedBy, from, cursor, limit: limit - commands.length };
    const page = await client.get<CommandsPage>('/api/commands', query);
    commands.push(...page.commands);
    cursor = page.nextCursor ?? undefined;
  } while (cursor && commands.length < limit);

  const rows = commands.map((entry) => ({
    ID: entry.commandId,
    TIME: localTime(entry.createdAt),
    BY: entry.requestedBy,
    STATUS: shownPhase(entry),
    COMMAND: subjectOf(entry),
  }));
  await printAnswer(options.json, { commands }, rows, 'No commands found.');
});
