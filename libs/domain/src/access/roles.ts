import { PERMISSIONS, type Permission, type Role } from '@bls/protocol';

const VIEWING: Permission[] = ['projects:read', 'logs:read', 'commands:read'];

export const ROLE_PERMISSIONS: Record<Role, readonly Permission[]> = {
  viewer: VIEWING,
  support: ['records:read'],
  operator: [...VIEWING, 'records:read', 'projects:silence', 'commands:send', 'doctor:read'],
  admin: PERMISSIONS,
  producer: ['heartbeats:write', 'deploys:write', 'logs:write', 'records:write'],
  service: ['projects:read', 'logs:read', 'commands:read', 'doctor:read'],
};

/** These act on the installation as a whole, so only a grant over every project (`*`) carries them. */
export const GLOBAL_PERMISSIONS: readonly Permission[] = ['system:manage'];

/** Whether `held` can do all that `wanted` can. */
export function roleIncludes(held: Role, wanted: Role): boolean {
  return ROLE_PERMISSIONS[wanted].every((permission) => ROLE_PERMISSIONS[held].includes(permission));
}
