import type { Kit } from '@bls/service-kit';
import { Module, type DynamicModule } from '@nestjs/common';
import type { RegistrySettings } from './config.js';

@Module({})
class RegistryModule {}

export function registryModule(_settings: RegistrySettings, _kit: Kit): DynamicModule {
  return { module: RegistryModule };
}
