import { AUDIT_KINDS, SHOWN_PHASES, type AuditKind, type ShownPhase } from '@bls/protocol';
import { IsChoice, IsCount, IsInstant, IsProjectName, Repeatable } from '@bls/service-kit';
import { IsOptional, IsString } from 'class-validator';

class AuditFilterQuery {
  @Repeatable()
  @IsProjectName({ each: true })
  project?: string[];

  @IsOptional()
  @IsString()
  requestedBy?: string;

  @Repeatable()
  @IsChoice(SHOWN_PHASES, { each: true })
  status?: ShownPhase[];

  @IsOptional()
  @IsChoice(AUDIT_KINDS)
  kind?: AuditKind;

  /** Finds entries that were open at any time in the span, both ends included. */
  @IsOptional()
  @IsInstant()
  from?: number;

  @IsOptional()
  @IsInstant()
  to?: number;
}

export class CommandsQuery extends AuditFilterQuery {
  @IsCount(1, 500)
  limit: number = 50;

  @IsOptional()
  @IsString()
  cursor?: string;
}

export class AuditExportQuery extends AuditFilterQuery {
  @IsChoice(['ndjson', 'csv'])
  format: 'ndjson' | 'csv' = 'ndjson';
}
