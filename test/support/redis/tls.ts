import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, scratchFolder } from '../processes.js';
import { ACL_FILE, enableUsers, EVERY_SERVICE } from './acl.js';
import { plainClient, startServer, topology } from './server.js';

const PASSWORD = 'redis-password';

/**
 * A server that speaks only TLS, under a private authority, and wants a client certificate and a password.
 * Services get the shipped least-privilege users; `client` may do anything.
 */
export async function startTlsRedis() {
  const { ca, cert, key } = issueCertificate();
  const [port, aclFile] = [await freePort(), join(scratchFolder(), 'users.acl')];
  // A copy, which can keep the passwords through a restart.
  copyFileSync(ACL_FILE, aclFile);
  const server = await startServer([
    ...['--port', 0, '--tls-port', port, '--save', '', '--aclfile', aclFile],
    ...['--tls-ca-cert-file', ca, '--tls-cert-file', cert, '--tls-key-file', key],
  ]);
  const tls = { ca: readFileSync(ca), cert: readFileSync(cert), key: readFileSync(key) };
  const admin = plainClient({ host: 'localhost', port, tls });
  await enableUsers(admin, PASSWORD);
  await admin.acl('SETUSER', 'default', `>${PASSWORD}`);
  await admin.acl('SAVE');
  const client = plainClient({ host: 'localhost', port, password: PASSWORD, tls });
  const env = {
    REDIS_URL: `rediss://localhost:${port}`,
    REDIS_USERNAME: EVERY_SERVICE,
    REDIS_PASSWORD: PASSWORD,
    REDIS_CA_FILE: ca,
    REDIS_CERT_FILE: cert,
    REDIS_KEY_FILE: key,
  };
  return { ...server, ...topology(env, client), port };
}

/** One certificate for `localhost`, which serves the server and its clients alike. */
export function issueCertificate() {
  const cwd = scratchFolder();
  const issue = (options) => {
    const args = `req -x509 -nodes -days 1 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 ${options}`;
    execFileSync('openssl', args.split(' '), { cwd, stdio: 'pipe' });
  };
  issue('-subj /CN=test-authority -keyout ca.key -out ca.crt');
  issue(
    '-subj /CN=localhost -addext subjectAltName=DNS:localhost -CA ca.crt -CAkey ca.key -keyout tls.key -out tls.crt',
  );
  return { ca: join(cwd, 'ca.crt'), cert: join(cwd, 'tls.crt'), key: join(cwd, 'tls.key') };
}
