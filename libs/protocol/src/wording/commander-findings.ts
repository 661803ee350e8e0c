import { explain, type Explained } from './reasons.js';
import type { FindingWords } from './words.js';

export const COMMANDER_FINDINGS = {
  'commander-unchecked': (message: string) => [
    `The commander cannot run its checks. ${message}`,
    `命令服务无法完成检查。${message}`,
    "Check the commander's REDIS_URL, REGISTRY_URL and SERVICE_TOKEN, and that Redis and the registry are up.",
    '请检查命令服务的 REDIS_URL、REGISTRY_URL 和 SERVICE_TOKEN，并确认 Redis 与注册服务正在运行。',
  ],
  'targets-not-tried': (tried: number, all: number) => [
    `Only ${tried} of ${all} targets were tried.`,
    `${all} 个目标中只检查了 ${tried} 个。`,
    'Run the doctor for one project at a time.',
    '请逐个项目运行诊断。',
  ],
  'target-unreachable:none': (good: number, all: number) => [
    `${good} of ${all} targets accept connections.`,
    `${all} 个目标中有 ${good} 个可以连接。`,
  ],
  'target-unreachable': (project: string, url: string, reason: string) => [
    `${project} is beating, but the commander cannot connect to ${url}. ${reason}`,
    `${project} 心跳正常，但命令服务无法连接 ${url}。${reason}`,
    'Check the host and port in apiBaseUrl, that the application listens on all interfaces, and the network policies.',
    '请检查 apiBaseUrl 的主机和端口、应用是否监听所有网卡，以及网络策略。',
  ],
  'target-unreachable:certificate': (project: string, url: string, reason: string) => [
    `${project} is beating, but the commander cannot connect to ${url}. ${reason}`,
    `${project} 心跳正常，但命令服务无法连接 ${url}。${reason}`,
    "Renew the certificate, or name its authority in COMMAND_CA_FILE or the project's caFile.",
    '请更新证书，或在 COMMAND_CA_FILE 或项目的 caFile 中指定签发它的 CA。',
  ],
  'localhost-url': (project: string, url: string, reason: string) => [
    `${project} gives ${url} as its address, which to the commander is its own machine or pod. ${reason}`,
    `${project} 上报的地址是 ${url}，对命令服务而言这是它自己所在的机器或 Pod。${reason}`,
    'Put an address that others can reach in apiBaseUrl, such as the pod IP (status.podIP) and the port that it listens on.',
    '请在 apiBaseUrl 中填写其他机器可以访问的地址，例如 Pod IP（status.podIP）加监听端口。',
  ],
  'address-not-allowed': (project: string, url: string, reason: string) => [
    `Commands to ${project} at ${url} are refused: ${reason}`,
    `发往 ${project}（${url}）的命令会被拒绝：该地址不在允许范围内。${reason}`,
    "If the address is right, add it to COMMAND_ALLOWED_HOSTS, and to the project's allowedHosts if it has that list.",
    '如果地址无误，请把它加入 COMMAND_ALLOWED_HOSTS；项目配置了 allowedHosts 时也要加入。',
  ],
  'command-credentials': (project: string, reason: string) => [
    `Commands to ${project} are refused. ${reason}`,
    `发往 ${project} 的命令会被拒绝：密钥或 CA 文件不可用。${reason}`,
    'Give the commander that secret or file, or correct the config file.',
    '请为命令服务提供该密钥或文件，或修正配置文件。',
  ],

  'legacy-keys:none': () => ['No deprecated heartbeat key awaits migration.', '没有等待迁移的旧心跳键。'],
  'legacy-keys': (_project: string, key: string) => [
    `The deprecated key ${key} holds a heartbeat that awaits migration. Status is never read from it.`,
    `已废弃的键 ${key} 中有尚未迁移的心跳，项目状态不会从中读取。`,
    'Run `bls-console migrate`, or POST /api/projects/migrate, and have the project append its heartbeats to 项目心跳.',
    '请运行 `bls-console migrate`（或 POST /api/projects/migrate），并让该项目把心跳追加到 项目心跳 列表。',
  ],
  'legacy-keys:invalid': (_project: string | undefined, key: string, why: Explained) => [
    `The deprecated key ${key} cannot be migrated. ${why.reason}`,
    `已废弃的键 ${key} 无法迁移。${explain(why, 'zh')}`,
    'Correct the key or delete it. The migration leaves it alone.',
    '请修正或删除该键；迁移不会处理它。',
  ],
  'legacy-keys:too-many': () => [
    'Redis has too many keys to look at them all here.',
    'Redis 中的键太多，未能全部检查。',
    'Run the migration with dryRun to see them all.',
    '请用 dryRun 运行迁移以查看全部旧键。',
  ],
} satisfies FindingWords;
