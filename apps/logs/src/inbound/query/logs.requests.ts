import { HOUR } from '@bls/domain';
import {
  LOG_BASELINES,
  LOG_EXPORT_FORMATS,
  LOG_EXPORT_ORDERS,
  LOG_LEVELS,
  MAX_GROUPS_LIMIT,
  type LogBaseline,
  type LogExportFormat,
  type LogExportOrder,
  type LogLevel,
} from '@bls/protocol';
import {
  AtMostOnce,
  IsChoice,
  IsCount,
  IsDuration,
  IsFlag,
  IsInstant,
  IsProjectName,
  ONCE,
  Repeatable,
} from '@bls/service-kit';
import { IsOptional, IsString } from 'class-validator';

export class OneProjectRequest {
  @IsProjectName()
  project!: string;
}

export class LogProjectsQuery {
  /** May repeat. Without it, every project in the caller's scope. */
  @Repeatable()
  @IsProjectName({ each: true })
  project?: string[];
}

class LogFilterRequest extends LogProjectsQuery {
  /** May repeat. */
  @IsChoice(LOG_LEVELS, { each: true })
  @Repeatable()
  level?: LogLevel[];

  /** Terms that must all hold: `substring`, `"whole words"`, `field:value`, `-excluded`. */
  @AtMostOnce()
  q?: string;

  /** The query language: those terms with `OR`, `NOT`, brackets, `status:>=500`, `5*` and `/patterns/`. */
  @AtMostOnce()
  query?: string;

  /** Only the lines of this error group: an `id` from `/api/logs/errors`. */
  @AtMostOnce()
  errorGroup?: string;

  /** An RE2 pattern for the message, such as `took (?P<took>\S+)`. Its named groups are fields for `query`, `by` and `stat`. */
  @AtMostOnce()
  extract?: string;
}

export class LogRangeQuery extends LogFilterRequest {
  /** The line's own time, included. */
  @IsOptional()
  @IsInstant()
  from?: number;

  /** The line's own time, included. */
  @IsOptional()
  @IsInstant()
  to?: number;

  /** Places lines by when they reached the console, so that a producer's wrong clock cannot move them. */
  @IsFlag()
  byArrival: boolean = false;
}

export class LogsQuery extends LogRangeQuery {
  @IsCount(1, 1000)
  limit: number = 100;

  /** The last page's `nextCursor`. */
  @AtMostOnce()
  cursor?: string;
}

export class LogTailRequest extends LogFilterRequest {
  /** A page's `tailFrom`, or an event's id. The `Last-Event-ID` header wins over it. */
  @AtMostOnce()
  after?: string;
}

export class LogExportRequest extends LogRangeQuery {
  @IsChoice(LOG_EXPORT_FORMATS)
  format: LogExportFormat = 'ndjson';

  /** `project`, the default, gives one project after another. `time` merges them as a page does. */
  @IsOptional()
  @IsChoice(LOG_EXPORT_ORDERS)
  order?: LogExportOrder;
}

export class LogAggregateQuery extends LogRangeQuery {
  /** May repeat up to three times: any field, `level` or `project`. */
  @Repeatable()
  by?: string[];

  /** May repeat: `count` (the default), `sum(f)`, `avg(f)`, `min(f)`, `max(f)`, `p50(f)` to `p99(f)`, `distinct(f)`. */
  @Repeatable()
  stat?: string[];

  /** Splits each group over time. */
  @IsOptional()
  @IsDuration('1s', '366d')
  step?: number;

  /** The most groups wanted. The steps of a group count as one. */
  @IsCount(1, MAX_GROUPS_LIMIT)
  limit: number = 100;
}

export class LogFieldsQuery extends LogRangeQuery {
  /** The most values wanted for each field. */
  @IsCount(1, 100)
  top: number = 10;
}

export class LogDifferencesQuery extends LogRangeQuery {
  /** `rest`: the other lines of the same projects and range. `before`: the same filters over the span just before. */
  @IsChoice(LOG_BASELINES)
  against: LogBaseline = 'rest';

  /** May repeat. Only these fields, such as `template` or `address`. */
  @Repeatable()
  field?: string[];

  /** The most differences wanted. */
  @IsCount(1, 100)
  limit: number = 20;
}

export class LogHistogramQuery extends LogRangeQuery {
  /** The most buckets wanted. */
  @IsCount(1, 500)
  buckets: number = 60;
}

export class LogSparklinesQuery extends LogProjectsQuery {
  /** How far back from `to`. */
  @IsDuration('1m', '3660d', '1h')
  window: number = HOUR;

  /** Now when absent. */
  @IsOptional()
  @IsInstant()
  to?: number;

  /** Places lines by when they reached the console. */
  @IsFlag()
  byArrival: boolean = false;

  @IsCount(1, 240)
  buckets: number = 30;
}

export class LogLineRequest extends OneProjectRequest {
  @IsString(ONCE)
  position!: string;
}

export class LogContextQuery extends LogLineRequest {
  @IsCount(0, 500)
  before: number = 20;

  @IsCount(0, 500)
  after: number = 20;
}

export class LogCountsRequest extends OneProjectRequest {
  /** Arrival time, included. */
  @IsInstant()
  from!: number;

  /** Arrival time, left out; now when absent. */
  @IsOptional()
  @IsInstant()
  to?: number;

  /**
   * The `position` of an earlier answer. Every line that arrived after it is counted, whatever any clock says.
   * `from` and `to` then only say which waiting lines make the answer `behind`.
   */
  @AtMostOnce()
  after?: string;
}

export class LogMeasureRequest extends OneProjectRequest {
  /** The query language. */
  @AtMostOnce()
  query?: string;

  /** One stat as `/api/logs/aggregate` takes it; `count` when absent. */
  @AtMostOnce()
  stat?: string;

  @IsDuration('1s', '24h')
  window!: number;
}
