import { base } from '../../jest.config.mjs';

const { testTimeout, ...eachProject } = { ...base, rootDir: `${import.meta.dirname}/../..` };

const REDIS_7 = { version: '^redis_version:7' };
const KINDS = {
  'Redis 7': { ...REDIS_7, topology: 'single' },
  'Redis 8': { version: '^redis_version:8', topology: 'single', server: 'TEST_REDIS8_SERVER' },
  Valkey: { version: '^valkey_version:', topology: 'single', server: 'TEST_VALKEY_SERVER' },
  Sentinel: { ...REDIS_7, topology: 'sentinel' },
  Cluster: { version: '^redis_mode:cluster', topology: 'cluster' },
  'TLS and ACL': { ...REDIS_7, topology: 'tls' },
};

export default {
  testTimeout,
  projects: [
    {
      ...eachProject,
      displayName: 'Connection',
      testMatch: ['<rootDir>/test/redis/{connections,acl}.spec.ts'],
    },
    ...Object.entries(KINDS).map(([displayName, redisUnderTest]) => ({
      ...eachProject,
      displayName,
      globals: { redisUnderTest },
      setupFiles: ['<rootDir>/test/redis/choose-redis.ts'],
      testMatch: ['<rootDir>/test/redis/main-job.spec.ts', '<rootDir>/apps/*/src/outbound/**/*.spec.ts'],
    })),
  ],
};
