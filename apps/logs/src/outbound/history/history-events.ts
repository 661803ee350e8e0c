import type { HistoryEvents } from '@bls/domain';
import type { Logger, Metrics } from '@bls/service-kit';
import { onceAMinute } from '../once-a-minute.js';

export function historyEvents(metrics: Metrics, logger: Logger): HistoryEvents {
  const copied = metrics.counter('bls_log_history_copied_lines_total', 'Log lines copied to history');
  const lost = metrics.counter(
    'bls_log_history_lost_lines_total',
    'Log lines that left Redis before they were copied',
  );
  const shouldLog = onceAMinute();
  return {
    copied: (lines) => copied.inc(lines),
    lost(project, lines) {
      lost.inc(lines);
      if (shouldLog('lost'))
        logger.error({ project, lines }, 'Log lines left Redis before they were copied to history');
    },
  };
}
