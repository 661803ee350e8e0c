import type { SettingsOf } from '@bls/service-kit';

export const registrySettings = {};

export type RegistrySettings = SettingsOf<typeof registrySettings>;
