import {
  matchesWildcard,
  PERMISSIONS,
  type Grant,
  type Identity,
  type Permission,
  type Role,
} from '@bls/protocol';
import { Refusal } from '../refusal/index.js';
import { GLOBAL_PERMISSIONS, ROLE_PERMISSIONS, roleIncludes } from './roles.js';

export interface Caller {
  name: string;
  via: 'token' | 'oidc';
  grants: Grant[];
  /** With single sign-on, these identify the person. `name` does not: it changes with their email. */
  signOn?: { issuer: string; subject: string };
}

/** The project patterns over which a caller holds a permission; empty when it is not held at all. */
export function scopeOf(caller: Caller, permission: Permission): string[] {
  const patterns = caller.grants
    .filter((grant) => ROLE_PERMISSIONS[grant.role].includes(permission))
    .flatMap((grant) => grant.projects);
  if (patterns.includes('*')) return ['*'];
  return GLOBAL_PERMISSIONS.includes(permission) ? [] : [...new Set(patterns)];
}

export function inScope(scope: readonly string[], projectName: string): boolean {
  return scope.some((pattern) => matchesWildcard(pattern, projectName));
}

export function may(caller: Caller, permission: Permission, projectName: string): boolean {
  return inScope(scopeOf(caller, permission), projectName);
}

/** Whether the caller may know of every project, as totals and entries that name no project need. */
export function mayEverywhere(caller: Caller, permission: Permission): boolean {
  return scopeOf(caller, permission).includes('*');
}

/** Whether the caller holds a role for the project that can do all that `role` can. */
export function holdsRole(caller: Caller, role: Role, projectName: string): boolean {
  return caller.grants.some(
    (grant) => inScope(grant.projects, projectName) && roleIncludes(grant.role, role),
  );
}

/** Call this before looking the project up: the refusal then reads the same whether or not it exists. */
export function requireAccess(caller: Caller, permission: Permission, projectName: string): void {
  if (may(caller, permission, projectName)) return;
  const message = `${caller.name} does not hold ${permission} for ${JSON.stringify(projectName)}: ask an admin to widen the grant.`;
  throw new Refusal('forbidden', 'outside-scope', message);
}

/** Lets a service that asks for someone else get only what they may see. It never widens a grant. */
export function narrowedTo(caller: Caller, scope: readonly string[] | undefined): Caller {
  const narrow = (grant: Grant) =>
    scope && grant.projects.includes('*') ? { ...grant, projects: [...scope] } : grant;
  return { ...caller, grants: caller.grants.map(narrow) };
}

export function identityOf(caller: Caller): Identity {
  const { name, via, grants } = caller;
  const held = PERMISSIONS.map((permission) => [permission, scopeOf(caller, permission)] as const);
  return { name, via, grants, permissions: Object.fromEntries(held.filter(([, scope]) => scope.length > 0)) };
}
