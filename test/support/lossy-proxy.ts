import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onCleanUp } from './processes.js';

/** Stands between a client and a server of the test's own, and mishandles one request that holds a marker. */
export async function lossyProxy(serverPort) {
  let plan;
  const sockets = new Set();
  const proxy = createServer((client) => {
    const server = connect(serverPort, '127.0.0.1');
    for (const socket of [client, server]) sockets.add(socket.on('error', () => {}));
    server.pipe(client);
    client.on('data', (bytes) => {
      if (!plan || !bytes.includes(plan.marker)) return server.write(bytes);
      const { mishandle } = plan;
      plan = undefined;
      server.unpipe(client).resume();
      mishandle({ client, deliver: () => (server.write(bytes), once(server, 'data')) });
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onCleanUp(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });

  const when = (marker, mishandle) =>
    new Promise((done) => (plan = { marker, mishandle: async (parts) => done(await mishandle(parts)) }));
  return {
    port: proxy.address().port,
    // Each waits for `first`, if given, before it breaks the connection.

    /** The server acts on the request; the client's connection breaks before the reply. */
    loseReplyTo: (marker, first) =>
      when(marker, ({ client, deliver }) =>
        deliver()
          .then(first)
          .then(() => client.destroy()),
      ),
    /** The client's connection breaks. Resolves to the function that lets the request arrive after all. */
    holdBack: (marker, first) =>
      when(
        marker,
        async ({ client, deliver }) => (client.pause(), await first?.(), client.destroy(), deliver),
      ),
  };
}
