import { defineService } from '@bls/service-kit';
import { registrySettings } from './config.js';
import { registryModule } from './registry.module.js';

export const registryService = defineService({
  name: 'registry',
  settings: registrySettings,
  module: registryModule,
});
