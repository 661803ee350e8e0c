export const ROLES = ['viewer', 'support', 'operator', 'admin', 'producer'] as const;

/** `service` belongs to `SERVICE_TOKEN` alone and cannot be granted in the config file. */
export type Role = (typeof ROLES)[number] | 'service';

export const PERMISSIONS = [
  'projects:read',
  'projects:silence',
  'projects:remove',
  'heartbeats:write',
  'deploys:write',
  'logs:read',
  'logs:write',
  'logs:purge',
  'records:read',
  'records:write',
  'records:erase',
  'commands:read',
  'commands:send',
  'doctor:read',
  'system:manage',
] as const;

export type Permission = (typeof PERMISSIONS)[number];

/** A role over the projects whose names match a pattern, in which `*` stands for any text. */
export interface Grant {
  role: Role;
  projects: string[];
}

/** `GET /api/me`: who is calling and what they may do. */
export interface Identity {
  name: string;
  via: 'token' | 'oidc';
  grants: Grant[];
  /** For each permission held, the project patterns that it covers. */
  permissions: Partial<Record<Permission, string[]>>;
}

/**
 * Whether a replica uses the newest version of the config file. It is the `message` of the health check
 * `configFile`, which is always up. `waiting` means that some changes apply once the file stops changing.
 */
export type ConfigFileState = 'applied' | 'waiting' | 'refused';
