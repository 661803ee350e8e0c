import { HEARTBEAT_LIST_KEY as KEY, type Finding } from '@bls/protocol';
import { registryFinding } from './finding.js';
import type { RedisFacts } from './ports.js';

const NEARLY_FULL = 0.85;

export function redisFindings(facts: RedisFacts, known: { projects: boolean; logs: boolean }): Finding[] {
  const { address, database, heartbeatKeyType, servers } = facts;
  const evicting = servers.find(
    ({ max, evictionPolicy }) => max && /^(allkeys|volatile)/.test(evictionPolicy),
  );
  return [
    registryFinding('redis', 'ok', {
      en: `Connected to Redis at ${address}, database ${database}.`,
      zh: `已连接 Redis ${address}，数据库 ${database}。`,
    }),
    heartbeatKeyType === 'none' && !known.projects && noHeartbeats(facts, known.logs),
    !['none', 'list'].includes(heartbeatKeyType) && wrongType(heartbeatKeyType),
    evicting !== undefined && mayEvict(evicting.evictionPolicy),
    servers.some(({ used, max }) => max !== null && used > NEARLY_FULL * max) && nearlyFull(),
  ].filter((finding) => finding !== false);
}

export function redisAway(reason: string): Finding {
  return registryFinding(
    'redis',
    'error',
    { en: reason, zh: `注册服务无法使用 Redis。原始错误：${reason}` },
    {
      en: 'Check REDIS_URL, REDIS_MODE and the Redis login, and that Redis is up.',
      zh: '请检查 REDIS_URL、REDIS_MODE 和 Redis 账号，并确认 Redis 正在运行。',
    },
  );
}

/** Where logs arrive, a team may want no heartbeats at all. */
function noHeartbeats({ database, otherDatabases }: RedisFacts, hasLogs: boolean): Finding {
  const others = otherDatabases.join(', ');
  return registryFinding(
    'heartbeat-key-missing',
    hasLogs ? 'warning' : 'error',
    {
      en: `The list ${KEY} does not exist in database ${database}.${others && ` Other databases hold keys: ${others}.`}`,
      zh: `数据库 ${database} 中没有列表 ${KEY}。${others && `以下数据库中有键：${others}。`}`,
    },
    {
      en: 'Send a first heartbeat, or point REDIS_URL at the server and database number that your producers use.',
      zh: '发送第一条心跳，或让 REDIS_URL 指向生产者所用的服务器和数据库编号。',
    },
  );
}

function wrongType(type: string): Finding {
  return registryFinding(
    'heartbeat-key-type',
    'error',
    { en: `The key ${KEY} is a ${type}, not a list.`, zh: `键 ${KEY} 的类型是 ${type}，不是列表。` },
    {
      en: 'Rename or delete it, and push heartbeats with RPUSH.',
      zh: '重命名或删除该键，并用 RPUSH 写入心跳。',
    },
  );
}

function mayEvict(policy: string): Finding {
  const dropped = policy.startsWith('volatile')
    ? {
        en: 'keys that have an expiry, such as leases and rate limits',
        zh: '设有过期时间的键，例如租约和限流计数',
      }
    : { en: 'logs, history and the audit trail', zh: '日志、历史和审计记录' };
  return registryFinding(
    'eviction-policy',
    'warning',
    {
      en: `With maxmemory-policy ${policy}, a full Redis silently drops ${dropped.en}.`,
      zh: `maxmemory-policy 为 ${policy} 时，Redis 写满后会悄悄丢弃${dropped.zh}。`,
    },
    { en: 'Set maxmemory-policy to noeviction.', zh: '把 maxmemory-policy 设为 noeviction。' },
  );
}

function nearlyFull(): Finding {
  return registryFinding(
    'redis-memory',
    'warning',
    {
      en: 'Redis is near its maxmemory. At the limit it refuses heartbeats and log lines.',
      zh: 'Redis 已接近 maxmemory，达到上限后会拒绝写入心跳和日志。',
    },
    {
      en: 'Raise maxmemory, or lower LOG_TOTAL_SIZE and RECORDS_TOTAL_SIZE.',
      zh: '调高 maxmemory，或调低 LOG_TOTAL_SIZE 和 RECORDS_TOTAL_SIZE。',
    },
  );
}
