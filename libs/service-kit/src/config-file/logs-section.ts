import { LOG_PUSH_COMMANDS } from '@bls/domain';
import { LOG_STORAGES } from '@bls/protocol';
import { choice, duration, integer, size, timeZone } from '../settings/value-kinds.js';

export const logsProjectFields = {
  logStorage: choice(LOG_STORAGES),
  logPush: choice(LOG_PUSH_COMMANDS),
  logTimezone: timeZone,
  logMaxAge: duration,
  logMaxLines: integer(1),
  logMaxSize: size,
};
