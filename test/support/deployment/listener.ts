import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onCleanUp } from '../processes.js';

/** A command target or a webhook. It keeps each JSON body, and answers when `handle` is done. */
export async function startListener(handle = async (_body) => {}) {
  const received = [];
  const server = createServer(async (request, response) => {
    // A sender that is killed half-way leaves no whole body, and so no command.
    const body = await json(request).catch(() => null);
    if (body === null) return response.end();
    received.push(body);
    await handle(body);
    response.setHeader('content-type', 'application/json').end('{"ok":true}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanUp(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, received };
}
