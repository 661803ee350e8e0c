import type { BenchCluster } from './cluster.js';

const PODS = '/api/v1/namespaces/shop/pods';
export const PODS_A_PROJECT = 5;
const WRITERS = 16;

export const projectOf = (index: number) => `service-${Math.floor(index / PODS_A_PROJECT)}`;
export const nameOf = (index: number) => `${projectOf(index)}-7d9c5b6f4-${index}`;

export async function createPods(cluster: BenchCluster, pods: number): Promise<void> {
  await cluster.send('POST', '/api/v1/namespaces', { metadata: { name: 'shop' } });
  let next = 0;
  const write = async () => {
    for (let index; (index = next++) < pods;) {
      const container = {
        name: 'main',
        image: `example.com/shop/${projectOf(index)}:1.4.2`,
        ports: [{ name: 'http', containerPort: 8080 }],
        env: Array.from({ length: 10 }, (_, number) => ({
          name: `SETTING_${number}`,
          value: `value of setting ${number}`,
        })),
        readinessProbe: { httpGet: { path: '/ready', port: 'http' } },
        resources: { requests: { cpu: '100m', memory: '128Mi' } },
      };
      const labels = {
        'app.kubernetes.io/name': projectOf(index),
        'pod-template-hash': '7d9c5b6f4',
        team: 'shop',
      };
      if (index % PODS_A_PROJECT === 0) {
        const template = { metadata: { labels }, spec: { containers: [container] } };
        await cluster.send('POST', '/apis/apps/v1/namespaces/shop/deployments', {
          metadata: { name: projectOf(index) },
          spec: {
            replicas: Math.min(PODS_A_PROJECT, pods - index),
            selector: { matchLabels: labels },
            template,
          },
        });
      }
      const owner = {
        apiVersion: 'apps/v1',
        kind: 'ReplicaSet',
        name: `${projectOf(index)}-7d9c5b6f4`,
        uid: projectOf(index),
      };
      await cluster.send('POST', PODS, {
        metadata: { name: nameOf(index), labels, ownerReferences: [owner] },
        spec: { containers: [container] },
      });
      await setReady(cluster, index, true);
    }
  };
  await Promise.all(Array.from({ length: WRITERS }, write));
}

export function setReady(cluster: BenchCluster, index: number, ready: boolean): Promise<void> {
  const conditions = [{ type: 'Ready', status: ready ? 'True' : 'False' }];
  const status = { phase: 'Running', podIP: `10.1.${index >> 8}.${index & 255}`, conditions };
  return cluster.send('PATCH', `${PODS}/${nameOf(index)}/status`, { status });
}
