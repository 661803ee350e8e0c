import { TARGET_MODES, type TargetMode } from '@bls/protocol';
import { IsChoice, IsDuration, IsProjectName, MayBeAbsent, Verbatim } from '@bls/service-kit';
import { Type } from 'class-transformer';
import {
  IsArray,
  IsBoolean,
  IsInt,
  IsObject,
  IsOptional,
  IsString,
  Max,
  MaxLength,
  Min,
  ValidateNested,
} from 'class-validator';

export const MAX_COMMAND_BYTES = 64 * 1024;
const MAX_REASON_LENGTH = 1000;

class RolloutFields {
  /** Targets in each batch after the canary. */
  @IsOptional()
  @Max(1000)
  @Min(1)
  @IsInt()
  batchSize?: number;

  /** A duration such as `30s`. */
  @IsOptional()
  @IsDuration('0', '1h')
  soak?: number;

  /** Halts on the first line of an error group that was never seen before. It cannot turn the project's setting off. */
  @MayBeAbsent()
  @IsBoolean()
  haltOnNewError?: boolean;
}

export class ReasonBody {
  /** For a retry, the default is the reason of the first try. */
  @IsOptional()
  @MaxLength(MAX_REASON_LENGTH)
  @IsString()
  reason?: string;
}

export class SendCommandRequest extends ReasonBody {
  @IsProjectName()
  projectName!: string;

  @IsString()
  apiName!: string;

  @IsOptional()
  @IsString({ each: true })
  @IsArray()
  args?: string[];

  /** Quoted as in a shell. Given only one of `args` and `argsText`, the other is derived. */
  @IsOptional()
  @IsString()
  argsText?: string;

  /** Its numbers reach the target digit for digit, however long they are. */
  @IsOptional()
  @IsObject()
  @Verbatim()
  extraArgs?: Record<string, unknown>;

  /** `extraArgs` as JSON text, for a client whose own JSON would round numbers. Give only one of the two. */
  @IsOptional()
  @IsString()
  extraArgsJson?: string;

  /** `one` by default: the freshest online instance, or the one that `instance` names. */
  @IsOptional()
  @IsChoice(TARGET_MODES)
  target?: TargetMode;

  /** An `instanceId` or an `apiBaseUrl`. Only with the target `one`. */
  @MayBeAbsent()
  @IsString()
  instance?: string;

  /** Only with the target `rolling`; the project's settings fill in the rest. */
  @IsOptional()
  @ValidateNested()
  @IsObject()
  @Type(() => RolloutFields)
  rollout?: RolloutFields;

  @MayBeAbsent()
  @IsBoolean()
  dryRun?: boolean;

  /** From a dry run. The command then goes to the targets that it showed, or is refused as `preview-changed`. */
  @MayBeAbsent()
  @IsString()
  previewDigest?: string;
}

export class ApproveBody extends ReasonBody {
  /** The `approval.digest` of the command as it was shown. */
  @IsString({ message: 'digest must be the approval.digest of the command as you read it' })
  digest!: string;
}

export class ResumeBody {
  @MaxLength(MAX_REASON_LENGTH)
  @IsString({ message: 'reason must say why the rollout may go on' })
  reason!: string;

  /** The `at` of the last `halted` event that you saw. If the rollout has halted again since, it is refused. */
  @MayBeAbsent()
  @IsInt()
  haltedAt?: number;
}

export class CatalogQuery {
  @IsProjectName()
  project!: string;
}
