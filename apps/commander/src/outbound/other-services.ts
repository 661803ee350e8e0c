import type { ErrorCounter, ProjectDirectory } from '@bls/domain';
import type { LogCounts } from '@bls/protocol';
import { registeredProjects, type ServiceClient } from '@bls/service-kit';

const LONG_CALL = 10_000;

export function registryDirectory(services: ServiceClient): ProjectDirectory {
  return {
    find: async (name) => (await registeredProjects(services, name))[0] ?? null,
    all: () => registeredProjects(services),
  };
}

export function logsErrorCounter(services: ServiceClient): ErrorCounter {
  const iso = (time: number) => new Date(time).toISOString();
  return {
    count: (project, from, to) =>
      services.get<LogCounts>('logs', '/api/logs/counts', {
        query: { project, from: iso(from), to: iso(to) },
        timeout: LONG_CALL,
      }),
  };
}
