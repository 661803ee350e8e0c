import { existsSync } from 'node:fs';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { parseClickHouseUrl } from '../../apps/logs/src/outbound/history/clickhouse-address.js';
import { ClickHouseHistory } from '../../apps/logs/src/outbound/history/clickhouse-history.js';
import { freePort, onCleanUp, scratchFolder, startProcess, waitFor } from '../support/index.js';

export const PASSWORD = 'password-for-tests';
const IMAGE = 'clickhouse/clickhouse-server:26.7';

let databases = 0;

/** A server from the image where a container engine answers, and else the engine in the package chdb. */
export async function startClickHouse() {
  const origin = await (process.env.TEST_REDIS_IMAGE ? startContainer() : startChdb());
  const sql = async (query) => {
    const headers = { authorization: `Basic ${btoa(`default:${PASSWORD}`)}` };
    const response = await fetch(origin, { method: 'POST', body: query, headers });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return text.trim();
  };
  await waitFor(() => sql('SELECT 1'), { timeout: 90_000, every: 200 });
  return { origin, sql, newDatabase: () => `logs_${++databases}` };
}

async function startContainer() {
  const { GenericContainer } = await import('testcontainers');
  const container = await new GenericContainer(IMAGE)
    .withEnvironment({ CLICKHOUSE_PASSWORD: PASSWORD })
    .withExposedPorts(8123)
    .start();
  onCleanUp(() => container.stop());
  return `http://${container.getHost()}:${container.getMappedPort(8123)}`;
}

async function startChdb() {
  const { TEST_CHDB = '' } = process.env;
  if (!existsSync(TEST_CHDB))
    throw new Error(
      'Start a container engine, or run `source .ci/install`, which installs chdb and sets TEST_CHDB.',
    );
  const port = String(await freePort());
  startProcess(process.execPath, [
    'test/history/chdb-server.mjs',
    TEST_CHDB,
    scratchFolder(),
    port,
    PASSWORD,
  ]);
  return `http://127.0.0.1:${port}`;
}

/** The adapter by itself. */
export function openHistory(origin, database, options = {}) {
  const address = { ...parseClickHouseUrl(`${origin}/${database}`), password: PASSWORD };
  const history = new ClickHouseHistory({ address, queryTime: 60_000, queryMemory: 2 ** 31, ...options });
  onCleanUp(() => history.close());
  return history;
}

/** Stands between a service and ClickHouse. Set `intercept` to handle a request otherwise than by `exchange.pass()`. */
export async function startFaultProxy(origin) {
  const proxy = { origin: '', intercept: null };
  const server = createServer(async (incoming, response) => {
    const body = await buffer(incoming).catch(() => null);
    if (!body) return;
    const query = `${new URL(incoming.url, origin).searchParams.get('query') ?? ''} ${body}`.trimStart();
    const send = async () => {
      const outgoing = request(new URL(incoming.url, origin), { method: 'POST', headers: incoming.headers });
      const [answer] = await once(outgoing.end(body), 'response');
      return { status: answer.statusCode, body: await buffer(answer) };
    };
    const reply = ({ status, body: bytes }) => response.writeHead(status).end(bytes);
    const exchange = {
      url: incoming.url,
      query,
      isInsert: /^\s*INSERT/.test(query),
      /** Sends the request to ClickHouse, and leaves the service waiting. */
      send,
      pass: async () => reply(await send()),
      answer: (text) => reply({ status: 200, body: text }),
      cut: () => response.destroy(),
      refuse: (code, type, message) =>
        reply({ status: 500, body: `Code: ${code}. DB::Exception: ${message}. (${type})` }),
      closed: new Promise((resolve) => response.once('close', resolve)),
    };
    await Promise.resolve(proxy.intercept ? proxy.intercept(exchange) : exchange.pass()).catch(exchange.cut);
  });
  // A stalled test would otherwise send a request just as its idle connection is closed.
  server.keepAliveTimeout = 0;
  await once(server.listen(await freePort(), '127.0.0.1'), 'listening');
  onCleanUp(() => server.close().closeAllConnections());
  proxy.origin = `http://127.0.0.1:${server.address().port}`;
  return proxy;
}
