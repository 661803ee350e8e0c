import { newToken } from '../access/token.js';
import type { Config } from '../config-file/config.js';
import type { CommonSettings } from '../settings/common-settings.js';
import { SettingsError } from '../settings/read-settings.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/i;

/** An admin token for a process that was given none and that only this machine can reach. */
export function tokenToGenerate({ HOST, ADMIN_TOKEN }: CommonSettings, config: Config): string | undefined {
  if (ADMIN_TOKEN !== undefined) return undefined;
  if (LOOPBACK.test(HOST)) return newToken();
  if (config.tokens.length > 0 || config.oidc) return undefined;
  throw new SettingsError(
    `HOST is ${HOST}, which other machines can reach, and there are no credentials. Set ADMIN_TOKEN, or put tokens or oidc in CONFIG_FILE.`,
  );
}
