import { once } from 'node:events';
import { createServer } from 'node:http';
import { onCleanUp } from './processes.js';
import { waitFor } from './wait-for.js';

/** An HTTP server of the test's own, on loopback, that keeps what it receives. `respond` may be replaced. */
export async function startTarget(
  respond = (response) => response.end('{"ok":true}'),
  create = createServer,
) {
  const target = { received: [], respond };
  const server = create(async (request, response) => {
    // A sender that is killed half-way leaves no whole body, and so no call.
    const chunks = await request.toArray().catch(() => null);
    if (chunks === null) return;
    const text = Buffer.concat(chunks).toString();
    const call = { path: request.url, headers: request.headers, text, body: JSON.parse(text || 'null') };
    target.received.push(call);
    target.respond(response, call);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onCleanUp(stop);
  const { port } = server.address();
  return Object.assign(target, { port, url: `http://127.0.0.1:${port}`, stop });
}

export function heartbeat(projectName, fields) {
  return JSON.stringify({ projectName, apiBaseUrl: null, lastActiveAt: Date.now(), ...fields });
}

/** Beats once for each instance, given as a URL or as fields, and waits until the registry shows them. */
export async function register(redis, registry, projectName, instances) {
  const fieldsOf = (instance) => (typeof instance === 'string' ? { apiBaseUrl: instance } : instance);
  await redis.client.rpush(
    '项目心跳',
    instances.map((instance) => heartbeat(projectName, fieldsOf(instance))),
  );
  await waitFor(async () => {
    const { projects } = (await registry.get('/api/projects', { name: projectName })).body;
    expect(projects[0].instances).toHaveLength(instances.length);
  });
}
