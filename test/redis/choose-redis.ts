const { topology, server } = globalThis.redisUnderTest;

process.env.TEST_REDIS_TOPOLOGY = topology;
if (server) {
  if (!process.env[server])
    throw new Error(`Set ${server} to that server's program, or run: source .ci/install`);
  process.env.TEST_REDIS_SERVER = process.env[server];
  delete process.env.TEST_REDIS_IMAGE;
}
