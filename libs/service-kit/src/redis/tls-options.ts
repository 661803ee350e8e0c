import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { messageOf } from '@bls/domain';
import type { CommonSettings } from '../settings/common-settings.js';
import { SettingsError } from '../settings/read-settings.js';

const TLS_SETTINGS = ['REDIS_CA_FILE', 'REDIS_CERT_FILE', 'REDIS_KEY_FILE', 'REDIS_TLS_NAME'] as const;

/** Undefined for a plain connection. The server's certificate is always checked. */
export function tlsOptions(settings: CommonSettings): ConnectionOptions | undefined {
  if (!settings.REDIS_URL.tls) {
    const stray = TLS_SETTINGS.find((name) => settings[name] !== undefined);
    if (stray) throw new SettingsError(`${stray} is set, but REDIS_URL has no TLS: write it as rediss://.`);
    return undefined;
  }
  if ((settings.REDIS_CERT_FILE === undefined) !== (settings.REDIS_KEY_FILE === undefined))
    throw new SettingsError('REDIS_CERT_FILE and REDIS_KEY_FILE go together: set both or neither.');

  const file = (name: Exclude<(typeof TLS_SETTINGS)[number], 'REDIS_TLS_NAME'>) => {
    try {
      return settings[name] && readFileSync(settings[name]);
    } catch (error) {
      throw new SettingsError(`${name} cannot be read: ${messageOf(error)}`, { cause: error });
    }
  };
  return {
    ca: file('REDIS_CA_FILE'),
    cert: file('REDIS_CERT_FILE'),
    key: file('REDIS_KEY_FILE'),
    servername: settings.REDIS_TLS_NAME ?? onlyHostName(settings),
  };
}

/** Node sends no server name unless told to, and hosted services route by it. */
function onlyHostName({ REDIS_MODE, REDIS_URL }: CommonSettings): string | undefined {
  const host = REDIS_URL.nodes[0]?.host;
  return REDIS_MODE === 'single' && host !== undefined && !isIP(host) ? host : undefined;
}
