import { logListKey, type Finding, type LocalText } from '@bls/protocol';
import type { LogPush } from '../policy.js';

const finding = (
  check: string,
  severity: Finding['severity'],
  projectName: string | undefined,
  cause: LocalText,
  fix?: LocalText,
): Finding => ({ service: 'logs', check, severity, projectName, cause, fix });

/** What the logs service's doctor can say. */
export const LOG_FINDINGS = {
  readable: (count: number) =>
    finding('log-keys', 'ok', undefined, {
      en: `Projects whose logs can be read: ${count}.`,
      zh: `日志可正常读取的项目：${count} 个。`,
    }),

  wrongType: (project: string, reason: string) =>
    finding(
      'log-key-type',
      'error',
      project,
      { en: reason, zh: `键 ${logListKey(project)} 不是列表。` },
      {
        en: 'Rename or delete the key, and push lines with RPUSH.',
        zh: '重命名或删除该键，并用 RPUSH 写入日志。',
      },
    ),

  noLogs: (project: string) =>
    finding(
      'log-key-missing',
      'warning',
      project,
      { en: `${project} sends heartbeats but has no log lines.`, zh: `${project} 有心跳，但没有任何日志。` },
      {
        en: `Push lines to the list ${logListKey(project)} in this Redis database, or post them to /api/logs.`,
        zh: `把日志写入本 Redis 数据库中的列表 ${logListKey(project)}，或提交到 /api/logs。`,
      },
    ),

  nearKey: (project: string, key: string) =>
    finding(
      'log-key-near-miss',
      'error',
      project,
      {
        en: `${project} has no log lines, but Redis has a key with nearly its name: ${JSON.stringify(key)}.`,
        zh: `${project} 没有日志，但 Redis 中有一个名称相近的键：${JSON.stringify(key)}。`,
      },
      {
        en: `Make the producer push to exactly ${JSON.stringify(logListKey(project))}.`,
        zh: `让生产者准确写入 ${JSON.stringify(logListKey(project))}。`,
      },
    ),

  otherEnd(project: string, push: LogPush) {
    const used = push === 'rpush' ? 'lpush' : 'rpush';
    return finding(
      'log-push-order',
      'warning',
      project,
      {
        en: `The lines of ${project} run backwards in time: its producer seems to use ${used.toUpperCase()}.`,
        zh: `${project} 的日志时间是倒序的：生产者似乎使用了 ${used.toUpperCase()}。`,
      },
      {
        en: `Set logPush: ${used} for this project in the config file.`,
        zh: `在配置文件中为该项目设置 logPush: ${used}。`,
      },
    );
  },

  noIntake: (project: string, lines: number) =>
    finding(
      'log-intake-absent',
      'error',
      project,
      {
        en: `${lines} lines of ${project} wait, and no replica runs intake.`,
        zh: `${project} 有 ${lines} 行日志等待入库，但没有副本在执行入库。`,
      },
      {
        en: 'Run a logs service whose LOGS_ROLE is intake or all.',
        zh: '运行一个 LOGS_ROLE 为 intake 或 all 的日志服务。',
      },
    ),

  longQueue: (project: string, lines: number) =>
    finding(
      'log-queue-length',
      'warning',
      project,
      {
        en: `The log queue of ${project} holds ${lines} lines, more than LOG_QUEUE_LIMIT.`,
        zh: `${project} 的日志队列有 ${lines} 行，超过了 LOG_QUEUE_LIMIT。`,
      },
      {
        en: 'In list mode, set LOG_MAX_LINES. In indexed mode, add an intake replica or log less.',
        zh: 'list 模式下请设置 LOG_MAX_LINES；indexed 模式下请增加入库副本或减少日志量。',
      },
    ),

  leftInBlocks: (project: string, lines: number) =>
    finding(
      'log-lines-not-restored',
      'warning',
      project,
      {
        en: `${project} is in list mode, so ${lines} lines from its time in indexed mode are not shown.`,
        zh: `${project} 处于 list 模式，indexed 模式期间保存的 ${lines} 行日志不会显示。`,
      },
      {
        en: 'Run bls-console restore-lists for this project, or leave them to expire.',
        zh: '对该项目运行 bls-console restore-lists，或等待其过期。',
      },
    ),

  droppedForMemory: (project: string, lines: number) =>
    finding(
      'log-memory-pressure',
      'warning',
      project,
      {
        en: `${lines} lines of ${project} were removed early because Redis was near its maxmemory.`,
        zh: `Redis 接近 maxmemory，${project} 有 ${lines} 行日志被提前删除。`,
      },
      { en: 'Raise maxmemory, or lower LOG_TOTAL_SIZE.', zh: '调高 maxmemory，或调低 LOG_TOTAL_SIZE。' },
    ),

  cannotCheck: (code: string, reason: string) =>
    finding(
      code,
      'error',
      undefined,
      {
        en: `The logs service cannot run all its checks. ${reason}`,
        zh: `日志服务无法完成全部检查。${reason}`,
      },
      {
        en: "Check the logs service's REDIS_URL, REGISTRY_URL and SERVICE_TOKEN.",
        zh: '请检查日志服务的 REDIS_URL、REGISTRY_URL 和 SERVICE_TOKEN。',
      },
    ),
};
