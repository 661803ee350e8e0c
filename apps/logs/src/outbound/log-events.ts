import {
  messageOf,
  MINUTE,
  Refusal,
  type IntakeEvents,
  type RetentionEvents,
  type StorageHealth,
} from '@bls/domain';
import { LEFT_OUT_CAUSES, LOG_LEVELS, LOG_REMOVAL_CAUSES } from '@bls/protocol';
import type { Shared } from '@bls/service-kit';
import { onceAMinute } from './once-a-minute.js';

/** Longer than the pause between two passes of retention, even over the most projects. */
const MEASURE_HOLDS = 6 * MINUTE;

/** Turns what happens to log lines into metrics and lines of the service's own log. */
export function logEvents(
  { metrics, logger }: Shared,
  health: StorageHealth,
): IntakeEvents & RetentionEvents {
  const stored = metrics.counter(
    'bls_log_lines_stored_total',
    'Log lines stored in blocks',
    'project',
    'level',
  );
  const removed = metrics.counter('bls_log_lines_removed_total', 'Log lines that retention removed', 'cause');
  const leftOut = metrics.counter(
    'bls_log_lines_left_out_total',
    'Shipped log lines that were not stored',
    'cause',
  );
  const failures = metrics.counter(
    'bls_log_project_failures_total',
    "Failed steps of one project's intake or retention",
  );
  // A series that starts at its first increase would hide that increase from alerts.
  for (const cause of LOG_REMOVAL_CAUSES) removed.inc({ cause }, 0);
  for (const cause of LEFT_OUT_CAUSES) leftOut.inc({ cause }, 0);

  let lastMeasure = { bytes: 0, at: 0 };
  metrics.gauge(
    'bls_log_stored_bytes',
    'What log blocks take in Redis; 0 on replicas that do not run retention',
    () => (Date.now() - lastMeasure.at < MEASURE_HOLDS ? lastMeasure.bytes : 0),
  );
  const shouldLog = onceAMinute();

  return {
    measured: (bytes) => (lastMeasure = { bytes, at: Date.now() }),
    stored(project, levels) {
      for (const level of LOG_LEVELS) if (levels[level] > 0) stored.inc({ project, level }, levels[level]);
    },
    leftOut: (cause, lines) => leftOut.inc({ cause }, lines),
    removed(project, lines, cause) {
      removed.inc({ cause }, lines);
      if (cause === 'memory' && shouldLog(cause))
        logger.warn(
          { project, lines },
          'Redis is near its maxmemory, so the oldest log lines are being removed',
        );
    },
    failed(project, error) {
      failures.inc();
      health.intake.noteFailure(project, error);
      const [kind, detail] = error instanceof Refusal ? [error.code, {}] : ['fault', { err: error }];
      if (shouldLog(kind))
        logger.error({ project, ...detail }, `Logs could not be kept: ${messageOf(error)}`);
    },
  };
}
