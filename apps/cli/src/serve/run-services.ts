import { setFlagsFromString } from 'node:v8';
import { SERVICE_NAMES, type ServiceName } from '@bls/protocol';
import { readSettings, serve, type RunningServer, type Service } from '@bls/service-kit';
import { keptToken } from './kept-token.js';
import { kubeSetup, type KubeOptions } from './kube-setup.js';
import { localSettings, startLocalSetup, type LocalSetup } from './local-setup.js';

const SERVICES: Record<ServiceName, () => Promise<Service>> = {
  registry: async () => (await import('@bls/registry')).registryService,
  logs: async () => (await import('@bls/logs')).logsService,
  commander: async () => (await import('@bls/commander')).commanderService,
};

export async function runServices(choice: ServiceName | 'all', kubeOptions?: KubeOptions): Promise<void> {
  // On a large machine V8 lets garbage grow to three times the live heap, and each search thread has a heap of its own.
  // With less than this, intake spends a quarter of its time on full collections.
  setFlagsFromString('--heap-growing-percent=100');
  // With the default of 920, compiling takes the cores from a new replica's first searches, and later ones gain nothing.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  const kube = kubeOptions && (await kubeSetup(kubeOptions, process.env));
  const stopAsked = new Promise((stop) => process.on('SIGTERM', stop).on('SIGINT', stop).on('SIGHUP', stop));
  const services = await Promise.all(
    (choice === 'all' ? SERVICE_NAMES : [choice]).map((name) => SERVICES[name]()),
  );
  const isLocal = kube !== undefined || (choice === 'all' && !process.env.REDIS_URL?.trim());
  const local = isLocal ? await startLocalSetup(kube?.environment ?? process.env) : undefined;
  if (kube) local?.notes.unshift(kube.note);
  try {
    // With no allowed host, no command can leave.
    const environment = {
      ...(local?.environment ?? process.env),
      ...(kube && { COMMAND_ALLOWED_HOSTS: undefined }),
    };
    const server = await serve({
      services,
      environment,
      tokenWhenUnset: () => local?.adminToken ?? keptToken(readSettings(localSettings, environment).DATA_DIR),
      kubernetes: kube?.kubernetes,
    });
    if (choice === 'all' || server.generatedToken) console.log(welcome(server, choice, local));
    await stopAsked;
    await server.stop();
  } finally {
    await local?.stop();
  }
  process.exit(0);
}

/** A token from the environment is the user's secret, so only a generated one is printed. */
function welcome(
  { url, generatedToken }: RunningServer,
  choice: ServiceName | 'all',
  local?: LocalSetup,
): string {
  const servesPage = choice === 'all' || choice === 'registry';
  const rows: [string, string][] = [
    ['Open', generatedToken && servesPage ? `${url}/#token=${generatedToken}` : url],
    ['Token', generatedToken ?? 'the one you configured'],
    [
      'Try',
      `curl -H "Authorization: Bearer ${generatedToken ?? '$ADMIN_TOKEN'}" ${url}/api/${servesPage ? 'projects' : 'me'}`,
    ],
    ...(local?.notes ?? []),
  ];
  const lines = rows.map(([label, text]) => `  ${label.padEnd(7)}${text}`);
  return ['', 'BLS Project Console is running. Ctrl-C stops it.', '', ...lines, ''].join('\n');
}
