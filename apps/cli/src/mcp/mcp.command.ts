import { clientCommand, ConsoleClient } from '../client/index.js';

export const mcpCommand = clientCommand(
  'mcp',
  'give an AI assistant read-only tools, as an MCP server on stdio',
);

mcpCommand.action(async (options, command) => {
  // No other command should wait for the SDK to load.
  const { serveTools } = await import('./server.js');
  serveTools(new ConsoleClient(options), command.parent?.version() ?? '');
});
