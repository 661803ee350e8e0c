import { ConfigFile, provide } from '@bls/service-kit';
import { Module, type DynamicModule } from '@nestjs/common';
import { logPolicies, POLICIES, SETTINGS, type LogsSettings } from './config.js';
import { errorsControllers, errorsProviders } from './errors.providers.js';
import { historyControllers, historyProviders } from './history.providers.js';
import { ingestControllers, ingestProviders } from './ingest.providers.js';
import { purgeControllers, purgeProviders } from './purge.providers.js';
import { queryControllers, queryProviders } from './query.providers.js';
import { recordsControllers, recordsProviders } from './records.providers.js';
import { storageControllers, storageProviders } from './storage.providers.js';

@Module({
  controllers: [
    ...ingestControllers,
    ...queryControllers,
    ...purgeControllers,
    ...errorsControllers,
    ...storageControllers,
    ...recordsControllers,
    ...historyControllers,
  ],
  providers: [
    provide(POLICIES, [SETTINGS, ConfigFile], logPolicies),
    ...storageProviders,
    ...ingestProviders,
    ...queryProviders,
    ...purgeProviders,
    ...errorsProviders,
    ...recordsProviders,
    ...historyProviders,
  ],
})
class LogsModule {}

export function logsModule(settings: LogsSettings): DynamicModule {
  return { module: LogsModule, providers: [{ provide: SETTINGS, useValue: settings }] };
}
