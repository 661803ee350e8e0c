import { words } from './words.js';
import type { Permission } from '@bls/protocol';
import { useScope } from '../session/identity.js';

/** For an empty view: says when the viewer's role covers only some projects. */
export function ScopeNote({ of }: { of: Permission }) {
  const scope = useScope(of);
  return scope && <p className="breakable">{words.scopeOnly(scope)}</p>;
}
