import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@bls/domain';
import { onOff, readSettings } from '@bls/service-kit';
import { z } from 'zod';
import { startPrivateRedis } from '../private-redis/private-redis.js';
import { startChild } from '../private-redis/child-process.js';

export const localSettings = {
  DATA_DIR: z.string().prefault('.bls'),
  SAMPLES: onOff.prefault('on'),
};

const RESTART_AFTER = 2000;

const DIST = join(import.meta.dirname, '../../../..');
const SAMPLES_PROGRAM = join(DIST, 'examples/samples/main.js');
const SAMPLES_CONFIG = join(DIST, '../examples/samples/config.yaml');

/** What runs when no `REDIS_URL` is given: a private Redis and the sample projects. */
export interface LocalSetup {
  /** The user's environment over the defaults that suit a private Redis. */
  environment: NodeJS.ProcessEnv;
  adminToken: string;
  notes: [label: string, text: string][];
  stop(): Promise<void>;
}

export async function startLocalSetup(given: NodeJS.ProcessEnv): Promise<LocalSetup> {
  if (process.platform === 'win32')
    throw new Error('The private Redis does not run on Windows. Use WSL (wsl --install), or set REDIS_URL.');
  const { DATA_DIR, SAMPLES } = readSettings(localSettings, given);
  const folder = resolve(DATA_DIR);
  let redis = await startPrivateRedis(folder);
  const defaults = {
    LOG_STORAGE: 'indexed',
    COMMAND_ALLOWED_HOSTS: 'localhost,127.0.0.0/8,::1',
    LOG_LEVEL: 'warn',
    // The same at each start, because the key for masked user ids is made from it.
    SERVICE_TOKEN: createHash('sha256').update(`service ${redis.adminToken}`).digest('hex'),
    CONFIG_FILE: SAMPLES ? SAMPLES_CONFIG : undefined,
  };
  const chosen = Object.fromEntries(Object.entries(given).filter(([, value]) => value?.trim()));

  const samplesEnvironment = { ...given, REDIS_URL: redis.url };
  const samples = SAMPLES ? startChild([process.execPath, SAMPLES_PROGRAM], samplesEnvironment) : undefined;
  let stopping = false;
  void samples?.ended.then((output) => stopping || console.error(`The sample projects stopped:\n${output}`));
  const keepRedisRunning = async () => {
    for (let output = await redis.ended; !stopping; output = await redis.ended) {
      console.error(`The private Redis stopped, and is started again:\n${output}`);
      await sleep(RESTART_AFTER);
      if (stopping) return;
      redis = await startPrivateRedis(folder).catch((error: unknown) => ({
        ...redis,
        ended: Promise.resolve(messageOf(error)),
      }));
    }
  };
  void keepRedisRunning();

  return {
    environment: { ...defaults, ...chosen, REDIS_URL: redis.url, REDIS_MODE: 'single' },
    adminToken: redis.adminToken,
    notes: [
      ['Redis', redis.url],
      ['Data', folder],
    ],
    async stop() {
      stopping = true;
      await samples?.stop();
      await redis.stop();
    },
  };
}
