/** A Ready pod of the project `shop`, as the API server gives it. */
export function pod(
  name,
  {
    namespace = 'shop',
    app = 'shop',
    image = 'shop:1',
    ready = true,
    ip = '10.0.0.1',
    container = {},
    metadata = {},
    spec = {},
    status = {},
  } = {},
) {
  return {
    metadata: { name, namespace, uid: `${namespace}-${name}-${image}`, labels: { app }, ...metadata },
    spec: { containers: [{ name: 'main', image, ports: [{ containerPort: 8080 }] }], ...spec },
    status: {
      phase: 'Running',
      podIP: ip,
      conditions: [{ type: 'Ready', status: ready ? 'True' : 'False' }],
      containerStatuses: [{ name: 'main', image, imageID: '', ready, restartCount: 0, ...container }],
      ...status,
    },
  };
}

/** The status of a container that ran out of memory and waits for its next start. */
export const crashing = (restartCount) => ({
  restartCount,
  state: { waiting: { reason: 'CrashLoopBackOff' } },
  lastState: { terminated: { reason: 'OOMKilled', exitCode: 137 } },
});

/** A workload whose pods are those of `pod`. */
export function workload(
  name,
  {
    kind = 'Deployment',
    namespace = 'shop',
    replicas = 3,
    app = 'shop',
    image = 'shop:1',
    container = {},
    metadata = {},
    spec = {},
    status = {},
  } = {},
) {
  const template = {
    metadata: { labels: { app } },
    spec: { containers: [{ name: 'main', image, ...container }] },
  };
  return {
    apiVersion: 'apps/v1',
    kind,
    metadata: { name, namespace, ...metadata },
    spec: {
      ...(kind !== 'DaemonSet' && { replicas }),
      selector: { matchLabels: { app } },
      template,
      ...spec,
    },
    status,
  };
}
