import { ROLE_PERMISSIONS, type Caller } from '@bls/domain';
import { ROLES, type Permission } from '@bls/protocol';
import { applyDecorators, createParamDecorator, SetMetadata } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { Session } from './oidc-verifier.js';

export const ROUTE_ACCESS = 'bls:route-access';

export type RouteAccess = Permission | 'signed-in' | 'public';

/** Allows callers who hold the permission for some project. The route still checks the project it touches. */
export const Allow = (access: Permission | 'signed-in') =>
  applyDecorators(SetMetadata(ROUTE_ACCESS, access), ApiOperation({ description: whoMayCall(access) }));

export const Public = () =>
  applyDecorators(
    SetMetadata(ROUTE_ACCESS, 'public'),
    ApiOperation({ description: 'Needs no token.', security: [] }),
  );

function whoMayCall(access: Permission | 'signed-in'): string {
  if (access === 'signed-in') return 'Needs any token.';
  return `Needs \`${access}\`: ${ROLES.filter((role) => ROLE_PERMISSIONS[role].includes(access)).join(', ')}.`;
}

export const sessions = new WeakMap<FastifyRequest, Session>();

export function sessionOf(request: FastifyRequest): Session {
  const session = sessions.get(request);
  if (!session) throw new Error(`${request.routeOptions.url} is public, so it has no caller`);
  return session;
}

export const CurrentCaller = createParamDecorator(
  (_data, context): Caller => sessionOf(context.switchToHttp().getRequest()).caller,
);
