import { FieldTable } from './field-table.js';
import type { LineMetadata } from './mapped-line.js';

export { isFields, valueAt } from './field-table.js';

/** Where loggers put each part of a line. */
const PARTS = new FieldTable(
  {
    id: 'id',
    time: `timestamp @timestamp time ts @t datetime asctime date timeMillis time_iso8601 time_local timeUnixNano
    t created instant.epochSecond record.time.timestamp meta.timestamp metadata.timestamp t.$date
    observedTimeUnixNano timestamp.seconds _SOURCE_REALTIME_TIMESTAMP __REALTIME_TIMESTAMP logTime log_time
    _meta.date _time date_time timestamp_ms StartUTC`,
    level: `level level_name levelname severity severityText severity_text log.level @l @level loglevel log_level
    lvl priority record.level.name level.name level.levelStr error_severity detected_level severity.text fields.level
    context.logLevel _meta.logLevelName`,
    severityNumber: 'severityNumber severity_number',
    message: `message msg @m @message renderedMessage formattedMessage logMessage log_message short_message record.message fields.message
    event @mt messageTemplate body text log textPayload content
    err.message error.message exception.message error err`,
    metadata: 'metadata meta',
  },
  { anyCase: true },
);

/** Under the later names an object is something else, such as a request's body. */
export const LAST_RANK_OF_OBJECT_MESSAGE = 1;

const ORIGIN = new FieldTable({
  instance: `instanceId instance_id instance pod podName pod_name kubernetes.pod_name k8s.pod.name
  hostname host.name host HOSTNAME MachineName`,
  version: `version service.version service_version appVersion app_version release
  kubernetes.labels.version kubernetes.container_image container.image.name container_image`,
});

const REQUEST = new FieldTable(
  {
    method: `method request_method requestMethod http_method http.method http.request.method req.method
    request.method httpRequest.requestMethod`,
    path: `path uri request_uri requestPath url.path http.target url http.url req.url request.uri request
    httpRequest.requestUrl`,
    status: `status status_code statusCode response_code http_status http.status_code http.response.status_code
    res.statusCode response.status DownstreamStatus httpRequest.status`,
  },
  { anyCase: true },
);

export function usesOfKey(key: string) {
  return PARTS.usesOf(key);
}

/** The replica that wrote a line, where the line names it. */
export function instanceOf(metadata: LineMetadata): string | null {
  return ORIGIN.best(metadata, 'instance');
}

/** The version of the program that wrote a line, where the line names it. */
export function versionOf(metadata: LineMetadata): string | null {
  return ORIGIN.best(metadata, 'version');
}

/** The HTTP request that a line reports, if the answer was a 5xx. */
export function failedRequestOf(metadata: LineMetadata) {
  if (!/^5\d\d$/.test(REQUEST.best(metadata, 'status') ?? '')) return null;
  const request = REQUEST.pick(metadata);
  return (request.method ?? request.path) ? request : null;
}
