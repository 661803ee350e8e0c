import type { CanActivate, ExecutionContext } from '@nestjs/common';
import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants.js';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum.js';
import type { FastifyRequest } from 'fastify';
import { ROUTE_ACCESS } from '../access/route-access.js';
import { unknownField } from './request.pipe.js';

/** Refuses a query on a route that takes none, so that a misplaced `?dryRun=true` is never ignored. */
export class NoQueryGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    const [field] = Object.keys(context.switchToHttp().getRequest<FastifyRequest>().query ?? {});
    const handler = context.getHandler();
    if (field === undefined || Reflect.getMetadata(ROUTE_ACCESS, handler) === 'public') return true;
    const parameters = (Reflect.getMetadata(ROUTE_ARGS_METADATA, context.getClass(), handler.name) ??
      {}) as object;
    if (Object.keys(parameters).some((key) => key.startsWith(`${RouteParamtypes.QUERY}:`))) return true;
    throw unknownField(field, []);
  }
}
