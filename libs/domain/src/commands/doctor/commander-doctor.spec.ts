import { examineTargets } from './commander-doctor.js';

const project = (...urls) => ({
  projectName: 'shop',
  instances: urls.map((apiBaseUrl) => ({ apiBaseUrl, status: 'online' })),
});
const examine = (urls, fault) =>
  examineTargets([project(...urls)], {
    rulesOf: () => ({ signingSecrets: [], catalog: [] }),
    transport: { probe: async () => fault, checkCredentials() {} },
    timer: { now: () => 0 },
    local: false,
  });

it('gives one finding for all the pods of a project that cannot be reached', async () => {
  const fault = { outcome: 'connection-refused', reason: 'Nothing listens there.' };
  expect(await examine(['http://pod-1', 'http://pod-2'], fault)).toMatchObject([
    {
      check: 'target-unreachable',
      severity: 'error',
      cause: { en: expect.stringContaining('1 more of its targets') },
    },
  ]);
});

it('doubts a localhost URL even when something answers there', async () => {
  expect(await examine(['http://localhost:8080'], null)).toMatchObject([
    { check: 'localhost-url', severity: 'warning' },
  ]);
});
