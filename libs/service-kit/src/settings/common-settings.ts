import { z } from 'zod';
import { redisAddress } from '../redis/redis-address.js';
import type { SettingsOf } from './read-settings.js';
import { choice, duration, durationOrZero, httpUrl, integer, secretText } from './value-kinds.js';

export const commonSettings = {
  HOST: z.string().prefault('127.0.0.1'),
  PORT: integer(0, 65535).prefault('3000'),
  REDIS_URL: redisAddress,
  REDIS_MODE: choice(['single', 'sentinel', 'cluster']).prefault('single'),
  REDIS_USERNAME: z.string().optional(),
  REDIS_PASSWORD: secretText.optional(),
  REDIS_CA_FILE: z.string().optional(),
  REDIS_CERT_FILE: z.string().optional(),
  REDIS_KEY_FILE: z.string().optional(),
  REDIS_TLS_NAME: z.string().optional(),
  REDIS_SENTINEL_NAME: z.string().prefault('mymaster'),
  REDIS_SENTINEL_USERNAME: z.string().optional(),
  REDIS_SENTINEL_PASSWORD: secretText.optional(),
  REDIS_TIMEOUT: duration.prefault('1500ms'),
  ADMIN_TOKEN: secretText.optional(),
  SERVICE_TOKEN: secretText.optional(),
  REGISTRY_URL: httpUrl.optional(),
  LOGS_URL: httpUrl.optional(),
  COMMANDER_URL: httpUrl.optional(),
  CONFIG_FILE: z.string().optional(),
  READINESS: choice(['started', 'redis']).prefault('started'),
  SHUTDOWN_DELAY: durationOrZero.prefault('0'),
  SHUTDOWN_TIMEOUT: duration.prefault('20s'),
  LOG_LEVEL: choice(['debug', 'info', 'warn', 'error']).prefault('info'),
};

export type CommonSettings = SettingsOf<typeof commonSettings>;
