import type { HealthCheckState } from '@bls/protocol';

/** By check: its name in Chinese, and what it means when it is down. English uses the services' own words. */
const CHECKS: Partial<Record<string, [name: string, down: string]>> = {
  redis: ['Redis', '无法使用，或连接的是只读副本'],
  configFile: ['配置文件', '无法读取'],
  projectList: ['项目列表', '心跳未被读取'],
  logQueues: ['日志队列', '有队列超过了 LOG_QUEUE_LIMIT'],
  logIntake: ['日志入库', '有日志未能入库，原因见下方诊断'],
  logBlocks: ['已存日志', '部分日志无法读取'],
  logHistory: ['历史日志', '无法使用 ClickHouse'],
  auditTrail: ['审计记录', '无法读取'],
};

const CONFIG_STATES: Partial<Record<string, string>> = {
  applied: '已生效',
  waiting: '等待生效',
  refused: '已被拒绝',
};

export function checkInChinese(check: HealthCheckState, redisIsDown: boolean): HealthCheckState {
  const [name = check.name, down = check.message] = CHECKS[check.name] ?? [];
  if (check.status === 'up') return { ...check, name, message: CONFIG_STATES[check.message ?? ''] };
  return { ...check, name, message: redisIsDown && check.name !== 'redis' ? 'Redis 不可用，状态未知' : down };
}
