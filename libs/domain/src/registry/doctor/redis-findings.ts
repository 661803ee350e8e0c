import { finding, type Finding } from '@bls/protocol';
import type { RedisFacts } from './ports.js';

const NEARLY_FULL = 0.85;

export function redisFindings(facts: RedisFacts, known: { projects: boolean; logs: boolean }): Finding[] {
  const { address, database, otherDatabases, heartbeatKeyType, servers } = facts;
  const evicting = servers.find(
    ({ max, evictionPolicy }) => max && /^(allkeys|volatile)/.test(evictionPolicy),
  )?.evictionPolicy;
  const isNearlyFull = servers.some(({ used, max }) => max !== null && used > NEARLY_FULL * max);
  return [
    finding('ok', 'redis', address, database),
    // Where logs arrive, a team may want no heartbeats at all.
    heartbeatKeyType === 'none' &&
      !known.projects &&
      finding(known.logs ? 'warning' : 'error', 'heartbeat-key-missing', database, otherDatabases.join(', ')),
    !['none', 'list'].includes(heartbeatKeyType) && finding('error', 'heartbeat-key-type', heartbeatKeyType),
    evicting !== undefined &&
      finding('warning', 'eviction-policy', evicting, evicting.startsWith('volatile')),
    isNearlyFull && finding('warning', 'redis-memory'),
  ].filter((found) => found !== false);
}
