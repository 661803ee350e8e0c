import { IsOptional } from 'class-validator';
import { IsProjectName, Repeatable } from './request-fields.js';

export class DoctorQuery {
  /** Without it, every project in the caller's scope. */
  @IsOptional()
  @IsProjectName()
  project?: string;

  /** May repeat. For a caller who may see every project: report only what these project patterns may see. */
  @Repeatable()
  scope?: string[];
}
