import type { SettingsOf } from '@bls/service-kit';

export const logsSettings = {};

export type LogsSettings = SettingsOf<typeof logsSettings>;
