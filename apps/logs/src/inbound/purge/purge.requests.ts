import { IsInstant, IsProjectName, MayBeAbsent } from '@bls/service-kit';
import { IsBoolean, IsString } from 'class-validator';

export class PurgeRequest {
  @IsProjectName()
  project!: string;

  /** The query language. It is matched against the stored lines, before masks. */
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

  /** Counts the matching lines, and deletes nothing. */
  @MayBeAbsent()
  @IsBoolean()
  dryRun?: boolean;
}
