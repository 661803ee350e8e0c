import { LogAggregator, LogExporter, LogQueries, ProjectLogs, WindowMeasurer } from '@bls/domain';
import { AUDIT_LOGGER, Lifecycle, provide } from '@bls/service-kit';
import { SETTINGS } from './config.js';
import { LogMeasureController } from './inbound/query/log-measure.controller.js';
import { LogSearchController } from './inbound/query/log-search.controller.js';
import { LogStreamsController } from './inbound/query/log-streams.controller.js';
import { processClock as clock } from './outbound/process-clock.js';
import { ThreadScanner } from './outbound/search/thread-scanner.js';

export const queryControllers = [LogSearchController, LogMeasureController, LogStreamsController];

export const queryProviders = [
  provide(ThreadScanner, [SETTINGS, Lifecycle], (settings, lifecycle) => {
    const scanner = new ThreadScanner(settings.LOG_SEARCH_THREADS);
    lifecycle.onClose(() => scanner.close());
    return scanner;
  }),
  provide(
    LogQueries,
    [ProjectLogs, SETTINGS],
    (logs, settings) => new LogQueries(logs, clock, settings.LOG_SEARCH_BUDGET),
  ),
  provide(
    LogAggregator,
    [ProjectLogs, SETTINGS],
    (logs, settings) => new LogAggregator(logs, clock, settings.LOG_SEARCH_BUDGET),
  ),
  provide(
    WindowMeasurer,
    [ProjectLogs, SETTINGS],
    (logs, settings) => new WindowMeasurer(logs, clock, settings.LOG_SEARCH_BUDGET),
  ),
  provide(
    LogExporter,
    [ProjectLogs, AUDIT_LOGGER],
    (logs, auditLog) =>
      new LogExporter(logs, clock, (event) =>
        auditLog.info({ action: 'logs.export', ...event }, 'Logs exported'),
      ),
  ),
];
