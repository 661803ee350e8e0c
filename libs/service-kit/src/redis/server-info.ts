import type { ServerMemory } from '@bls/domain';
import type { CommonSettings } from '../settings/common-settings.js';

const OLDEST_VERSION = 7;

/** Reads a field of what `INFO` answered. */
export function infoField(info: string, name: string): string {
  return new RegExp(`^${name}:(.*)$`, 'm').exec(info)?.[1] ?? '';
}

export function serverMemory(info: string): ServerMemory {
  const figure = (name: string) => Number(infoField(info, name));
  return {
    server: infoField(info, 'run_id'),
    used: figure('used_memory') - figure('mem_not_counted_for_evict'),
    max: figure('maxmemory') || null,
  };
}

/** Why the server that gave this `INFO` cannot be used; null when it can. */
export function serverFault(info: string, mode: CommonSettings['REDIS_MODE']): string | null {
  const version = infoField(info, 'redis_version');
  if (parseInt(version) < OLDEST_VERSION)
    return `it is version ${version}, and ${OLDEST_VERSION} or later is needed`;

  const runsAs = /^(?:redis|server)_mode:(cluster|sentinel)/m.exec(info)?.[1];
  if (runsAs === 'sentinel' && mode !== 'sentinel')
    return 'REDIS_URL leads to a sentinel: set REDIS_MODE=sentinel';
  if (runsAs === 'cluster' && mode !== 'cluster')
    return 'REDIS_URL leads to a cluster: set REDIS_MODE=cluster';

  return mode !== 'cluster' && /^role:slave/m.test(info) ? 'it is a replica, which refuses writes' : null;
}
