import type { RedisFacts } from '@bls/domain';
import { HEARTBEAT_LIST_KEY } from '@bls/protocol';
import { infoField, serverMemory, type CommonSettings, type RedisStore } from '@bls/service-kit';

export async function inspectRedis(
  redis: RedisStore,
  address: CommonSettings['REDIS_URL'],
): Promise<RedisFacts> {
  const { nodes, database } = address;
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
}
