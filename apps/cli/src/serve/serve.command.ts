import { SERVICE_NAMES, type ServiceName } from '@bls/protocol';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import type { KubeOptions } from './kube-setup.js';

export function serveCommand(): Command {
  const ofKube = (flags: string, description: string) =>
    new Option(flags, description).implies({ kube: true });
  return new Command('serve')
    .description('run one service, or all three on one port; settings come from the environment')
    .addArgument(new Argument('[service]').choices([...SERVICE_NAMES, 'all']).default('all'))
    .option('--kube', "show the workloads and logs of kubectl's current context, on a private Redis")
    .addOption(ofKube('--context <name>', 'another context of the kubeconfig'))
    .addOption(
      ofKube('-n, --namespace <name>', "may repeat (default: the context's, else all)").argParser(namespaces),
    )
    .addOption(ofKube('-A, --all-namespaces', 'every namespace').conflicts('namespace'))
    .addOption(ofKube('-l, --selector <labels>', 'only these pods, such as team=shop'))
    .action(
      async (service: ServiceName | 'all', options: KubeOptions & { kube?: true }, command: Command) => {
        if (options.kube && service !== 'all')
          command.error('error: --kube runs all three services, so name none');
        // Loaded here, so that the other commands do not pay for starting Nest.
        const { runServices } = await import('./run-services.js');
        await runServices(service, options.kube && options);
      },
    );
}

function namespaces(written: string, earlier: string[] = []): string[] {
  const names = written.split(',').map((name) => name.trim().toLowerCase());
  if (names.every((name) => /^[a-z\d-]+$/.test(name))) return [...earlier, ...names];
  throw new InvalidArgumentError('A namespace has letters, digits and -.');
}
