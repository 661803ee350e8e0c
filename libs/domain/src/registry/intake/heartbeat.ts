import { because, type Explained, type Heartbeat } from '@bls/protocol';
import { attempt } from 'es-toolkit';
import { isObject, nestsTooDeep, projectNameFault } from '../../text/index.js';
import { parseInstant } from '../../time/index.js';

const MAX_LENGTHS = { apiBaseUrl: 500, instanceId: 200, version: 100 } as const;
const MAX_METADATA_LENGTH = 1024;
const MAX_HEARTBEAT_LENGTH = 16 * 1024;
/** An address is shown to every viewer and kept in the audit trail, so its `user:password@` is dropped. */
const LOGIN = /(?<=^https?:\/\/)[^/\\?#]*@/i;

export type ValidHeartbeat = Heartbeat & {
  apiBaseUrl: string | null;
  /** Set by our own route. Such a producer cannot beat while the registry is down. */
  overHttp?: true;
};

export type HeartbeatReading =
  | { ok: true; heartbeat: ValidHeartbeat }
  | ({ ok: false; field?: keyof Heartbeat; projectName?: string } & Explained);

/** Reads one entry of the heartbeat list. */
export function parseHeartbeat(entry: string): HeartbeatReading {
  if (entry.length > MAX_HEARTBEAT_LENGTH) {
    return { ok: false, ...because('too-long', MAX_HEARTBEAT_LENGTH) };
  }
  // Trimming takes a byte order mark too.
  const [fault, value] = attempt((): unknown => JSON.parse(entry.trim()));
  return fault ? { ok: false, ...because('not-json') } : readHeartbeat(value);
}

/** Reads generously: unknown fields are ignored, and a bad `version` or `metadata` costs only itself. */
export function readHeartbeat(value: unknown): HeartbeatReading {
  if (!isObject(value)) return { ok: false, ...because('not-an-object') };

  const projectName = textOf(value.projectName);
  if (projectName === undefined) return faulty('projectName', missingOr('not-text', 'projectName', value));
  if (projectName.includes('\uFFFD')) return faulty('projectName', because('not-utf8', 'projectName'));
  const nameFault = projectNameFault(projectName);
  if (nameFault) return faulty('projectName', because('invalid-name', nameFault));

  const lastActiveAt = parseInstant(value.lastActiveAt);
  if (lastActiveAt === null)
    return faulty('lastActiveAt', missingOr('not-a-time', 'lastActiveAt', value), projectName);

  const heartbeat: ValidHeartbeat = { projectName, apiBaseUrl: null, lastActiveAt };
  for (const field of ['apiBaseUrl', 'instanceId'] as const) {
    if (value[field] == null) continue;
    const text = textOf(value[field])?.trim();
    if (text === undefined || text.length > MAX_LENGTHS[field]) {
      return faulty(field, because('not-short-text', field, MAX_LENGTHS[field]), projectName);
    }
    if (text !== '') heartbeat[field] = text.replace(LOGIN, '');
  }
  const version = textOf(value.version);
  if (version) heartbeat.version = version.slice(0, MAX_LENGTHS.version);
  if (isObject(value.metadata)) heartbeat.metadata = bounded(value.metadata);
  if (value.stopping === 1 || value.stopping === true || /^true$/i.test(textOf(value.stopping) ?? ''))
    heartbeat.stopping = true;
  if (value.overHttp === true) heartbeat.overHttp = true;
  return { ok: true, heartbeat };
}

export function withoutTrailingSlash(url: string): string {
  return url.endsWith('/') ? url.replace(/(?<!\/)\/+$/, '') : url;
}

/** The same for every spelling of one URL. */
export function instanceIdOf({ instanceId, apiBaseUrl }: ValidHeartbeat): string {
  if (instanceId !== undefined || apiBaseUrl === null) return instanceId ?? 'default';
  return withoutTrailingSlash(apiBaseUrl).replace(/^https?:\/\/[^/]*/i, (origin) =>
    origin.toLowerCase().replace(/^(http:.*):80$|^(https:.*):443$/, '$1$2'),
  );
}

function faulty(field: keyof Heartbeat, fault: Explained, projectName?: string): HeartbeatReading {
  return { ok: false, ...fault, field, projectName };
}

function missingOr(wrong: 'not-text' | 'not-a-time', field: string, fields: Record<string, unknown>) {
  if (fields[field] != null) return because(wrong, field);
  const plain = (name: string) => name.replace(/[-_ ]/g, '').toLowerCase();
  const misspelt = Object.keys(fields).find((name) => name !== field && plain(name) === plain(field));
  return misspelt ? because('misspelt', field, misspelt.slice(0, 40)) : because('missing', field);
}

function bounded(metadata: Record<string, unknown>): Record<string, unknown> {
  // Depth comes first, because serialising a deep value can exhaust the stack.
  if (!nestsTooDeep(metadata, 8) && JSON.stringify(metadata).length <= MAX_METADATA_LENGTH) return metadata;
  return { omitted: `metadata may have ${MAX_METADATA_LENGTH} characters of JSON and 8 levels` };
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}
