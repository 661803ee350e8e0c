import type { Kit } from '@bls/service-kit';
import { Module, type DynamicModule } from '@nestjs/common';
import type { CommanderSettings } from './config.js';

@Module({})
class CommanderModule {}

export function commanderModule(_settings: CommanderSettings, _kit: Kit): DynamicModule {
  return { module: CommanderModule };
}
