import { matchesWildcard, type Identity, type Permission } from '@bls/protocol';
import { createContext, use } from 'react';
import { storedValue } from '../preferences/stored-value.js';

/** Kept for the browser and not for the tab, so that a pasted link opens signed in. */
export const token = storedValue('token');

export const IdentityContext = createContext({} as Identity);

export function useIdentity(): Identity {
  return use(IdentityContext);
}

/** Whether the viewer holds a permission for a project, or for any. It only hides controls: the services decide. */
export function useMay(): (permission: Permission, projectName?: string) => boolean {
  const { permissions } = useIdentity();
  return (permission, projectName) =>
    (permissions[permission] ?? []).some(
      (pattern) => projectName === undefined || matchesWildcard(pattern, projectName),
    );
}

/** The project patterns to which a permission is limited, as text; null when it covers every project. */
export function useScope(permission: Permission): string | null {
  const patterns = useIdentity().permissions[permission] ?? [];
  return patterns.includes('*') ? null : patterns.join(', ');
}
