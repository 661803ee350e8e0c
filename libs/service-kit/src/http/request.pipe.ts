import { invalidField, Refusal } from '@bls/domain';
import type { ArgumentMetadata, PipeTransform, Type } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { getMetadataStorage, validateSync, type ValidationError } from 'class-validator';
import { decodeJson } from './body.js';
import { transformable } from './verbatim.js';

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
    if (typeof body !== 'object' || body === null || Array.isArray(body)) {
      throw new Refusal('invalid', 'invalid-request', 'The body must be a JSON object.');
    }
    return validated(metatype, body);
  }
}

function validated(requestClass: Type, fields: object): unknown {
  const request = plainToInstance(requestClass, transformable(fields), {
    exposeDefaultValues: true,
  }) as object;
  const [fault] = validateSync(request, {
    whitelist: true,
    forbidNonWhitelisted: true,
    forbidUnknownValues: false,
    stopAtFirstError: true,
  });
  if (fault) throw refusalFor(fault, '');
  return request;
}

function refusalFor(
  { property, constraints = {}, children = [], target }: ValidationError,
  parent: string,
): Refusal {
  const field = parent + property;
  const [message] = Object.values(constraints);
  if (message === undefined && children[0]) return refusalFor(children[0], `${field}.`);
  if (!constraints.whitelistValidation) return invalidField(field, `${parent}${message}.`);

  const rules = getMetadataStorage().getTargetValidationMetadatas(
    target?.constructor ?? Object,
    '',
    true,
    false,
  );
  return unknownField(field, [...new Set(rules.map((rule) => rule.propertyName))]);
}

export function unknownField(field: string, known: string[]): Refusal {
  return invalidField(
    field,
    `${field} is not a field of this request. Its fields are: ${known.join(', ') || 'none'}.`,
  );
}
