import type { ServerMemory } from '../../logs/index.js';

export interface RedisFacts {
  /** Never holds a password. */
  address: string;
  database: number;
  /** The other databases of the same server that hold keys. */
  otherDatabases: number[];
  heartbeatKeyType: string;
  servers: (ServerMemory & { evictionPolicy: string })[];
}

export interface RedisInspector {
  inspect(): Promise<RedisFacts>;
}
