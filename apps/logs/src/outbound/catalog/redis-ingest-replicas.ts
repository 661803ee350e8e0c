import { SECOND, type IngestReplicas } from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import { INGEST_REPLICAS_KEY } from '../log-keys.js';
import CHECK_IN from './check-in.lua';

/** How long a dead replica's projects wait for another. */
const MAY_BE_SILENT = 3 * SECOND;

export class RedisIngestReplicas implements IngestReplicas {
  constructor(private readonly redis: RedisStore) {}

  checkIn(replica: string): Promise<string[]> {
    return this.redis.script(CHECK_IN, [INGEST_REPLICAS_KEY], [replica, MAY_BE_SILENT]);
  }

  async checkOut(replica: string): Promise<void> {
    await this.redis.run(INGEST_REPLICAS_KEY, (client) => client.zrem(INGEST_REPLICAS_KEY, replica));
  }

  async anyRunning(): Promise<boolean> {
    return (await this.redis.run(INGEST_REPLICAS_KEY, (client) => client.exists(INGEST_REPLICAS_KEY))) === 1;
  }
}
