import { PROJECT_STATUSES, UPTIME_WINDOWS, type ProjectStatus, type UptimeWindow } from '@bls/protocol';
import {
  AtMostOnce,
  IsChoice,
  IsCount,
  IsDuration,
  IsFlag,
  IsProjectName,
  Repeatable,
} from '@bls/service-kit';
import { ArrayMaxSize, IsOptional, IsString, Length, Matches, MaxLength } from 'class-validator';

export class NamedProjects {
  /** An exact project name; may repeat. An unknown name is left out of the answer. */
  @Repeatable()
  @ArrayMaxSize(100)
  @IsProjectName({ each: true })
  name?: string[];
}

export class ProjectsQuery extends NamedProjects {
  @Repeatable()
  @IsChoice(PROJECT_STATUSES, { each: true })
  status?: ProjectStatus[];

  /** Text to find, in any letter case, in a name, a URL, a version or a label (`team=pay`). */
  @IsOptional()
  @MaxLength(200)
  @IsString()
  q?: string;

  /** An exact label, such as `team=pay`; may repeat. Every name must match, with any of its values. */
  @Repeatable()
  @ArrayMaxSize(100)
  label?: string[];

  /** Adds `logOnly`, the projects that have logs and no heartbeat, to the answer. */
  @IsFlag()
  logOnly: boolean = false;

  @IsCount(1, 10_000)
  limit: number = 1000;

  @AtMostOnce()
  cursor?: string;

  /** While Redis is away, answer with the last known list instead of 503. */
  @IsFlag()
  stale: boolean = false;
}

export class UptimeQuery extends NamedProjects {
  /** What the bars cover. */
  @IsChoice(UPTIME_WINDOWS)
  window: UptimeWindow = '24h';

  /** Letters in a bar. */
  @IsCount(1, 200)
  slices: number = 48;
}

export class OneProject {
  @IsProjectName()
  name!: string;
}

export class HistoryQuery extends OneProject {
  @IsChoice(UPTIME_WINDOWS)
  window: UptimeWindow = '30d';
}

export class SilenceRequest {
  @IsProjectName()
  projectName!: string;

  /** Such as `30m` or `2h`. */
  @IsDuration('1s', '30d')
  duration!: number;

  @IsOptional()
  @MaxLength(500)
  @IsString()
  reason?: string;
}

export class DeployRequest {
  /** `shop` also stands for `prod/shop`, where only one namespace has that name. */
  @IsProjectName()
  projectName!: string;

  @Length(1, 128)
  @IsString()
  version!: string;

  @IsOptional()
  @MaxLength(500)
  @IsString()
  note?: string;

  /** The build or the release. */
  @IsOptional()
  @MaxLength(500)
  @Matches(/^https?:\/\/\S+$/i, { message: 'url must be an address that starts with http:// or https://' })
  url?: string;
}
