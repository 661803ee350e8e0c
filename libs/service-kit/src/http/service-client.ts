import { messageOf, Refusal, type Millis } from '@bls/domain';
import type { Problem, Project, ProjectList, RemovedProjects, ServiceName } from '@bls/protocol';
import { Agent, request } from 'undici';
import { currentRequestId, REQUEST_ID_HEADER } from './request-context.js';

export const SERVICE_URL_SETTINGS = {
  registry: 'REGISTRY_URL',
  logs: 'LOGS_URL',
  commander: 'COMMANDER_URL',
} as const;
const MAX_ANSWER_BYTES = 32 * 1024 * 1024;
const LONG_CALL = 10_000;

export type QueryValues = Record<string, string | number | boolean | string[] | undefined>;

export interface ServiceCall {
  query?: QueryValues;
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
  async ask<T>(service: ServiceName, path: string, { query = {}, timeout }: ServiceCall = {}) {
    const [base, setting] = [this.urlOf(service), SERVICE_URL_SETTINGS[service]];
    if (base === undefined) throw unavailable(service, `has no address here: set ${setting}.`);
    try {
      const response = await request(withQuery(base.replace(/\/+$/, '') + path, query), {
        dispatcher: this.agent,
        headers: {
          authorization: this.token && `Bearer ${this.token}`,
          [REQUEST_ID_HEADER]: currentRequestId(),
        },
        signal: AbortSignal.timeout(timeout ?? this.defaultTimeout),
      });
      return { status: response.statusCode, body: (await response.body.json()) as T };
    } catch (error) {
      const what = `gave no answer at ${new URL(base).origin} (${setting}): ${messageOf(error)}`;
      throw unavailable(service, what, error);
    }
  }

  close(): Promise<void> {
    return this.agent.destroy();
  }
}

export function withQuery(address: string, query: QueryValues): URL {
  const url = new URL(address);
  for (const [name, values] of Object.entries(query))
    for (const value of [values ?? []].flat()) url.searchParams.append(name, String(value));
  return url;
}

function unavailable(service: ServiceName, what: string, cause?: unknown): Refusal {
  const message = `The ${service} service ${what}`;
  return new Refusal('unavailable', `${service}-unavailable`, message, { cause, retryAfterMs: 1000 });
}

/** Asks the registry for every project, or for the one with this name. */
export async function registeredProjects(services: ServiceClient, name?: string): Promise<Project[]> {
  const timeout = name === undefined ? LONG_CALL : undefined;
  const projects: Project[] = [];
  let cursor: string | undefined;
  do {
    const call = { query: { name, cursor }, timeout };
    const page = await services.get<ProjectList>('registry', '/api/projects', call);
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
