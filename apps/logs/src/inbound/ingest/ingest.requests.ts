import { isTimeZone } from '@bls/domain';
import { MASK_KINDS, MAX_TRIED_CHARACTERS, type MaskKind } from '@bls/protocol';
import {
  IsProjectName,
  maskProjectFields,
  MAX_LOG_PATTERNS,
  MAX_PATTERN_LENGTH,
  multilineMode,
} from '@bls/service-kit';
import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { ArrayMaxSize, IsArray, IsOptional, IsString, Length, MaxLength, ValidateBy } from 'class-validator';

const PATTERN = { type: 'object', properties: { pattern: { type: 'string' } }, required: ['pattern'] };

/** Reads the value as the config file does. */
function IsMaskSetting(name: keyof typeof maskProjectFields): PropertyDecorator {
  const read = (value: unknown) => maskProjectFields[name].safeParse(value);
  const validator = {
    validate: (value: unknown) => read(value).success,
    defaultMessage: (given?: { value: unknown }) =>
      `$property ${read(given?.value).error?.issues[0]?.message}`,
  };
  return applyDecorators(
    Transform(({ value }): unknown => read(value).data ?? value),
    ValidateBy({ name, validator }),
  );
}

export class PostLogsRequest {
  /** The project of the whole body. Without it, each line goes to the project that its labels name. */
  @IsOptional()
  @IsProjectName()
  project?: string;
}

export class TryLinesRequest {
  /** One line or several, as a producer or a shipper sends them. */
  @MaxLength(MAX_TRIED_CHARACTERS)
  @IsString()
  text!: string;

  /** Whose settings to use. Without it, those of the project that each line is routed to. */
  @IsOptional()
  @IsProjectName()
  project?: string;

  /** This and the next two replace the project's own, so that they can be tried before they go into the config file. */
  @IsOptional()
  @Length(1, MAX_PATTERN_LENGTH, { each: true })
  @ArrayMaxSize(MAX_LOG_PATTERNS)
  @IsArray()
  logPatterns?: string[];

  @IsOptional()
  @Transform(({ value }) => multilineMode(value))
  @Length(1, MAX_PATTERN_LENGTH)
  logMultiline?: string;

  @IsOptional()
  @ValidateBy({
    name: 'time zone',
    validator: {
      validate: (value) => typeof value === 'string' && isTimeZone(value),
      defaultMessage: () => '$property must be a time zone such as UTC, Asia/Shanghai or +08:00',
    },
  })
  logTimezone?: string;

  /** This and `maskText` are added to the project's masks. */
  @IsOptional()
  @IsMaskSetting('maskFields')
  maskFields?: string[];

  /** Names of kinds, and objects with a `pattern`. */
  @IsOptional()
  @IsMaskSetting('maskText')
  @ApiProperty({ type: 'array', items: { oneOf: [{ enum: [...MASK_KINDS] }, PATTERN] }, required: false })
  maskText?: (MaskKind | { pattern: string })[];
}
