import { messageOf, Refusal, type Millis } from '@bls/domain';
import type { Problem, Project, ProjectList, RemovedProjects, ServiceName } from '@bls/protocol';
import { Agent } from 'undici';
import { currentRequestId, REQUEST_ID_HEADER } from './request-context.js';

export const SERVICE_URL_SETTINGS = {
  registry: 'REGISTRY_URL',
  logs: 'LOGS_URL',
  commander: 'COMMANDER_URL',
} as const;
const MAX_ANSWER_BYTES = 32 * 1024 * 1024;
const LONG_CALL = 10_000;

export interface ServiceCall {
  query?: Record<string, string | number | boolean | string[] | undefined>;
  /** The default is just above Redis's timeout, so the other service's own reason comes through. */
  timeout?: Millis;
}

/** Reads from another service over HTTP, with `SERVICE_TOKEN` and the id of the current request. */
export class ServiceClient {
  private readonly agent = new Agent({ maxResponseSize: MAX_ANSWER_BYTES });

  constructor(
    private readonly urlOf: (service: ServiceName) => string | undefined,
    private readonly token: string | undefined,
    private readonly defaultTimeout: Millis,
  ) {}

  /** The body of a 200. Anything else is an `unavailable` refusal that says why. */
  async get<T>(service: ServiceName, path: string, call: ServiceCall = {}): Promise<T> {
    const { status, body } = await this.ask<T | Problem>(service, path, call);
    if (status === 200) return body as T;
    const reason = status === 401 ? 'it does not accept our SERVICE_TOKEN' : (body as Problem).detail;
    throw unavailable(service, `answered ${status}: ${reason}`);
  }

  /** Any answer that is JSON, with its status. */
  async ask<T>(
    service: ServiceName,
    path: string,
    call: ServiceCall = {},
  ): Promise<{ status: number; body: T }> {
    const base = this.urlOf(service);
    if (base === undefined)
      throw unavailable(service, `has no address here: set ${SERVICE_URL_SETTINGS[service]}.`);
    const url = new URL(base.replace(/\/+$/, '') + path);
    for (const [name, values] of Object.entries(call.query ?? {})) {
      for (const value of [values ?? []].flat()) url.searchParams.append(name, String(value));
    }

    try {
      const response = await this.agent.request({
        origin: url.origin,
        path: url.pathname + url.search,
        method: 'GET',
        headers: {
          authorization: this.token && `Bearer ${this.token}`,
          [REQUEST_ID_HEADER]: currentRequestId(),
        },
        signal: AbortSignal.timeout(call.timeout ?? this.defaultTimeout),
      });
      return { status: response.statusCode, body: (await response.body.json()) as T };
    } catch (error) {
      throw unavailable(
        service,
        `gave no answer at ${url.origin} (${SERVICE_URL_SETTINGS[service]}): ${messageOf(error)}`,
        error,
      );
    }
  }

  close(): Promise<void> {
    return this.agent.destroy();
  }
}

function unavailable(service: ServiceName, what: string, cause?: unknown): Refusal {
  return new Refusal('unavailable', `${service}-unavailable`, `The ${service} service ${what}`, {
    cause,
    retryAfterMs: 1000,
  });
}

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

export async function removedProjects(services: ServiceClient): Promise<RemovedProjects['projects']> {
  return (await services.get<RemovedProjects>('registry', '/api/projects/removed')).projects;
}
