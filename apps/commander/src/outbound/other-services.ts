import type { ErrorCounter, ProjectDirectory } from '@bls/domain';
import {
  iso,
  type LogCounts,
  type NewErrors,
  type ProjectNewErrors,
  type TemplateRemovals,
} from '@bls/protocol';
import { registeredProjects, removedProjects, type ServiceClient } from '@bls/service-kit';

const LONG_CALL = 10_000;

export function registryDirectory(services: ServiceClient): ProjectDirectory {
  return {
    find: async (name) => (await registeredProjects(services, name))[0] ?? null,
    all: () => registeredProjects(services),
    removed: () => removedProjects(services),
  };
}

export function logsErrorCounter(services: ServiceClient): ErrorCounter {
  return {
    count: (project, from, to, after) =>
      services.get<LogCounts>('logs', '/api/logs/counts', {
        query: { project, from: iso(from), to: iso(to), after },
        timeout: LONG_CALL,
      }),
    templateRemovals: async () =>
      (await services.get<TemplateRemovals>('logs', '/api/logs/errors/removals')).removals,
    async newGroups(project, from, after) {
      const { projects } = await services.get<NewErrors>('logs', '/api/logs/errors/new', {
        query: { project, from: iso(from), after },
        timeout: LONG_CALL,
      });
      return projects[0] as ProjectNewErrors;
    },
  };
}
