import { unescape } from 'node:querystring';
import { valueKind } from '../settings/value-kinds.js';

const REDIS_URL =
  /^(?:redis|valkey)(?<tls>s)?:\/\/(?:(?<login>.*)@)?(?<nodes>[^/@]+)(?:\/(?<database>\d*))?$/i;

export const redisAddress = valueKind(
  'redis://[user:password@]host[:port][,host:port…][/database], or rediss:// for TLS',
  (text) => {
    const parts = REDIS_URL.exec(text)?.groups;
    const nodes = parts?.nodes?.split(',').map((node) => `redis://${node.trim()}`) ?? [];
    if (!parts || !nodes.every((node) => URL.canParse(node))) return null;

    const [username, ...password] = (parts.login ?? '').split(':').map((part) => unescape(part));
    return {
      tls: parts.tls !== undefined,
      // The server; or the sentinels; or a cluster's seed nodes.
      nodes: nodes
        .map((node) => new URL(node))
        .map(({ hostname, port }) => ({
          host: hostname.replace(/^\[|\]$/g, ''),
          port: Number(port) || undefined,
        })),
      username: username || undefined,
      password: password.join(':') || undefined,
      database: Number(parts.database ?? 0),
    };
  },
);
