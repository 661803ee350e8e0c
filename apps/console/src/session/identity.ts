import type { Identity, Permission } from '@bls/protocol';
import { createContext, use } from 'react';

export const IdentityContext = createContext<Identity>({
  name: '',
  via: 'token',
  grants: [],
  permissions: {},
});

export function useIdentity(): Identity {
  return use(IdentityContext);
}

/** Whether the viewer holds a permission for a project, or for any. It only hides controls: the services decide. */
export function useMay(): (permission: Permission, projectName?: string) => boolean {
  const { permissions } = useIdentity();
  return (permission, projectName) =>
    (permissions[permission] ?? []).some(
      (pattern) => projectName === undefined || fits(pattern, projectName),
    );
}

function fits(pattern: string, name: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return name === first;
  let position = first.length;
  for (const part of rest) {
    position = name.indexOf(part, position);
    if (position < 0) return false;
    position += part.length;
  }
  return name.startsWith(first) && name.slice(position).endsWith(last) && name.length >= position;
}
