// The requests of openapi.json as TypeScript types. "npm run openapi" writes this file.

export interface Requests {}
export interface ApproveBody {
  /**
   * The `approval.digest` of the command as it was shown.
   */
  digest: string;
  /**
   * For a retry, the default is the reason of the first try.
   */
  reason?: string;
}
export interface AuditExportQuery {
  status?: (
    | "succeeded"
    | "failed"
    | "unknown"
    | "running"
    | "pending_approval"
    | "cancelled"
    | "refused"
    | "halted"
    | "partial"
    | "rejected"
  )[];
  kind?: "command" | "migration" | "cleanup";
  /**
   * Finds entries that were open at any time in the span, both ends included.
   */
  from?: string | number;
  to?: string | number;
  format?: "ndjson" | "csv";
  project?: string[];
  requestedBy?: string;
}
export interface CatalogQuery {
  project: string;
}
export interface CleanupRequest {
  dryRun?: boolean;
  /**
   * From a dry run. If the run would now import or delete other keys, it is refused as `preview-changed`.
   */
  previewDigest?: string;
}
export interface CommandsQuery {
  status?: (
    | "succeeded"
    | "failed"
    | "unknown"
    | "running"
    | "pending_approval"
    | "cancelled"
    | "refused"
    | "halted"
    | "partial"
    | "rejected"
  )[];
  kind?: "command" | "migration" | "cleanup";
  /**
   * Finds entries that were open at any time in the span, both ends included.
   */
  from?: string | number;
  to?: string | number;
  limit?: number;
  cursor?: string;
  project?: string[];
  requestedBy?: string;
}
export interface DeployRequest {
  /**
   * `shop` also stands for `prod/shop`, where only one namespace has that name.
   */
  projectName: string;
  version: string;
  note?: string;
  /**
   * The build or the release.
   */
  url?: string;
}
export interface DoctorQuery {
  /**
   * Without it, every project in the caller's scope.
   */
  project?: string;
  /**
   * May repeat. For a caller who may see every project: report only what these project patterns may see.
   */
  scope?: string[];
}
export interface EraseRecordsRequest {
  userId: string;
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface EraseUserRequest {
  userId: string;
  /**
   * Without it, every project that the caller may purge.
   *
   * @minItems 1
   */
  project?: string[];
  /**
   * Counts the matching lines, and deletes nothing.
   */
  dryRun?: boolean;
}
export interface ErrorGroupsQuery {
  /**
   * May repeat.
   */
  level?: ("debug" | "info" | "warn" | "error")[];
  /**
   * The line's own time, included.
   */
  from?: string | number;
  /**
   * The line's own time, included.
   */
  to?: string | number;
  /**
   * Only the groups that one of their projects first saw at this time or later.
   */
  firstSeenFrom?: string | number;
  /**
   * `onset` puts first the group whose lines began, or rose, first.
   */
  order?: "count" | "onset";
  /**
   * The most groups wanted.
   */
  limit?: number;
  /**
   * Places lines by when they reached the console, so that a producer's wrong clock cannot move them.
   */
  byArrival?: boolean;
  /**
   * Terms that must all hold: `substring`, `"whole words"`, `field:value`, `-excluded`.
   */
  q?: string;
  /**
   * The query language: those terms with `OR`, `NOT`, brackets, `status:>=500`, `5*` and `/patterns/`.
   */
  query?: string;
  /**
   * Only the lines of this error group: an `id` from `/api/logs/errors`.
   */
  errorGroup?: string;
  /**
   * An RE2 pattern for the message, such as `took (?P<took>\S+)`. Its named groups are fields for `query`, `by` and `stat`.
   */
  extract?: string;
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface HistoryQuery {
  window?: "24h" | "7d" | "30d";
  name: string;
}
export interface LogAggregateQuery {
  /**
   * May repeat.
   */
  level?: ("debug" | "info" | "warn" | "error")[];
  /**
   * The line's own time, included.
   */
  from?: string | number;
  /**
   * The line's own time, included.
   */
  to?: string | number;
  /**
   * Splits each group over time.
   */
  step?: string;
  /**
   * The most groups wanted. The steps of a group count as one.
   */
  limit?: number;
  /**
   * May repeat up to three times: any field, `level` or `project`.
   */
  by?: string[];
  /**
   * May repeat: `count` (the default), `sum(f)`, `avg(f)`, `min(f)`, `max(f)`, `p50(f)` to `p99(f)`, `distinct(f)`.
   */
  stat?: string[];
  /**
   * Places lines by when they reached the console, so that a producer's wrong clock cannot move them.
   */
  byArrival?: boolean;
  /**
   * Terms that must all hold: `substring`, `"whole words"`, `field:value`, `-excluded`.
   */
  q?: string;
  /**
   * The query language: those terms with `OR`, `NOT`, brackets, `status:>=500`, `5*` and `/patterns/`.
   */
  query?: string;
  /**
   * Only the lines of this error group: an `id` from `/api/logs/errors`.
   */
  errorGroup?: string;
  /**
   * An RE2 pattern for the message, such as `took (?P<took>\S+)`. Its named groups are fields for `query`, `by` and `stat`.
   */
  extract?: string;
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface LogContextQuery {
  before?: number;
  after?: number;
  position: string;
  project: string;
}
export interface LogCountsRequest {
  /**
   * Arrival time, included.
   */
  from: string | number;
  /**
   * Arrival time, left out; now when absent.
   */
  to?: string | number;
  /**
   * The `position` of an earlier answer. Every line that arrived after it is counted, whatever any clock says.
   * `from` and `to` then only say which waiting lines make the answer `behind`.
   */
  after?: string;
  project: string;
}
export interface LogDifferencesQuery {
  /**
   * May repeat.
   */
  level?: ("debug" | "info" | "warn" | "error")[];
  /**
   * The line's own time, included.
   */
  from?: string | number;
  /**
   * The line's own time, included.
   */
  to?: string | number;
  /**
   * `rest`: the other lines of the same projects and range. `before`: the same filters over the span just before.
   */
  against?: "rest" | "before";
  /**
   * The most differences wanted.
   */
  limit?: number;
  /**
   * May repeat. Only these fields, such as `template` or `address`.
   */
  field?: string[];
  /**
   * Places lines by when they reached the console, so that a producer's wrong clock cannot move them.
   */
  byArrival?: boolean;
  /**
   * Terms that must all hold: `substring`, `"whole words"`, `field:value`, `-excluded`.
   */
  q?: string;
  /**
   * The query language: those terms with `OR`, `NOT`, brackets, `status:>=500`, `5*` and `/patterns/`.
   */
  query?: string;
  /**
   * Only the lines of this error group: an `id` from `/api/logs/errors`.
   */
  errorGroup?: string;
  /**
   * An RE2 pattern for the message, such as `took (?P<took>\S+)`. Its named groups are fields for `query`, `by` and `stat`.
   */
  extract?: string;
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface LogExportRequest {
  /**
   * May repeat.
   */
  level?: ("debug" | "info" | "warn" | "error")[];
  /**
   * The line's own time, included.
   */
  from?: string | number;
  /**
   * The line's own time, included.
   */
  to?: string | number;
  format?: "ndjson" | "csv";
  /**
   * `project`, the default, gives one project after another. `time` merges them as a page does.
   */
  order?: "project" | "time";
  /**
   * Places lines by when they reached the console, so that a producer's wrong clock cannot move them.
   */
  byArrival?: boolean;
  /**
   * Terms that must all hold: `substring`, `"whole words"`, `field:value`, `-excluded`.
   */
  q?: string;
  /**
   * The query language: those terms with `OR`, `NOT`, brackets, `status:>=500`, `5*` and `/patterns/`.
   */
  query?: string;
  /**
   * Only the lines of this error group: an `id` from `/api/logs/errors`.
   */
  errorGroup?: string;
  /**
   * An RE2 pattern for the message, such as `took (?P<took>\S+)`. Its named groups are fields for `query`, `by` and `stat`.
   */
  extract?: string;
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface LogFieldsQuery {
  /**
   * May repeat.
   */
  level?: ("debug" | "info" | "warn" | "error")[];
  /**
   * The line's own time, included.
   */
  from?: string | number;
  /**
   * The line's own time, included.
   */
  to?: string | number;
  /**
   * The most values wanted for each field.
   */
  top?: number;
  /**
   * Places lines by when they reached the console, so that a producer's wrong clock cannot move them.
   */
  byArrival?: boolean;
  /**
   * Terms that must all hold: `substring`, `"whole words"`, `field:value`, `-excluded`.
   */
  q?: string;
  /**
   * The query language: those terms with `OR`, `NOT`, brackets, `status:>=500`, `5*` and `/patterns/`.
   */
  query?: string;
  /**
   * Only the lines of this error group: an `id` from `/api/logs/errors`.
   */
  errorGroup?: string;
  /**
   * An RE2 pattern for the message, such as `took (?P<took>\S+)`. Its named groups are fields for `query`, `by` and `stat`.
   */
  extract?: string;
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface LogHistogramQuery {
  /**
   * May repeat.
   */
  level?: ("debug" | "info" | "warn" | "error")[];
  /**
   * The line's own time, included.
   */
  from?: string | number;
  /**
   * The line's own time, included.
   */
  to?: string | number;
  /**
   * The most buckets wanted.
   */
  buckets?: number;
  /**
   * Places lines by when they reached the console, so that a producer's wrong clock cannot move them.
   */
  byArrival?: boolean;
  /**
   * Terms that must all hold: `substring`, `"whole words"`, `field:value`, `-excluded`.
   */
  q?: string;
  /**
   * The query language: those terms with `OR`, `NOT`, brackets, `status:>=500`, `5*` and `/patterns/`.
   */
  query?: string;
  /**
   * Only the lines of this error group: an `id` from `/api/logs/errors`.
   */
  errorGroup?: string;
  /**
   * An RE2 pattern for the message, such as `took (?P<took>\S+)`. Its named groups are fields for `query`, `by` and `stat`.
   */
  extract?: string;
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface LogLineRequest {
  project: string;
  position: string;
}
export interface LogMeasureRequest {
  window: string;
  /**
   * The query language.
   */
  query?: string;
  /**
   * One stat as `/api/logs/aggregate` takes it; `count` when absent.
   */
  stat?: string;
  project: string;
}
export interface LogProjectsQuery {
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface LogRangeQuery {
  /**
   * May repeat.
   */
  level?: ("debug" | "info" | "warn" | "error")[];
  /**
   * The line's own time, included.
   */
  from?: string | number;
  /**
   * The line's own time, included.
   */
  to?: string | number;
  /**
   * Places lines by when they reached the console, so that a producer's wrong clock cannot move them.
   */
  byArrival?: boolean;
  /**
   * Terms that must all hold: `substring`, `"whole words"`, `field:value`, `-excluded`.
   */
  q?: string;
  /**
   * The query language: those terms with `OR`, `NOT`, brackets, `status:>=500`, `5*` and `/patterns/`.
   */
  query?: string;
  /**
   * Only the lines of this error group: an `id` from `/api/logs/errors`.
   */
  errorGroup?: string;
  /**
   * An RE2 pattern for the message, such as `took (?P<took>\S+)`. Its named groups are fields for `query`, `by` and `stat`.
   */
  extract?: string;
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface LogRuleTrialQuery {
  project: string;
  /**
   * The rule's name in the config file.
   */
  name: string;
}
export interface LogSparklinesQuery {
  /**
   * How far back from `to`.
   */
  window?: string;
  /**
   * Now when absent.
   */
  to?: string | number;
  buckets?: number;
  /**
   * Places lines by when they reached the console.
   */
  byArrival?: boolean;
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface LogTailRequest {
  /**
   * May repeat.
   */
  level?: ("debug" | "info" | "warn" | "error")[];
  /**
   * A page's `tailFrom`, or an event's id. The `Last-Event-ID` header wins over it.
   */
  after?: string;
  /**
   * Terms that must all hold: `substring`, `"whole words"`, `field:value`, `-excluded`.
   */
  q?: string;
  /**
   * The query language: those terms with `OR`, `NOT`, brackets, `status:>=500`, `5*` and `/patterns/`.
   */
  query?: string;
  /**
   * Only the lines of this error group: an `id` from `/api/logs/errors`.
   */
  errorGroup?: string;
  /**
   * An RE2 pattern for the message, such as `took (?P<took>\S+)`. Its named groups are fields for `query`, `by` and `stat`.
   */
  extract?: string;
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface LogsQuery {
  /**
   * May repeat.
   */
  level?: ("debug" | "info" | "warn" | "error")[];
  /**
   * The line's own time, included.
   */
  from?: string | number;
  /**
   * The line's own time, included.
   */
  to?: string | number;
  limit?: number;
  /**
   * The last page's `nextCursor`.
   */
  cursor?: string;
  /**
   * Places lines by when they reached the console, so that a producer's wrong clock cannot move them.
   */
  byArrival?: boolean;
  /**
   * Terms that must all hold: `substring`, `"whole words"`, `field:value`, `-excluded`.
   */
  q?: string;
  /**
   * The query language: those terms with `OR`, `NOT`, brackets, `status:>=500`, `5*` and `/patterns/`.
   */
  query?: string;
  /**
   * Only the lines of this error group: an `id` from `/api/logs/errors`.
   */
  errorGroup?: string;
  /**
   * An RE2 pattern for the message, such as `took (?P<took>\S+)`. Its named groups are fields for `query`, `by` and `stat`.
   */
  extract?: string;
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface LokiInstantQuery {
  start?: string;
  end?: string;
  /**
   * How far back `start` is when it is absent: an hour by default.
   */
  since?: string;
  /**
   * The most lines wanted; for a volume, the most series.
   */
  limit?: number;
  direction?: "backward" | "forward";
  step?: string;
  time?: string;
  /**
   * LogQL.
   */
  query: string;
}
export interface LokiLabelsQuery {
  start?: string;
  end?: string;
  /**
   * How far back `start` is when it is absent: an hour by default.
   */
  since?: string;
  /**
   * A selector.
   */
  query?: string;
}
export interface LokiQuery {
  start?: string;
  end?: string;
  /**
   * How far back `start` is when it is absent: an hour by default.
   */
  since?: string;
  /**
   * The most lines wanted; for a volume, the most series.
   */
  limit?: number;
  direction?: "backward" | "forward";
  step?: string;
  /**
   * LogQL.
   */
  query: string;
}
export interface LokiSeriesQuery {
  start?: string;
  end?: string;
  /**
   * How far back `start` is when it is absent: an hour by default.
   */
  since?: string;
  /**
   * Selectors. May repeat.
   */
  "match[]"?: string[];
  /**
   * The same as `match[]`.
   */
  match?: string[];
}
export interface LokiTailQuery {
  start?: string;
  end?: string;
  /**
   * How far back `start` is when it is absent: an hour by default.
   */
  since?: string;
  /**
   * The most lines wanted; for a volume, the most series.
   */
  limit?: number;
  direction?: "backward" | "forward";
  step?: string;
  /**
   * It has no effect: lines are sent as they arrive.
   */
  delay_for?: number;
  /**
   * LogQL.
   */
  query: string;
}
export interface LokiVolumeQuery {
  start?: string;
  end?: string;
  /**
   * How far back `start` is when it is absent: an hour by default.
   */
  since?: string;
  /**
   * The most lines wanted; for a volume, the most series.
   */
  limit?: number;
  direction?: "backward" | "forward";
  step?: string;
  aggregateBy?: "series";
  /**
   * The labels to group by, with commas between them.
   */
  targetLabels?: string;
  /**
   * LogQL.
   */
  query: string;
}
export interface MigrationRequest {
  deleteOldKeys?: boolean;
  dryRun?: boolean;
  /**
   * From a dry run. If the run would now import or delete other keys, it is refused as `preview-changed`.
   */
  previewDigest?: string;
}
export interface NamedProjects {
  /**
   * An exact project name; may repeat. An unknown name is left out of the answer.
   *
   * @maxItems 100
   */
  name?: string[];
}
export interface NewErrorsRequest {
  /**
   * Arrival time, included.
   */
  from: string | number;
  /**
   * Arrival time, left out.
   */
  to?: string | number;
  /**
   * The most groups wanted for each project.
   */
  limit?: number;
  /**
   * With one project: a `position` of this route or of `/api/logs/counts`. It takes the place of `from`.
   */
  after?: string;
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface OneProject {
  name: string;
}
export interface OneProjectRequest {
  project: string;
}
export interface PostLogsRequest {
  /**
   * The project of the whole body. Without it, each line goes to the project that its labels name.
   */
  project?: string;
}
export interface ProjectsQuery {
  status?: ("online" | "degraded" | "offline" | "idle")[];
  limit?: number;
  /**
   * Text to find, in any letter case, in a name, a URL, a version or a label (`team=pay`).
   */
  q?: string;
  /**
   * An exact label, such as `team=pay`; may repeat. Every name must match, with any of its values.
   *
   * @maxItems 100
   */
  label?: string[];
  /**
   * Adds `logOnly`, the projects that have logs and no heartbeat, to the answer.
   */
  logOnly?: boolean;
  cursor?: string;
  /**
   * While Redis is away, answer with the last known list instead of 503.
   */
  stale?: boolean;
  /**
   * An exact project name; may repeat. An unknown name is left out of the answer.
   *
   * @maxItems 100
   */
  name?: string[];
}
export interface PurgeRequest {
  /**
   * The line's own time, included.
   */
  from?: string | number;
  /**
   * The line's own time, included.
   */
  to?: string | number;
  project: string;
  /**
   * The query language. `name:value` takes only that whole value, in that letter case.
   */
  query?: string;
  /**
   * Needed to purge every line.
   */
  all?: boolean;
  /**
   * Counts the matching lines, and deletes nothing.
   */
  dryRun?: boolean;
}
export interface ReasonBody {
  /**
   * For a retry, the default is the reason of the first try.
   */
  reason?: string;
}
export interface RecordFieldsRequest {
  userId?: string;
  operation?: string;
  status?: string;
  result?: string;
  startTime?: string;
}
export interface RecordLineQuery {
  project: string;
  userId: string;
  /**
   * The record's `logPosition`.
   */
  position: string;
}
export interface RecordRuleRequest {
  /**
   * Matched against the message, and then the whole line, such as `用户 <userId> <operation>`. `<_>` skips any text.
   */
  template?: string;
  /**
   * For each part of a record, the metadata field that holds it.
   */
  fields?: RecordFieldsRequest;
  operation?: string;
}
export interface RecordsQuery {
  /**
   * Counts from 1.
   */
  pageIndex?: number;
  pageSize?: number;
  /**
   * The earliest `startTime`, included.
   */
  from?: string | number;
  /**
   * The latest `startTime`, included.
   */
  to?: string | number;
  userId: string;
  /**
   * May repeat. Without it, every project in the caller's scope.
   */
  project?: string[];
}
export interface ResumeBody {
  reason: string;
  /**
   * The `at` of the last `halted` event that you saw. If the rollout has halted again since, it is refused.
   */
  haltedAt?: number;
}
export interface RolloutFields {
  /**
   * A duration such as `30s`.
   */
  soak?: string;
  /**
   * Targets in each batch after the canary.
   */
  batchSize?: number;
  /**
   * Halts on the first line of an error group that was never seen before. It cannot turn the project's setting off.
   */
  haltOnNewError?: boolean;
}
export interface SendCommandRequest {
  /**
   * `one` by default: the freshest online instance, or the one that `instance` names.
   */
  target?: "one" | "all" | "rolling";
  projectName: string;
  apiName: string;
  args?: string[];
  /**
   * Quoted as in a shell. Given only one of `args` and `argsText`, the other is derived.
   */
  argsText?: string;
  /**
   * Its numbers reach the target digit for digit, however long they are.
   */
  extraArgs?: {
    [k: string]: unknown;
  };
  /**
   * `extraArgs` as JSON text, for a client whose own JSON would round numbers. Give only one of the two.
   */
  extraArgsJson?: string;
  /**
   * An `instanceId` or an `apiBaseUrl`. Only with the target `one`.
   */
  instance?: string;
  /**
   * Only with the target `rolling`; the project's settings fill in the rest.
   */
  rollout?: RolloutFields;
  dryRun?: boolean;
  /**
   * From a dry run. The command then goes to the targets that it showed, or is refused as `preview-changed`.
   */
  previewDigest?: string;
  /**
   * For a retry, the default is the reason of the first try.
   */
  reason?: string;
}
export interface SilenceRequest {
  /**
   * Such as `30m` or `2h`.
   */
  duration: string;
  projectName: string;
  reason?: string;
}
export interface TestAlert {
  /**
   * Without it, every channel.
   */
  channel?: string;
}
export interface TimelineQuery {
  /**
   * An hour before `to` when absent.
   */
  from?: string | number;
  /**
   * Now when absent.
   */
  to?: string | number;
  /**
   * May repeat. Only events of these kinds.
   */
  kind?: (
    | "status"
    | "deploy"
    | "command"
    | "command-decision"
    | "rollout-halted"
    | "error-surge"
    | "error-surge-ended"
    | "new-error"
    | "alert"
    | "instance-appeared"
    | "instance-silent"
    | "instance-returned"
    | "instance-stopped"
    | "instance-restarted"
    | "instance-waiting"
    | "crash-loop"
    | "silenced"
    | "unsilenced"
    | "blind"
  )[];
  /**
   * Without it, every project that the caller may see.
   */
  project?: string;
  /**
   * With no `project`: an exact label, such as `team=pay`, as `/api/projects` takes it. May repeat.
   *
   * @maxItems 100
   */
  label?: string[];
}
export interface TryLinesRequest {
  /**
   * Names of kinds, and objects with a `pattern`.
   */
  maskText?: (
    | ("phone-cn" | "id-card-cn" | "bank-card" | "email" | "jwt")
    | {
        pattern: string;
        [k: string]: unknown;
      }
  )[];
  /**
   * One line or several, as a producer or a shipper sends them.
   */
  text: string;
  /**
   * Whose settings to use. Without it, those of the project that each line is routed to.
   */
  project?: string;
  /**
   * This and the next two replace the project's own, so that they can be tried before they go into the config file.
   *
   * @maxItems 10
   */
  logPatterns?: string[];
  logMultiline?: string;
  logTimezone?: string;
  /**
   * This and `maskText` are added to the project's masks.
   */
  maskFields?: string[];
}
export interface TryRecordRuleRequest {
  /**
   * How many of the newest lines to try; 100 when absent.
   */
  limit?: number;
  projectName: string;
  /**
   * When absent, the project's rules in force.
   */
  rule?: RecordRuleRequest;
  /**
   * Lines as a producer would push them. When absent, the project's newest lines.
   *
   * @maxItems 1000
   */
  lines?: string[];
}
export interface UptimeQuery {
  /**
   * What the bars cover.
   */
  window?: "24h" | "7d" | "30d";
  /**
   * Letters in a bar.
   */
  slices?: number;
  /**
   * An exact project name; may repeat. An unknown name is left out of the answer.
   *
   * @maxItems 100
   */
  name?: string[];
}
