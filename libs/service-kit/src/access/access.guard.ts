import { GLOBAL_PERMISSIONS, Refusal, scopeOf, type Caller } from '@bls/domain';
import type { Permission } from '@bls/protocol';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Authenticator, basicPassword } from './authenticator.js';
import { ROUTE_ACCESS, sessions, type RouteAccess } from './route-access.js';

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(private readonly authenticator: Authenticator) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = Reflect.getMetadata(ROUTE_ACCESS, context.getHandler()) as RouteAccess | undefined;
    if (access === 'public') return true;
    if (access === undefined) {
      const message = 'This route does not declare who may call it, so nobody may.';
      throw new Refusal('forbidden', 'undeclared-route', message);
    }
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const session = await this.authenticator.authenticate(request.headers);
    if (session.caller.via === 'oidc' || basicPassword(request.headers)) refuseCrossSiteForm(request);
    if (access !== 'signed-in') requirePermission(session.caller, access);
    sessions.set(request, session);
    return true;
  }
}

function requirePermission(caller: Caller, permission: Permission): void {
  if (scopeOf(caller, permission).length > 0) return;
  const roles = caller.grants.map(({ role }) => role).join(', ') || 'no role';
  const needed = GLOBAL_PERMISSIONS.includes(permission) ? `${permission} over every project` : permission;
  const message = `This needs ${needed}, which ${caller.name} (${roles}) lacks.`;
  throw new Refusal('forbidden', 'missing-permission', message);
}

/**
 * A browser attaches a sign-on cookie or a Basic login by itself, so another site's form would arrive signed
 * in. Such a form cannot declare JSON without a CORS preflight, which we never grant. Its WebSocket needs none.
 */
function refuseCrossSiteForm({ method, headers }: FastifyRequest): void {
  if (headers.origin === undefined) return;
  const refusal = (advice: string) =>
    new Refusal('forbidden', 'cross-site-request', `From a browser, ${advice}`);
  if (headers.upgrade !== undefined) throw refusal('a WebSocket needs a Bearer token.');
  if (method === 'POST' && !/^application\/(x-nd)?json\b/i.test(headers['content-type'] ?? ''))
    throw refusal('send "Content-Type: application/json".');
}
