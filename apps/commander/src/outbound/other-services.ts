import { Refusal, type ErrorCounter, type ProjectDirectory } from '@bls/domain';
import type { LogCounts, Project, ProjectList } from '@bls/protocol';
import type { ServiceCall, ServiceClient } from '@bls/service-kit';

const LONG_CALL = 10_000;

export function registryDirectory(services: ServiceClient): ProjectDirectory {
  const list = async (call: ServiceCall) => {
    const page = await services.get<ProjectList>('registry', '/api/projects', call);
    if (!page.stale) return page;
    const message = 'The registry cannot read heartbeats just now, so it is not known who is online.';
    throw new Refusal('unavailable', 'registry-unavailable', message, { retryAfterMs: 1000 });
  };
  return {
    find: async (name) => (await list({ query: { name } })).projects[0] ?? null,
    async all() {
      const projects: Project[] = [];
      let cursor: string | undefined;
      do {
        const page = await list({ query: { cursor }, timeout: LONG_CALL });
        projects.push(...page.projects);
        cursor = page.nextCursor ?? undefined;
      } while (cursor !== undefined);
      return projects;
    },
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
