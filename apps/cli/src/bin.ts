#!/usr/bin/env node
import { messageOf } from '@bls/domain';
import { Command } from 'commander';
import { serveCommand } from './serve/serve.command.js';
import { tokenCommand } from './token/token.command.js';

const program = new Command('bls-console')
  .description('See who is online, read logs and send commands')
  .addCommand(serveCommand())
  .addCommand(tokenCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
