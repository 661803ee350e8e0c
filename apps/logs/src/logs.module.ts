import type { Kit } from '@bls/service-kit';
import { Module, type DynamicModule } from '@nestjs/common';
import type { LogsSettings } from './config.js';

@Module({})
class LogsModule {}

export function logsModule(_settings: LogsSettings, _kit: Kit): DynamicModule {
  return { module: LogsModule };
}
