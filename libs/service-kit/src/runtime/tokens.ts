import type { SettingsReport } from '@bls/protocol';
import type { Provider } from '@nestjs/common';
import type { CommonSettings } from '../settings/common-settings.js';
import type { Logger } from './logger.js';

/** What Nest finds a value by when it has no class. */
export type Token<T> = symbol & { readonly provides: T };

export function token<T>(name: string): Token<T> {
  return Symbol(name) as Token<T>;
}

export function provide<T>(provided: Token<T>, useValue: NoInfer<T>): Provider {
  return { provide: provided, useValue };
}

/** Lets controllers and jobs inject these objects by their class. The domain's classes carry no decorators. */
export function injectable(...objects: object[]): Provider[] {
  return objects.map((useValue) => ({ provide: useValue.constructor, useValue }));
}

export const COMMON_SETTINGS = token<CommonSettings>('common settings');
export const SETTINGS_REPORT = token<() => SettingsReport>('settings report');
export const LOGGER = token<Logger>('logger');
/** For audit events, which are written whatever `LOG_LEVEL` says. */
export const AUDIT_LOGGER = token<Logger>('audit logger');
