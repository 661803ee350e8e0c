import { IsInstant, IsProjectName, MayBeAbsent } from '@bls/service-kit';
import { ArrayNotEmpty, IsArray, IsBoolean, IsString } from 'class-validator';

class DryRunRequest {
  /** Counts the matching lines, and deletes nothing. */
  @MayBeAbsent()
  @IsBoolean()
  dryRun?: boolean;
}

export class PurgeRequest extends DryRunRequest {
  @IsProjectName()
  project!: string;

  /** The query language. `name:value` takes only that whole value, in that letter case. */
  @MayBeAbsent()
  @IsString()
  query?: string;

  /** The line's own time, included. */
  @MayBeAbsent()
  @IsInstant()
  from?: number;

  /** The line's own time, included. */
  @MayBeAbsent()
  @IsInstant()
  to?: number;

  /** Needed to purge every line. */
  @MayBeAbsent()
  @IsBoolean()
  all?: boolean;
}

export class EraseUserRequest extends DryRunRequest {
  @IsString({ message: 'userId must be given, as text' })
  userId!: string;

  /** Without it, every project that the caller may purge. */
  @MayBeAbsent()
  @IsArray()
  @ArrayNotEmpty()
  @IsProjectName({ each: true })
  project?: string[];
}
