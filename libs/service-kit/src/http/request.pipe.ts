import { invalidField, isObject, Refusal } from '@bls/domain';
import type { ArgumentMetadata, CanActivate, ExecutionContext, PipeTransform, Type } from '@nestjs/common';
import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants.js';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum.js';
import { plainToInstance, Transform } from 'class-transformer';
import { getMetadataStorage, validateSync, type ValidationError } from 'class-validator';
import type { FastifyRequest } from 'fastify';
import { ROUTE_ACCESS } from '../access/route-access.js';
import { decodeJson } from './body.js';

const WITH_DEFAULTS = { exposeDefaultValues: true };
const STRICT = {
  whitelist: true,
  forbidNonWhitelisted: true,
  forbidUnknownValues: false,
  stopAtFirstError: true,
};

/**
 * Checks `@Query()` and `@Body()` against their request class, strictly: an unknown field is refused.
 * A body declared as `Buffer` is handed over as it came.
 */
export class RequestPipe implements PipeTransform {
  transform(value: unknown, { type, metatype, data }: ArgumentMetadata): unknown {
    if ((type !== 'body' && type !== 'query') || data !== undefined || !metatype) return value;
    if (type === 'query') return validated(metatype, { ...(value as object) });

    const bytes = (value as Buffer | undefined) ?? Buffer.alloc(0);
    if ((metatype as unknown) === Buffer) return bytes;
    const body = bytes.length === 0 ? {} : decodeJson(bytes);
    if (!isObject(body)) throw new Refusal('invalid', 'invalid-request', 'The body must be a JSON object.');
    return validated(metatype, body);
  }
}

function validated(requestClass: Type, fields: object): unknown {
  const request = plainToInstance<object, unknown>(requestClass, transformable(fields), WITH_DEFAULTS);
  const [fault] = validateSync(request, STRICT);
  if (fault) throw refusalFor(fault, '');
  return request;
}

function refusalFor(fault: ValidationError, parent: string): Refusal {
  const { property, constraints = {}, children = [], target = {} } = fault;
  const field = parent + property;
  const [message] = Object.values(constraints);
  if (message === undefined && children[0]) return refusalFor(children[0], `${field}.`);
  if (!constraints.whitelistValidation) return invalidField(field, `${parent}${message}.`);

  const rules = getMetadataStorage().getTargetValidationMetadatas(target.constructor, '', true, false);
  return unknownField(field, [...new Set(rules.map((rule) => rule.propertyName))]);
}

function unknownField(field: string, known: string[]): Refusal {
  const fields = known.join(', ') || 'none';
  return invalidField(field, `${field} is not a field of this request. Its fields are: ${fields}.`);
}

const originals = new WeakMap<object, unknown>();

/** class-transformer takes a key named `constructor` for a class and throws, so it gets a copy without any. */
function transformable(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(transformable);
  const entries = Object.entries(value).filter(([key]) => key !== 'constructor');
  const copy = Object.fromEntries(entries.map(([key, inner]) => [key, transformable(inner)]));
  originals.set(copy, value);
  return copy;
}

/** Keeps a field of free-form JSON exactly as it was sent. */
export function Verbatim(): PropertyDecorator {
  return Transform(({ obj, key }) => ((originals.get(obj as object) ?? obj) as Record<string, unknown>)[key]);
}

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
