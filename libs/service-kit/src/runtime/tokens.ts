import type { SettingsReport } from '@bls/protocol';
import type { CommonSettings } from '../settings/common-settings.js';
import type { Logger } from './logger.js';
import { token } from './provide.js';

export const COMMON_SETTINGS = token<CommonSettings>('common settings');
export const SETTINGS_REPORT = token<() => SettingsReport>('settings report');
export const LOGGER = token<Logger>('logger');
/** For audit events, which are written whatever `LOG_LEVEL` says. */
export const AUDIT_LOGGER = token<Logger>('audit logger');
