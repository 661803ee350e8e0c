import { logListKey } from '../keys.js';
import type { LeftOutCause } from '../log-ingest.js';
import { describeDuration, iso } from '../time.js';
import { leftOutWords } from './left-out.js';
import { quoted, type FindingWords } from './words.js';

const someOf = (names: string[]) =>
  names.slice(0, 20).join(', ') + (names.length > 20 ? ` (+${names.length - 20})` : '');

export const LOGS_FINDINGS = {
  'logs-unchecked': (reason: string) => [
    `The logs service cannot run all its checks. ${reason}`,
    `日志服务无法完成全部检查。${reason}`,
    "Check the logs service's REDIS_URL, REGISTRY_URL and SERVICE_TOKEN.",
    '请检查日志服务的 REDIS_URL、REGISTRY_URL 和 SERVICE_TOKEN。',
  ],
  'log-keys': (count: number) => [
    `Projects whose logs can be read: ${count}.`,
    `日志可正常读取的项目：${count} 个。`,
  ],
  'log-key-type': (project: string, reason: string) => [
    reason,
    `键 ${logListKey(project)} 不是列表。`,
    'Rename or delete the key, and push lines with RPUSH.',
    '重命名或删除该键，并用 RPUSH 写入日志。',
  ],
  'pod-logs-missing': (projects: string[]) => [
    `No log lines have come from the pods of ${someOf(projects)}.`,
    `尚未收到 ${someOf(projects)} 的 Pod 的任何日志。`,
    "If they print any, turn on the chart's shipper, point your own at the console, or set kubernetes.logs to true.",
    '若它们有输出，请启用 chart 自带的采集器、让现有采集器发送到控制台，或把 kubernetes.logs 设为 true。',
  ],
  'containers-not-followed': (most: number, projects: string[]) => [
    `Only ${most} containers are followed, so log lines are missing from ${someOf(projects)}.`,
    `最多只跟踪 ${most} 个容器，因此 ${someOf(projects)} 的日志不完整。`,
    'Choose fewer with --namespace and --selector, or with namespaces and labelSelector under kubernetes in the config file. A shipper has no such limit.',
    '请用 --namespace 和 --selector，或配置文件 kubernetes 部分的 namespaces 和 labelSelector 缩小范围。使用采集器则没有此限制。',
  ],
  'container-logs-unread': () => [
    'kubernetes.logs is on, and no replica reads container logs.',
    '已开启 kubernetes.logs，但没有副本在读取容器日志。',
    'Run a logs service whose LOGS_ROLE is intake or all.',
    '运行一个 LOGS_ROLE 为 intake 或 all 的日志服务。',
  ],
  'container-logs-unstored': (project: string, message: string) => [
    `The container logs of ${project} are not being stored. ${message}`,
    `${project} 的容器日志未能保存。${message}`,
    'Reading goes on from the last stored line once that is fixed.',
    '问题解决后，会从最后保存的一行继续读取。',
  ],
  'log-key-missing': (project: string) => [
    `${project} is a known project but has no log lines.`,
    `${project} 是已知项目，但没有任何日志。`,
    `Push lines to the list ${logListKey(project)} in this Redis database, or post them to /api/logs.`,
    `把日志写入本 Redis 数据库中的列表 ${logListKey(project)}，或提交到 /api/logs。`,
  ],
  'log-key-near-miss': (project: string, key: string) => [
    `${project} has no log lines, but Redis has a key with nearly its name: ${quoted(key)}.`,
    `${project} 没有日志，但 Redis 中有一个名称相近的键：${quoted(key)}。`,
    `Make the producer push to exactly ${quoted(logListKey(project))}.`,
    `让生产者准确写入 ${quoted(logListKey(project))}。`,
  ],
  'log-other-database': (project: string, database: number) => [
    `The logs of ${project} go to database ${database} of this Redis, which the console does not read.`,
    `${project} 的日志写入了本 Redis 的 ${database} 号数据库，而控制台不读取该库。`,
    "Give the producer the database number that ends the console's REDIS_URL.",
    '请让生产者使用控制台 REDIS_URL 末尾的数据库编号。',
  ],
  'log-intake-stalled': (project: string, lines: number, cause: string = '') => [
    `${lines} lines of ${project} wait, and intake stores none of them. ${cause}`,
    `${project} 有 ${lines} 行日志等待入库，但一行也没有存入。${cause}`,
    'Remove the cause, which the log of the intake replicas names. The lines are then stored.',
    '请根据入库副本自身日志中的原因排除故障，之后这些日志会自动入库。',
  ],
  'log-too-many-projects': (project: string) => [
    `The lines of ${project} are not stored: as many projects have logs as LOG_MAX_PROJECTS allows.`,
    `${project} 的日志未被存储：有日志的项目数量已达 LOG_MAX_PROJECTS。`,
    'Raise LOG_MAX_PROJECTS.',
    '请调高 LOG_MAX_PROJECTS。',
  ],
  'log-unrouted': (project: string, lines: number) => [
    `${project} holds ${lines} lines that came with no label that names a project.`,
    `${project} 中有 ${lines} 行日志没有任何可用于确定项目的标签。`,
    "Make the shipper send the pod's labels (for Fluent Bit's opentelemetry output, logs_body_key_attributes: true), or set LOG_PROJECT_FIELDS.",
    '请让采集器发送 Pod 的标签（Fluent Bit 的 opentelemetry 输出需设置 logs_body_key_attributes: true），或设置 LOG_PROJECT_FIELDS。',
  ],
  'log-unrouted:full': (project: string) => [
    `As many projects have logs as LOG_MAX_PROJECTS allows, so the shipped lines of new ones go to ${project}.`,
    `有日志的项目数量已达 LOG_MAX_PROJECTS，新项目的日志会存入 ${project}。`,
    'Raise LOG_MAX_PROJECTS, or purge the projects that you do not need.',
    '请调高 LOG_MAX_PROJECTS，或清除不再需要的项目。',
  ],
  'log-shipped-to-list': (project: string, lines: number) => [
    `${project} is in list mode, which keeps only the newest ${lines} shipped lines.`,
    `${project} 处于 list 模式，只保留最新的 ${lines} 行采集日志。`,
    "Set LOG_STORAGE, or the project's logStorage, to indexed.",
    '请把 LOG_STORAGE 或该项目的 logStorage 设为 indexed。',
  ],
  'log-blocks-damaged': (project: string, lines: number) => [
    `${lines} stored lines of ${project} cannot be read: their blocks are damaged or missing in Redis.`,
    `${project} 有 ${lines} 行已存储的日志无法读取：所在的块已损坏或丢失。`,
    'Use maxmemory-policy noeviction, and let nothing else write bls:logs:* keys. This clears when retention removes the blocks.',
    '请使用 maxmemory-policy noeviction，并确保没有其他程序写入 bls:logs:* 键。这些块过期删除后，此提示即消失。',
  ],
  'log-lines-undated': (project: string) => [
    `The newest lines of ${project} name no time, and a list keeps none, so no time range finds them.`,
    `${project} 最新的日志没有时间，列表也不记录到达时间，因此任何时间范围都查不到它们。`,
    'Write a time in each line, or set logStorage: indexed for this project.',
    '请在每行日志中写入时间，或为该项目设置 logStorage: indexed。',
  ],
  'log-trimmed-before-intake': (project: string, at: number) => [
    `The producer of ${project} trimmed lines that still waited for intake, last at ${iso(at)}. They are lost.`,
    `${project} 的生产者裁剪掉了尚未入库的日志，最近一次在 ${iso(at)}。这些日志已丢失。`,
    "Raise or remove the producer's LTRIM limit: intake empties the list.",
    '请调高或去掉生产者的 LTRIM 上限：入库会清空该列表。',
  ],
  'log-size-before-age': (project: string, limit: string, reach: number, maxAge: number) => [
    `The logs of ${project} reach back ${describeDuration(reach)}, not the ${describeDuration(maxAge)} of logMaxAge: ${limit} has removed older lines.`,
    `${project} 的日志只保留了 ${describeDuration(reach, 'zh')}，未达到 logMaxAge 的 ${describeDuration(maxAge, 'zh')}：更早的日志已因 ${limit} 被删除。`,
    `Raise ${limit}, or lower logMaxAge.`,
    `请调高 ${limit}，或调低 logMaxAge。`,
  ],
  'log-push-order': (project: string, used: string) => [
    `The lines of ${project} run backwards in time: its producer seems to use ${used.toUpperCase()}.`,
    `${project} 的日志时间是倒序的：生产者似乎使用了 ${used.toUpperCase()}。`,
    `Set logPush: ${used} for this project in the config file.`,
    `在配置文件中为该项目设置 logPush: ${used}。`,
  ],
  'log-intake-absent': (project: string, lines: number) => [
    `${lines} lines of ${project} wait, and no replica runs intake.`,
    `${project} 有 ${lines} 行日志等待入库，但没有副本在执行入库。`,
    'Run a logs service whose LOGS_ROLE is intake or all.',
    '运行一个 LOGS_ROLE 为 intake 或 all 的日志服务。',
  ],
  'log-queue-length': (project: string, lines: number) => [
    `The log queue of ${project} holds ${lines} lines, more than LOG_QUEUE_LIMIT.`,
    `${project} 的日志队列有 ${lines} 行，超过了 LOG_QUEUE_LIMIT。`,
    'In list mode, set LOG_MAX_LINES. In indexed mode, add an intake replica or log less.',
    'list 模式下请设置 LOG_MAX_LINES；indexed 模式下请增加入库副本或减少日志量。',
  ],
  'log-lines-not-restored': (project: string, lines: number) => [
    `${project} is in list mode, so ${lines} lines from its time in indexed mode are not shown.`,
    `${project} 处于 list 模式，indexed 模式期间保存的 ${lines} 行日志不会显示。`,
    'Run bls-console restore-lists for this project, or leave them to expire.',
    '对该项目运行 bls-console restore-lists，或等待其过期。',
  ],
  'log-memory-pressure': (project: string, lines: number) => [
    `${lines} lines of ${project} were removed early because Redis was near its maxmemory.`,
    `Redis 接近 maxmemory，${project} 有 ${lines} 行日志被提前删除。`,
    'Raise maxmemory, or lower LOG_TOTAL_SIZE.',
    '调高 maxmemory，或调低 LOG_TOTAL_SIZE。',
  ],
  'lines-left-out': (project: string, lines: number, cause: LeftOutCause, lastAt: number) => {
    const [en, zh, ...fix] = leftOutWords(project, lines, cause);
    return [`${en} The last came at ${iso(lastAt)}.`, `${zh}最近一次在 ${iso(lastAt)}。`, ...fix];
  },

  'records-evicted': (project: string, idle: number) => [
    `Operation records ran out of room, so users of ${project} who have been idle for ${describeDuration(idle)} or more were removed.`,
    `操作记录空间不足，${project} 中已闲置 ${describeDuration(idle, 'zh')}及以上的用户已被移除。`,
    "Raise RECORDS_TOTAL_SIZE (and Redis's maxmemory, if it is near), or lower RECORDS_PER_USER.",
    '调高 RECORDS_TOTAL_SIZE（若 Redis 接近 maxmemory，一并调高），或调低 RECORDS_PER_USER。',
  ],
  'records-dropped': (project: string, records: number, ago: number) => [
    `${records} operation records of ${project} were not kept because Redis was full, the last ${describeDuration(ago)} ago.`,
    `Redis 内存已满，${project} 有 ${records} 条操作记录未能保存，最近一次在 ${describeDuration(ago, 'zh')}前。`,
    'Free memory in Redis, or raise its maxmemory.',
    '释放 Redis 内存，或调高 maxmemory。',
  ],

  'log-history': (waiting: number) => [
    `History in ClickHouse can be read. Lines that wait for the copy: ${waiting}.`,
    `ClickHouse 中的历史日志可正常读取。等待复制的日志：${waiting} 行。`,
  ],
  'log-history:unreachable': (problem: string) => [
    problem,
    `无法使用 ClickHouse 中的历史日志：${problem}`,
    'Check ClickHouse, CLICKHOUSE_URL and CLICKHOUSE_PASSWORD. New lines wait in Redis meanwhile, up to LOG_TOTAL_SIZE.',
    '检查 ClickHouse、CLICKHOUSE_URL 和 CLICKHOUSE_PASSWORD。在此期间新日志在 Redis 中等待，上限为 LOG_TOTAL_SIZE。',
  ],
  'log-history:no-url': () => [
    'Lines were copied to ClickHouse, and this replica has no CLICKHOUSE_URL. It does not search them, and refuses purges.',
    '日志已复制到 ClickHouse，但此副本未设置 CLICKHOUSE_URL，因此不会搜索这些日志，也会拒绝清除。',
    'Set CLICKHOUSE_URL on every replica. If that ClickHouse is gone for good, delete the Redis key bls:logs:history.',
    '为每个副本设置 CLICKHOUSE_URL。如果该 ClickHouse 已永久停用，请删除 Redis 键 bls:logs:history。',
  ],
  'log-history-grants': (grants: string) => [
    `The ClickHouse user lacks these grants: ${grants}.`,
    `ClickHouse 用户缺少以下权限：${grants}。`,
    'Give each to the user with GRANT.',
    '用 GRANT 将它们授予该用户。',
  ],
  'log-history-lag': (lines: number, seconds: number, failure: string = '') => [
    `${lines} lines wait to be copied to history, the oldest for ${seconds} s. ${failure}`,
    `${lines} 行日志等待复制到历史存储，最早的已等待 ${seconds} 秒。${failure}`,
    "This is expected just after history is turned on. Otherwise see the service's own log for the job logs:history-copy, and check that a replica runs with LOGS_ROLE all or intake.",
    '刚启用历史存储时属正常现象。否则请在服务自身的日志中查看任务 logs:history-copy，并确认有副本以 LOGS_ROLE 为 all 或 intake 运行。',
  ],
  'log-history-lost': (project: string, lines: number) => [
    `${lines} lines of ${project} are not in history: they were removed from Redis, or damaged, before they were copied.`,
    `${project} 有 ${lines} 行日志不在历史存储中：它们在复制之前已从 Redis 中删除或已损坏。`,
    'Raise LOG_TOTAL_SIZE and the memory of Redis, so that lines can wait through an outage of ClickHouse.',
    '调高 LOG_TOTAL_SIZE 和 Redis 的内存，使日志能在 ClickHouse 故障期间继续等待。',
  ],
  'log-history-unmasked': (project: string) => [
    `History holds lines of ${project} that were copied under other masks, settings or rules. Until they are rewritten, questions about them are slow, and SQL can read a newly masked value.`,
    `历史存储中有 ${project} 按其他脱敏规则、设置或解析规则复制的日志。在重写完成之前，查询它们较慢，SQL 也能读到新近脱敏的值。`,
    "This ends by itself. If it does not, see the service's own log for the job logs:history-rewrite.",
    '此状态会自行结束。否则请在服务自身的日志中查看任务 logs:history-rewrite。',
  ],
} satisfies FindingWords;
