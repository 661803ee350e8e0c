import { once } from 'node:events';
import { createServer } from 'node:http';
import { commandHandler, createProducer } from '@bls/producer';
import { ADMIN_TOKEN } from './api.js';
import { onCleanUp } from './processes.js';
import { waitFor } from './wait-for.js';

/** Replicas of an application that uses the producer library, in this process, and online when it resolves. */
export async function startInstances(
  service,
  projectName,
  count,
  actionsOf,
  options = { allowUnsigned: true },
) {
  for (let number = 1; number <= count; number++) {
    const instanceId = `pod-${number}`;
    const server = createServer(commandHandler(actionsOf(instanceId), options)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const apiBaseUrl = `http://127.0.0.1:${server.address().port}`;
    const reporting = { url: service.url, token: ADMIN_TOKEN, heartbeatMs: 500, timeoutMs: 20_000 };
    const producer = createProducer({
      projectName,
      apiBaseUrl,
      instanceId,
      handleSignals: false,
      ...reporting,
    });
    onCleanUp(() => producer.close().then(() => server.close().closeAllConnections()));
  }
  await waitFor(async () => {
    const { projects } = (await service.get('/api/projects', { name: projectName })).body;
    expect(projects[0].instances).toHaveLength(count);
  });
}
