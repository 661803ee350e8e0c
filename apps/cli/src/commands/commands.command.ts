import {
  IDEMPOTENCY_KEY_HEADER,
  SHOWN_PHASES,
  shownPhase,
  type AuditEntry,
  type CommandsPage,
  type CommandsQuery,
} from '@bls/protocol';
import { Command } from '@commander-js/extra-typings';
import {
  clientCommand,
  count,
  moment,
  repeated,
  someOf,
  type ClientOptions,
} from '../client/client-command.js';
import { ConsoleClient } from '../client/console-client.js';
import { paintState } from '../terminal/colour.js';
import { inert } from '../terminal/inert-text.js';
import { localTime } from '../terminal/local-time.js';
import { print, printJson, remark, withProgress } from '../terminal/output.js';
import { table } from '../terminal/table.js';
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
  .option('-p, --project <name>', 'only this project; may repeat', repeated)
  .option('--status <status>', SHOWN_PHASES.join(', '), someOf(SHOWN_PHASES))
  .option('--by <name>', 'only what this person asked for')
  .option('--since <when>', 'a duration ago such as 2h, or a time', moment)
  .option('-n, --limit <entries>', 'the newest entries', count(1, 500), 20);

const show = onOne('show', 'one command with its answers; follows it while it runs')
  .option('--no-wait', 'do not follow it')
  .action(async (commandId, options) => {
    const client = new ConsoleClient(options);
    await followCommand(client, await client.get<AuditEntry>(commandPath(commandId)), options);
  });

export const commandsCommand = new Command('commands')
  .description('list, approve, reject, resume, cancel and retry commands')
  .addCommand(list, { isDefault: true })
  .addCommand(show)
  .addCommand(
    sending('approve', "approve another person's command")
      .requiredOption(
        '--digest <digest>',
        'as "commands show" prints it; it stands for the request that you saw',
      )
      .option(...REASON),
  )
  .addCommand(
    sending('resume', 'take a halted rollout on to its next batch')
      .requiredOption(...REASON)
      .option(
        '--halted-at <time>',
        'as "commands show" prints it; refuses a later halt',
        count(0, Number.MAX_SAFE_INTEGER),
      ),
  )
  .addCommand(
    sending('retry', 'send a command again to the targets that did not succeed')
      .option(...REASON)
      .option('--idempotency-key <key>', 'a repeat with the same key gets the first result'),
  )
  .addCommand(ending('reject', "turn down another person's command that awaits approval"))
  .addCommand(ending('cancel', 'stop a rollout, or a command that awaits approval'));

function onOne(name: string, description: string) {
  return clientCommand(name, description).argument('<commandId>');
}

/** An action after which requests leave. Its name is also that of its route. */
function sending(action: 'approve' | 'resume' | 'retry', description: string) {
  return onOne(action, description)
    .option('--no-wait', 'do not follow a rollout')
    .action(
      async (commandId: string, { reason, digest, haltedAt, idempotencyKey, ...options }: ActionOptions) => {
        const client = new ConsoleClient(options);
        const headers =
          idempotencyKey === undefined ? undefined : { [IDEMPOTENCY_KEY_HEADER]: idempotencyKey };
        const answer = client.post<AuditEntry>(
          commandPath(commandId, action),
          { reason, digest, haltedAt },
          headers,
        );
        await followCommand(client, await withProgress('Sending', answer), options);
      },
    );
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
    const query: CommandsQuery = {
      project,
      status,
      requestedBy,
      from,
      cursor,
      limit: limit - commands.length,
    };
    const page = await client.get<CommandsPage>('/api/commands', query);
    commands.push(...page.commands);
    cursor = page.nextCursor ?? undefined;
  } while (cursor && commands.length < limit);

  if (options.json) return printJson({ commands });
  if (commands.length === 0) return remark('No commands found.');
  const rows = commands.map((entry) => [
    entry.commandId,
    localTime(entry.createdAt),
    inert(entry.requestedBy),
    paintState(shownPhase(entry)),
    subjectOf(entry),
  ]);
  await print(table(['ID', 'TIME', 'BY', 'STATUS', 'COMMAND'], rows));
});
