import { defineService } from '@bls/service-kit';
import { logsSettings } from './config.js';
import { logsModule } from './logs.module.js';

export const logsService = defineService({ name: 'logs', settings: logsSettings, module: logsModule });

export { openRestorer } from './restorer.wiring.js';
