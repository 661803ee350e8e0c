import { installedRedis, unpackedRedis } from '../../apps/cli/src/private-redis/redis-program';

/** Decides once where Redis comes from; workers inherit the choice through the environment. */
export default async function chooseRedis() {
  if (process.env.TEST_REDIS_SERVER) return;
  if (await containerEngineAnswers()) process.env.TEST_REDIS_IMAGE ??= 'redis:7';
  // Tests that freeze or restart Redis need a process even where there is an engine.
  try {
    const { command, environment } = (await installedRedis()) ?? (await unpackedRedis());
    process.env.TEST_REDIS_SERVER = command;
    if (environment.LD_LIBRARY_PATH) process.env.LD_LIBRARY_PATH = environment.LD_LIBRARY_PATH;
  } catch (error) {
    if (!process.env.TEST_REDIS_IMAGE) throw error;
  }
}

async function containerEngineAnswers() {
  const { getContainerRuntimeClient } = await import('testcontainers');
  return getContainerRuntimeClient().then(
    () => true,
    () => false,
  );
}
