import { defineService } from '@bls/service-kit';
import { commanderSettings } from './config.js';
import { commanderModule } from './commander.module.js';

export const commanderService = defineService({
  name: 'commander',
  settings: commanderSettings,
  module: commanderModule,
});
