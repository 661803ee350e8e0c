import type { Command } from 'commander';
import { clientCommand, type ClientOptions } from '../client/client-command.js';
import { ConsoleClient } from '../client/console-client.js';

export function mcpCommand(): Command {
  return clientCommand('mcp', 'give an AI assistant read-only tools, as an MCP server on stdio').action(
    async (options: ClientOptions, command: Command) => {
      // No other command should wait for the SDK to load.
      const { serveTools } = await import('./tools.js');
      serveTools(new ConsoleClient(options), command.parent?.version() ?? '');
    },
  );
}
