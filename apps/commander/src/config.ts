import type { SettingsOf } from '@bls/service-kit';

export const commanderSettings = {};

export type CommanderSettings = SettingsOf<typeof commanderSettings>;
