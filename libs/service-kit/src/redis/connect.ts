import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import type { CommonSettings } from '../settings/common-settings.js';
import { readSettingFile, SettingsError } from '../settings/read-settings.js';

const TLS_SETTINGS = ['REDIS_CA_FILE', 'REDIS_CERT_FILE', 'REDIS_KEY_FILE', 'REDIS_TLS_NAME'] as const;

const retryDelay = (attempt: number) => Math.min(attempt * 100, 500);

/**
 * A client that fails fast and never sends a command twice: a resent `RPUSH` doubles a line, and a
 * queue of commands waiting for Redis to return has no bound.
 */
export function connect(settings: CommonSettings): Redis | Cluster {
  const { REDIS_URL: address, REDIS_MODE: mode, REDIS_TIMEOUT: timeout } = settings;
  const tls = tlsOptions(settings);
  const defaultPort = mode === 'sentinel' ? 26379 : 6379;
  const nodes = address.nodes.map(({ host, port }) => ({ host, port: port ?? defaultPort }));
  const connection = {
    username: settings.REDIS_USERNAME ?? address.username,
    password: settings.REDIS_PASSWORD ?? address.password,
    tls,
    protocol: 2,
    connectionName: 'bls-console',
    disableClientInfo: true,
    maintNotifications: 'disabled',
    disconnectTimeout: 200,
    connectTimeout: 2 * timeout,
    commandTimeout: timeout,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
  } satisfies RedisOptions;

  if (mode === 'cluster') {
    if (address.database !== 0)
      throw new SettingsError('REDIS_URL names a database, but a cluster has only 0.');
    return new Cluster(nodes, {
      redisOptions: connection,
      // A node is connected at its first command, and without the queue those just behind it would fail.
      // It holds nothing during an outage, when the store admits no command.
      enableOfflineQueue: true,
      commandTimeoutIncludesOfflineQueue: true,
      clusterRetryStrategy: retryDelay,
      // Any other value makes the client resend a command whose connection closed.
      retryDelayOnFailover: 0,
      retryDelayOnClusterDown: 0,
      slotsRefreshTimeout: timeout,
      // Keeps host names, which certificates are checked against.
      dnsLookup: (host, resolved) => resolved(null, host),
    });
  }

  const primary = {
    ...connection,
    db: address.database,
    enableOfflineQueue: false,
    retryStrategy: retryDelay,
    // A demoted primary keeps the connection open; only a new one can reach its successor.
    reconnectOnError: (error) => error.message.includes('READONLY'),
  } satisfies RedisOptions;

  if (mode === 'single') {
    if (nodes.length > 1)
      throw new SettingsError('REDIS_URL lists several hosts: set REDIS_MODE to sentinel or cluster.');
    return new Redis({ ...primary, ...nodes[0] });
  }
  return new Redis({
    ...primary,
    sentinels: nodes,
    name: settings.REDIS_SENTINEL_NAME,
    sentinelUsername: settings.REDIS_SENTINEL_USERNAME,
    sentinelPassword: settings.REDIS_SENTINEL_PASSWORD,
    sentinelTLS: tls,
    enableTLSForSentinelMode: address.tls,
    sentinelCommandTimeout: timeout,
    sentinelRetryStrategy: retryDelay,
    sentinelReconnectStrategy: () => 1000,
    failoverDetector: true,
  });
}

/** Undefined for a plain connection. The server's certificate is always checked. */
function tlsOptions(settings: CommonSettings): ConnectionOptions | undefined {
  if (!settings.REDIS_URL.tls) {
    const stray = TLS_SETTINGS.find((name) => settings[name] !== undefined);
    if (stray) throw new SettingsError(`${stray} is set, but REDIS_URL has no TLS: write it as rediss://.`);
    return undefined;
  }
  if ((settings.REDIS_CERT_FILE === undefined) !== (settings.REDIS_KEY_FILE === undefined))
    throw new SettingsError('REDIS_CERT_FILE and REDIS_KEY_FILE go together: set both or neither.');

  const file = (name: Exclude<(typeof TLS_SETTINGS)[number], 'REDIS_TLS_NAME'>) =>
    settings[name] && readSettingFile(name, settings[name]);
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
