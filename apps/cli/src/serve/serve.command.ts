import { SERVICE_NAMES, type ServiceName } from '@bls/protocol';
import { Argument, Command } from 'commander';

export function serveCommand(): Command {
  return new Command('serve')
    .description('run one service, or all three on one port; settings come from the environment')
    .addArgument(new Argument('[service]').choices([...SERVICE_NAMES, 'all']).default('all'))
    .action(async (service: ServiceName | 'all') => {
      // Loaded here, so that the other commands do not pay for starting Nest.
      const { runServices } = await import('./run-services.js');
      await runServices(service);
    });
}
