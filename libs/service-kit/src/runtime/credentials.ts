import type { Config } from '../config-file/config.js';
import type { CommonSettings } from '../settings/common-settings.js';
import { SettingsError } from '../settings/read-settings.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/i;

/** Whether the process needs an admin token made for it: it was given none, and only this machine can reach it. */
export function needsGeneratedToken({ HOST, ADMIN_TOKEN }: CommonSettings, config: Config): boolean {
  if (ADMIN_TOKEN !== undefined) return false;
  if (LOOPBACK.test(HOST)) return true;
  if (config.tokens.length > 0 || config.oidc) return false;
  throw new SettingsError(
    `HOST is ${HOST}, which other machines can reach, and there are no credentials. Set ADMIN_TOKEN, or put tokens or oidc in CONFIG_FILE.`,
  );
}
