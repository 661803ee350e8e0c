import { MINUTE, type RecordEvents } from '@bls/domain';
import type { Shared } from '@bls/service-kit';
import { onceAMinute } from '../once-a-minute.js';

/** Turns what happens to records into metrics and lines of the service's own log. */
export function recordEvents({ metrics, logger }: Shared): RecordEvents {
  const added = metrics.counter('bls_records_added_total', 'Operation records stored', 'source');
  const dropped = metrics.counter(
    'bls_records_dropped_total',
    'Records of log lines that could not be stored',
  );
  const evicted = metrics.counter(
    'bls_records_evicted_users_total',
    'Idle users removed to make room',
    'cause',
  );

  let lastMeasure = { bytes: 0, at: 0 };
  metrics.gauge(
    'bls_records_stored_bytes',
    'What operation records take in Redis; 0 on replicas that do not keep the budget',
    () => (Date.now() - lastMeasure.at < MINUTE ? lastMeasure.bytes : 0),
  );

  const shouldLog = onceAMinute();
  const warn = (cause: string, details: object, message: string) => {
    if (shouldLog(cause)) logger.warn({ cause, ...details }, message);
  };

  return {
    added: (source, count) => added.inc({ source }, count),
    measured: (bytes) => (lastMeasure = { bytes, at: Date.now() }),
    dropped(project, count, { code, message }) {
      dropped.inc(count);
      warn(code, { project, count }, `Operation records were dropped, and their log lines kept: ${message}`);
    },
    evicted(users, cause) {
      evicted.inc({ cause }, users);
      const reason = cause === 'budget' ? 'RECORDS_TOTAL_SIZE is used up' : 'Redis is near its maxmemory';
      warn(cause, { users }, `The records of the users idle longest were removed: ${reason}`);
    },
  };
}
