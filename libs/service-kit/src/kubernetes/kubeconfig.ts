import { existsSync } from 'node:fs';
import { delimiter } from 'node:path';
import { messageOf, type DiscoverySettings } from '@bls/domain';
import type { KubeConfig } from '@kubernetes/client-node';
import { attempt } from 'es-toolkit';

/** Without a kubeconfig, it gives the service account of the pod that it runs in. */
export async function loadKubeconfig({ kubeconfig, context }: DiscoverySettings): Promise<KubeConfig> {
  // The client is large, so only a service that reads the cluster loads it.
  const { KubeConfig } = await import('@kubernetes/client-node');
  const config = new KubeConfig();
  if (kubeconfig === undefined) {
    if (!process.env.KUBERNETES_SERVICE_HOST)
      throw new Error('The console does not run in a pod, and kubernetes.kubeconfig is not set.');
    config.loadFromCluster();
    return config;
  }

  const paths = kubeconfig.split(delimiter).filter((path) => existsSync(path));
  if (paths.length === 0) throw new Error(`The kubeconfig ${kubeconfig} does not exist.`);
  const files = paths.map((path) => {
    const file = new KubeConfig();
    const [fault] = attempt(() => file.loadFromFile(path));
    // The further lines quote the file, which holds credentials.
    if (fault) throw new Error(`The kubeconfig ${path} cannot be read: ${messageOf(fault).split('\n')[0]}`);
    return file;
  });
  // As in kubectl, the first file that gives a name wins.
  const currentContext = context ?? files.find((file) => file.currentContext)?.currentContext;
  config.loadFromOptions({
    clusters: files.flatMap(({ clusters }) => clusters),
    contexts: files.flatMap(({ contexts }) => contexts),
    users: files.flatMap(({ users }) => users),
    currentContext,
  });
  if (config.getCurrentCluster()) return config;
  const wanted = currentContext ? `context named ${currentContext}` : 'current context';
  const known = config.contexts.map(({ name }) => name).join(', ') || 'none';
  throw new Error(`The kubeconfig ${kubeconfig} has no ${wanted} with a cluster. Its contexts: ${known}.`);
}
