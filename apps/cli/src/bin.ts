#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { messageOf } from '@bls/domain';
import { Command, CommanderError, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { aclCommand } from './acl/acl.command.js';
import { ConsoleError } from './client/index.js';
import { commandsCommand } from './commands/commands.command.js';
import { sendCommand } from './commands/send.command.js';
import { configCommand } from './config/config.command.js';
import { differencesCommand } from './differences/differences.command.js';
import { doctorCommand } from './doctor/doctor.command.js';
import { errorsCommand } from './errors/errors.command.js';
import { logsCommand } from './logs/logs.command.js';
import { mcpCommand } from './mcp/mcp.command.js';
import { migrateCommand } from './migrate/migrate.command.js';
import { deployCommand } from './projects/deploy.command.js';
import { projectsCommand } from './projects/projects.command.js';
import { eraseCommand, purgeCommand, purgesCommand } from './purge/purge.command.js';
import { recordsCommand } from './records/records.command.js';
import { restoreListsCommand } from './serve/restore-lists.command.js';
import { serveCommand } from './serve/serve.command.js';
import { statsCommand } from './stats/stats.command.js';
import { EXIT, exitCodeOfStatus, exitWhenPipeCloses, remark } from './terminal/index.js';
import { timelineCommand } from './timeline/timeline.command.js';
import { tokenCommand } from './token/token.command.js';

/** As seen from the built file, in `dist`. */
const MANIFEST = new URL('../../../../package.json', import.meta.url);

const program = new Command('bls-console')
  .description('See who is online, read logs and send commands')
  .version((JSON.parse(readFileSync(MANIFEST, 'utf8')) as { version: string }).version)
  .commandsGroup('Use a console:')
  .addCommand(projectsCommand)
  .addCommand(logsCommand)
  .addCommand(statsCommand)
  .addCommand(errorsCommand)
  .addCommand(differencesCommand)
  .addCommand(timelineCommand)
  .addCommand(deployCommand)
  .addCommand(recordsCommand)
  .addCommand(purgeCommand)
  .addCommand(eraseCommand)
  .addCommand(purgesCommand)
  .addCommand(sendCommand)
  .addCommand(commandsCommand)
  .addCommand(migrateCommand)
  .addCommand(doctorCommand)
  .addCommand(mcpCommand)
  .commandsGroup('Run one:')
  .addCommand(serveCommand)
  .addCommand(configCommand)
  .addCommand(tokenCommand)
  .addCommand(aclCommand)
  .addCommand(restoreListsCommand);

function throwInsteadOfExiting(command: CommandUnknownOpts): void {
  command.exitOverride().commands.forEach(throwInsteadOfExiting);
}

throwInsteadOfExiting(program);
exitWhenPipeCloses();
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? EXIT.ok : EXIT.usage);
  remark(messageOf(error));
  process.exit(error instanceof ConsoleError ? exitCodeOfStatus(error.status) : EXIT.failed);
}
