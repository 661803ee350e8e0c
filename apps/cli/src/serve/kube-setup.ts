import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { clusterFinding, type ClusterFault, type DiscoverySettings } from '@bls/domain';
import { KubernetesApi, loadKubeconfig } from '@bls/service-kit';

export interface KubeOptions {
  context?: string;
  namespace?: string[];
  allNamespaces?: true;
  selector?: string;
}

/** What `serve --kube` adds to the local setup. */
export interface KubeSetup {
  kubernetes: DiscoverySettings;
  environment: NodeJS.ProcessEnv;
  note: [label: string, text: string];
}

/** Chooses what to watch, as kubectl would. Throws, with the fix, unless pods can be listed and watched there. */
export async function kubeSetup(options: KubeOptions, given: NodeJS.ProcessEnv): Promise<KubeSetup> {
  const kubeconfig = given.KUBECONFIG || join(homedir(), '.kube', 'config');
  const chosen = { kubeconfig, context: options.context, labelSelector: options.selector, logs: true };
  const refused = await firstFault({ ...chosen, namespaces: options.namespace });
  if (refused && refused.kind !== 'forbidden') throw explained(refused);

  const config = await loadKubeconfig(chosen);
  const context = config.getCurrentContext();
  const own = config.getContextObject(context)?.namespace ?? (refused ? 'default' : undefined);
  const namespaces = options.namespace ?? (options.allNamespaces || !own ? undefined : [own]);
  // The context is named, so that a later `kubectl config use-context` does not mix two clusters.
  const kubernetes = { ...chosen, context, namespaces };
  const fault = refused && (await firstFault(kubernetes));
  if (fault) throw explained(fault);

  const cluster = createHash('sha256')
    .update(`${context} ${config.getCurrentCluster()?.server}`)
    .digest('hex');
  return {
    kubernetes,
    environment: {
      ...given,
      DATA_DIR: join(given.DATA_DIR || '.bls', `kube-${cluster.slice(0, 8)}`),
      PROJECT_NAME_FORMAT: given.PROJECT_NAME_FORMAT || '{{namespace}}/{{name}}',
      SAMPLES: 'off',
    },
    note: ['Pods', `context ${context}, ${namespaces ? `in ${namespaces.join(', ')}` : 'all namespaces'}`],
  };
}

async function firstFault(settings: DiscoverySettings): Promise<ClusterFault | null> {
  for (const namespace of settings.namespaces ?? [null]) {
    const api = new KubernetesApi(settings, 1);
    const selection = { resource: 'pods', namespace, labelSelector: settings.labelSelector } as const;
    const page = await api.list(selection);
    if (page.kind !== 'page') return { ...page, ...selection, verb: 'list' };
    const ignore = () => undefined;
    const listener = { opened: () => api.close(), changed: ignore, deleted: ignore, reached: ignore };
    const failure = await api.watch(selection, page.version, listener);
    if (failure) return { ...failure, ...selection, verb: 'watch' };
  }
  return null;
}

function explained(fault: ClusterFault): Error {
  const { cause, fix } = clusterFinding(fault, 'status');
  return new Error(`${fault.kind === 'kubeconfig' ? fault.message : cause.en}\n${fix?.en}`);
}
