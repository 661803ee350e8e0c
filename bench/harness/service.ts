import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ServiceName } from '@bls/protocol';
import { stringify } from 'yaml';
import { Api } from './api.js';
import { freePort, type Lab, type Program } from './lab.js';
import type { BenchRedis } from './redis.js';

const ADMIN_TOKEN = 'admin-token-for-benchmarks';
const SERVICE_TOKEN = 'service-token-for-benchmarks';

export interface BenchService extends Program {
  /** Signed in as the admin. */
  api: Api;
  token: string;
}

export interface ServiceOptions {
  env?: Record<string, string>;
  /** The content of `CONFIG_FILE`. */
  config?: object;
  /** The `bls-console` to run, in place of this checkout's. */
  cli?: string;
  /** The folder that gets a CPU profile of each thread when the service stops. */
  profiles?: string;
}

/**
 * Runs the built `bls-console serve`. `BENCH_NODE_FLAGS` goes to its Node, as in
 * `BENCH_NODE_FLAGS='--cpu-prof --cpu-prof-dir=profiles'`.
 */
export async function startService(
  lab: Lab,
  name: ServiceName | 'all',
  redis: BenchRedis,
  { env, config, cli = 'dist/apps/cli/src/bin.js', profiles }: ServiceOptions = {},
): Promise<BenchService> {
  const PORT = env?.PORT ?? String(await freePort());
  const CONFIG_FILE = config && join(lab.folder(), 'config.yaml');
  if (CONFIG_FILE) {
    writeFileSync(CONFIG_FILE, stringify(config));
    // A service waits ten seconds before it starts with a fresh file.
    utimesSync(CONFIG_FILE, 0, 0);
  }
  const nodeFlags = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
  if (profiles) nodeFlags.push('--cpu-prof', `--cpu-prof-dir=${profiles}`);
  const program = await lab.start(
    process.execPath,
    [...nodeFlags, cli, 'serve', name],
    { env: { REDIS_URL: redis.url, ADMIN_TOKEN, SERVICE_TOKEN, CONFIG_FILE, ...env, PORT } },
    'SIGTERM',
  );
  const api = new Api(lab, `http://127.0.0.1:${PORT}`, { authorization: `Bearer ${ADMIN_TOKEN}` });
  await program.whenReady(() => api.answers('/health/ready'));
  return { ...program, api, token: ADMIN_TOKEN };
}
