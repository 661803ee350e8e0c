import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { randomInt } from 'node:crypto';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import dnsPacket from 'dns-packet';
import { apiAt } from '../api.js';
import { freePort, onCleanUp, scratchFolder, startProcess } from '../processes.js';
import { waitFor } from '../wait-for.js';

const subnet = `127.${randomInt(1, 255)}.${randomInt(1, 255)}`;
let lastHost = 1;

/** A loopback address of its own, so that every replica listens on port 3000 as it does in a container. */
export function newAddress() {
  return `${subnet}.${++lastHost}`;
}

/**
 * nginx with the shipped config, but for where it listens, looks up names and logs. `addressesOf(name)`
 * answers its look-ups, as Docker or a cluster would.
 */
export async function startGateway(addressesOf) {
  const folder = scratchFolder();
  // Started as root, nginx's workers run as nobody.
  chmodSync(folder, 0o755);
  const port = await freePort();
  const accessLog = join(folder, 'access.log');
  const site = replaced(readFileSync('deploy/gateway/nginx.conf', 'utf8'), {
    'listen 8080': `listen 127.0.0.1:${port}`,
    'resolver 127.0.0.11': `resolver 127.0.0.1:${await startNameServer(addressesOf)}`,
    '/var/log/nginx/access.log': accessLog,
  });
  const scratchPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events { worker_connections 4096; } http { ${scratchPaths.join(' ')}\n${site} }`,
  );
  const nginx = startProcess('nginx', ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf']);
  // SIGKILL would leave its worker behind.
  onCleanUp(() => nginx.stop());

  const api = apiAt(`http://127.0.0.1:${port}`);
  await waitFor(async () => !nginx.running() || (await api.get('/metrics')));
  if (!nginx.running()) throw new Error(`nginx did not start:\n${nginx.output()}`);
  const accessed = () =>
    readFileSync(accessLog, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { ...api, accessed, output: nginx.output };
}

function replaced(text, changes) {
  return Object.entries(changes).reduce((result, [shipped, local]) => {
    if (!result.includes(shipped)) throw new Error(`The gateway's config no longer has "${shipped}".`);
    return result.replace(shipped, local);
  }, text);
}

async function startNameServer(addressesOf) {
  const socket = createSocket('udp4').on('message', (message, { port, address }) => {
    const { id, questions } = dnsPacket.decode(message);
    const { name } = questions[0];
    const answers = addressesOf(name).map((data) => ({ type: 'A', name, ttl: 1, data }));
    socket.send(dnsPacket.encode({ type: 'response', id, questions, answers }), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  onCleanUp(() => socket.close());
  return socket.address().port;
}
