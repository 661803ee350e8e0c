import { Refusal } from '@bls/domain';
import type { Project, ProjectList } from '@bls/protocol';
import type { ServiceClient } from './service-client.js';

const LONG_CALL = 10_000;

/** Asks the registry for every project, or for the one with this name. */
export async function registeredProjects(services: ServiceClient, name?: string): Promise<Project[]> {
  const timeout = name === undefined ? LONG_CALL : undefined;
  const projects: Project[] = [];
  let cursor: string | undefined;
  do {
    const page = await services.get<ProjectList>('registry', '/api/projects', {
      query: { name, cursor },
      timeout,
    });
    if (page.stale) {
      const message = 'The registry cannot read heartbeats just now, so it is not known who is online.';
      throw new Refusal('unavailable', 'registry-unavailable', message, { retryAfterMs: 1000 });
    }
    projects.push(...page.projects);
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
  return projects;
}
