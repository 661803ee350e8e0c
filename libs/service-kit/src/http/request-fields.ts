import { parseDuration, parseInstant, projectNameFault } from '@bls/domain';
import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsOptional, IsString, ValidateBy, ValidateIf, type ValidationOptions } from 'class-validator';

type Each = Pick<ValidationOptions, 'each'>;

function rule(allowed: string, holds: (value: unknown) => boolean, options?: Each): PropertyDecorator {
  const validator = { validate: holds, defaultMessage: () => `$property must be ${allowed}` };
  return ValidateBy({ name: allowed, validator }, options);
}

/** Converts text; what cannot be converted stays text, for the rule to refuse. */
function fromText(read: (text: string) => unknown): PropertyDecorator {
  const convert = (value: unknown) => (typeof value === 'string' ? (read(value) ?? value) : value);
  return Transform(({ value }) => (Array.isArray(value) ? value.map(convert) : convert(value)));
}

export function IsProjectName(options?: Each): PropertyDecorator {
  const holds = (value: unknown) => typeof value === 'string' && projectNameFault(value) === null;
  return rule('a project name: text of 1 to 200 characters', holds, options);
}

/** Unlike `IsOptional`, this refuses null: a value that a script failed to fill in must not read as absent. */
export const MayBeAbsent = (): PropertyDecorator => ValidateIf((_request, value) => value !== undefined);

export const ONCE = { message: '$property must be given once' };

/** A query parameter that is text, and may be absent. */
export const AtMostOnce = (): PropertyDecorator => applyDecorators(IsOptional(), IsString(ONCE));

/** A query parameter that may repeat or be absent; the field is then a list or undefined. */
export function Repeatable(): PropertyDecorator {
  return applyDecorators(
    IsOptional(),
    Transform(({ value }): unknown[] => [value].flat()),
  );
}

/** A whole number in a query. */
export function IsCount(min: number, max: number): PropertyDecorator {
  return applyDecorators(
    fromText((text) => (/^\d+$/.test(text.trim()) ? Number(text) : null)),
    rule(
      `a whole number from ${min} to ${max}`,
      (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    ),
    ApiProperty({ type: 'integer', minimum: min, maximum: max }),
  );
}

/** `true` or `false` in a query. In a body, use `IsBoolean`: there a flag is never text. */
export function IsFlag(): PropertyDecorator {
  return applyDecorators(
    fromText((text) => (/^(true|false)$/i.test(text) ? /^true$/i.test(text) : null)),
    rule('true or false', (value) => typeof value === 'boolean'),
  );
}

/** One of the options, in any letter case. */
export function IsChoice(options: readonly string[], each?: Each): PropertyDecorator {
  return applyDecorators(
    fromText((text) => options.find((option) => option.toLowerCase() === text.trim().toLowerCase())),
    rule(`one of ${options.join(', ')}`, (value) => options.includes(value as string), each),
    ApiProperty({ enum: [...options], isArray: each?.each }),
  );
}

/** A time in any spelling that `parseInstant` reads; the field holds milliseconds. */
export function IsInstant(): PropertyDecorator {
  // An unescaped `+08:00` in a query arrives as ` 08:00`.
  const read = (value: unknown) =>
    parseInstant(
      typeof value === 'string' ? value.replace(/(:\d\d(?:\.\d+)?) (\d\d:?\d\d)$/, '$1+$2') : value,
    );
  return applyDecorators(
    Transform(({ value }) => read(value) ?? false),
    rule(
      'a time with the year first, such as 2026-03-01T08:15:00Z, or milliseconds since 1970',
      (value) => typeof value === 'number',
    ),
    ApiProperty({ oneOf: [{ type: 'string' }, { type: 'number' }] }),
  );
}

/** A duration such as `15m`; the field holds milliseconds. `fallback` spells the field's default. */
export function IsDuration(min: string, max: string, fallback?: string): PropertyDecorator {
  const [shortest, longest] = [parseDuration(min) ?? NaN, parseDuration(max) ?? NaN];
  return applyDecorators(
    Transform(({ value }) => parseDuration(String(value)) ?? false),
    rule(
      `a duration with a unit, from ${min} to ${max}`,
      (value) => typeof value === 'number' && value >= shortest && value <= longest,
    ),
    ApiProperty({ type: 'string', default: fallback }),
  );
}
