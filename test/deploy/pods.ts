import { chmodSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { newAddress } from '../support/deployment/gateway.js';
import { scratchFolder } from '../support/index.js';
import { runContainer } from './container.js';

/** Does a kubelet's work for one pod of each of the console's services. `others` are more Services' addresses. */
export async function startPods(kubernetes, others = {}) {
  const root = scratchFolder();
  chmodSync(root, 0o755);
  const pods = (await kubernetes.list('deployments'))
    .filter(({ metadata }) => !metadata.name.endsWith('-gateway'))
    .map(({ spec: { template } }) => ({
      ...template,
      address: newAddress(),
    }));
  const selectedBy = ({ spec: { selector } }) =>
    pods.filter(({ metadata }) =>
      Object.entries(selector).every(([key, value]) => metadata.labels[key] === value),
    );
  const services = await kubernetes.list('services');
  const hosts = Object.fromEntries(
    services.map((service) => [
      service.metadata.name,
      selectedBy(service)[0]?.address ?? others[service.metadata.name],
    ]),
  );

  const readStored = async () => {
    const stored = await kubernetes.list('secrets,configmaps');
    return (kind, name) => {
      const { data } = stored.find((item) => item.kind === kind && item.metadata.name === name);
      const decode = (value) => (kind === 'Secret' ? Buffer.from(value, 'base64').toString() : value);
      return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, decode(value)]));
    };
  };
  const syncVolumes = async () => {
    const dataOf = await readStored();
    for (const { spec } of pods) {
      for (const { name, mountPath } of spec.containers[0].volumeMounts) {
        const { configMap, secret } = spec.volumes.find((volume) => volume.name === name);
        const files = configMap ? dataOf('ConfigMap', configMap.name) : dataOf('Secret', secret.secretName);
        for (const [file, content] of Object.entries(files)) {
          mkdirSync(dirname(join(root, mountPath, file)), { recursive: true });
          writeFileSync(join(root, mountPath, file), content);
          // A service waits ten seconds before it starts with a fresh file.
          utimesSync(join(root, mountPath, file), 0, 0);
        }
      }
    }
  };
  await syncVolumes();

  const dataOf = await readStored();
  const settingOf = ({ name, value = '', valueFrom }) => {
    const reference = valueFrom?.secretKeyRef;
    if (reference) return [name, dataOf('Secret', reference.name)[reference.key]];
    return [name, value.startsWith('/') ? join(root, value) : value];
  };
  const started = pods.map(async ({ address, spec: { containers } }) => {
    const [{ name, args, env, startupProbe, livenessProbe, readinessProbe }] = containers;
    const startAgain = async () => {
      const container = runContainer({ address, hosts, args, env: Object.fromEntries(env.map(settingOf)) });
      for (const probe of [startupProbe, livenessProbe, readinessProbe])
        await container.answers(probe.httpGet.path);
      return { ...container, startAgain };
    };
    return [name, await startAgain()];
  });
  return { byName: Object.fromEntries(await Promise.all(started)), hosts, syncVolumes };
}
