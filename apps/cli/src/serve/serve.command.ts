import { SERVICE_NAMES } from '@bls/protocol';
import { Argument, Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { listed } from '../client/index.js';

const ofKube = <Flags extends string>(flags: Flags, description: string) =>
  new Option(flags, description).implies({ kube: true });

export const serveCommand = new Command('serve')
  .description('run one service, or all three on one port; settings come from the environment')
  .addArgument(new Argument('[service]').choices([...SERVICE_NAMES, 'all']).default('all'))
  .option('--kube', "show the workloads and logs of kubectl's current context, on a private Redis")
  .addOption(ofKube('--context <name>', 'another context of the kubeconfig'))
  .addOption(
    ofKube('-n, --namespace <name>', "may repeat (default: the context's, else all)").argParser(namespaces),
  )
  .addOption(ofKube('-A, --all-namespaces', 'every namespace').conflicts('namespace'))
  .addOption(ofKube('-l, --selector <labels>', 'only these pods, such as team=shop'))
  .action(async (service, options, command) => {
    if (options.kube && service !== 'all')
      command.error('error: --kube runs all three services, so name none');
    // Loaded here, so that the other commands do not pay for starting Nest.
    const { runServices } = await import('./run-services.js');
    await runServices(service, options.kube && options);
  });

function namespaces(written: string, earlier: string[] = []): string[] {
  const names = listed(written.toLowerCase());
  if (names.every((name) => /^[a-z\d-]+$/.test(name))) return [...earlier, ...names];
  throw new InvalidArgumentError('A namespace has letters, digits and -.');
}
