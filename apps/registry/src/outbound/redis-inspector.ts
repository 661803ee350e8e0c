import type { RedisInspector } from '@bls/domain';
import { HEARTBEAT_LIST_KEY } from '@bls/protocol';
import { infoField, serverMemory, type CommonSettings, type RedisStore } from '@bls/service-kit';

export function redisInspector(
  redis: RedisStore,
  { nodes, database }: CommonSettings['REDIS_URL'],
): RedisInspector {
  return {
    async inspect() {
      const [reports, heartbeatKeyType] = await Promise.all([
        redis.onEachMaster((master) => master.info()),
        redis.run(HEARTBEAT_LIST_KEY, (client) => client.type(HEARTBEAT_LIST_KEY)),
      ]);
      const inUse = [...(reports[0] ?? '').matchAll(/^db(\d+):/gm)].map(([, number]) => Number(number));
      return {
        address: nodes.map(({ host, port }) => (port ? `${host}:${port}` : host)).join(', '),
        database,
        otherDatabases: inUse.filter((number) => number !== database),
        heartbeatKeyType,
        servers: reports.map((info) => ({
          ...serverMemory(info),
          evictionPolicy: infoField(info, 'maxmemory_policy'),
        })),
      };
    },
  };
}
