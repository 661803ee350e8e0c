import type { HistoryEvents } from '@bls/domain';
import type { Logger } from '@bls/service-kit';
import { Counter, type Registry } from 'prom-client';
import { onceAMinute } from '../once-a-minute.js';

export function historyEvents(registers: Registry[], logger: Logger): HistoryEvents {
  const counter = (name: string, help: string) => new Counter({ name, help, registers });
  const copied = counter('bls_log_history_copied_lines_total', 'Log lines copied to history');
  const lost = counter(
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
