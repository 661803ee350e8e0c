import type { ProjectWorkload } from '../projects.js';
import { describeDuration as en } from '../time.js';
import { inEachLanguage } from './words.js';

const zh = (length: number) => en(length, 'zh');

/** The phrases of alert messages. A kind's title is under the kind, and its title for many under `many-` and the kind. */
export const ALERT_WORDS = inEachLanguage({
  offline: (project: string) => [`${project} is offline`, `${project} 已离线`],
  degraded: (project: string) => [`${project} is degraded`, `${project} 已降级`],
  recovered: (project: string) => [`${project} recovered`, `${project} 已恢复`],
  flapping: (project: string) => [`${project} is flapping`, `${project} 状态反复抖动`],
  blind: ['The console cannot read heartbeats', '控制台无法读取心跳'],
  sighted: ['The console reads heartbeats again', '控制台已重新读到心跳'],
  test: ['Test message', '测试消息'],
  'log-firing': (project: string, rule: string) => [
    `${project}: ${rule} is firing`,
    `${project}：${rule} 告警触发`,
  ],
  'log-resolved': (project: string, rule: string) => [
    `${project}: ${rule} is resolved`,
    `${project}：${rule} 已恢复`,
  ],
  'log-unknown': (project: string, rule: string) => [
    `${project}: ${rule} cannot be judged`,
    `${project}：${rule} 无法判断`,
  ],
  'log-judged': (project: string, rule: string) => [
    `${project}: ${rule} is judged again`,
    `${project}：${rule} 已可再次判断`,
  ],
  'new-error': (project: string, total: number) => [
    `${project} has ${total === 1 ? 'a new error' : `${total} new errors`}`,
    `${project} 出现 ${total} 个新错误`,
  ],
  'approval-needed': (project: string, command: string) => [
    `${project}: ${command} needs approval`,
    `${project}：${command} 等待审批`,
  ],
  'rollout-halted': (project: string, command: string) => [
    `${project}: the rollout of ${command} halted`,
    `${project}：${command} 的滚动执行已暂停`,
  ],

  'many-offline': (count: number) => [`${count} projects are offline`, `${count} 个项目已离线`],
  'many-degraded': (count: number) => [`${count} projects are degraded`, `${count} 个项目已降级`],
  'many-recovered': (count: number) => [`${count} projects recovered`, `${count} 个项目已恢复`],
  'many-flapping': (count: number) => [`${count} projects are flapping`, `${count} 个项目状态反复抖动`],
  'many-log-firing': (count: number) => [`${count} log alerts are firing`, `${count} 条日志告警触发`],
  'many-log-resolved': (count: number) => [`${count} log alerts are resolved`, `${count} 条日志告警已恢复`],
  'many-log-unknown': (count: number) => [
    `${count} log rules cannot be judged`,
    `${count} 条日志规则无法判断`,
  ],
  'many-log-judged': (count: number) => [
    `${count} log rules are judged again`,
    `${count} 条日志规则已可再次判断`,
  ],
  'many-new-error': (count: number) => [`${count} projects have new errors`, `${count} 个项目出现新错误`],
  'many-approval-needed': (count: number) => [`${count} commands need approval`, `${count} 条命令等待审批`],
  'many-rollout-halted': (count: number) => [`${count} rollouts halted`, `${count} 个滚动执行已暂停`],
  names: (names: string[], more: number) => [
    names.join(', ') + (more > 0 ? ` and ${more} more` : ''),
    names.join('、') + (more > 0 ? `，另有 ${more} 个` : ''),
  ],
  more: (count: number) => [`and ${count} more`, `另有 ${count} 个`],

  workload: ({ kind, namespace, name, ready, wanted, reasons = [], activity }: ProjectWorkload) => {
    const [why, failed] = [
      reasons.length > 0 ? ` (${reasons.join(', ')})` : '',
      activity === 'deploy-failed',
    ];
    return [
      `${kind} ${namespace}/${name}: ${failed ? 'its deploy failed, ' : ''}${ready} of ${wanted} Ready${why}`,
      `${kind} ${namespace}/${name}：${failed ? '部署失败，' : ''}${wanted} 个中 ${ready} 个就绪${why}`,
    ];
  },
  noPodReady: (reasons: string) => [
    `No pod is Ready${reasons && ` (${reasons})`}`,
    `没有就绪的 Pod${reasons && ` (${reasons})`}`,
  ],
  lastHeartbeat: (ago: number, url: string | null) => [
    `Last heartbeat ${en(ago)} ago${url ? ` from ${url}` : ''}`,
    `最后一次心跳在 ${zh(ago)}前${url ? `，来自 ${url}` : ''}`,
  ],
  instancesOnline: (online: number, needed: number) => [
    `Instances online: ${online}; needed: ${needed}`,
    `在线实例 ${online} 个，至少需要 ${needed} 个`,
  ],
  keepsChanging: [
    'The status keeps changing. The next message comes when it has settled.',
    '状态不断变化，稳定之后才会再次通知。',
  ],
  blindFor: (length: number) => [
    `Heartbeats in Redis could not be read for ${en(length)}. No project alert is sent until they can be read.`,
    `已有 ${zh(length)}无法处理 Redis 中的心跳，在此期间不会发送项目告警。`,
  ],
  unknownFor: (length: number) => [
    `Status was unknown for ${en(length)}.`,
    `此前 ${zh(length)}内的状态未知。`,
  ],
  channelWorks: ['This channel works.', '此告警通道工作正常。'],

  measured: (stat: string, value: number, window: number, limits: string[]) => [
    `${stat} is ${value} over the last ${en(window)}. The rule fires ${limits.join(' or ')}.`,
    `最近 ${zh(window)}的 ${stat} 为 ${value}，${limits.join(' 或')} 时触发。`,
  ],
  noValue: (stat: string, window: number) => [
    `No line of the last ${en(window)} has a number for ${stat}.`,
    `最近 ${zh(window)}内没有日志带有 ${stat} 所需的数值。`,
  ],
  notWatching: [
    'Until it can be judged, it neither fires nor resolves.',
    '在恢复判断之前，它既不会触发也不会恢复。',
  ],
  above: (limit: number) => [`above ${limit}`, `高于 ${limit}`],
  below: (limit: number) => [`below ${limit}`, `低于 ${limit}`],
  sample: (line: string) => [`Sample: ${line}`, `示例：${line}`],
  lastLine: (line: string) => [`Last such line: ${line}`, `最近一条：${line}`],
  firstOn: (instance: string) => [` (first on ${instance})`, `（首次出现于 ${instance}）`],
  afterCommand: (wait: number, command: string) => [
    `First seen ${en(wait)} after the command ${command}`,
    `首次出现在命令 ${command} 之后 ${zh(wait)}`,
  ],
  afterDeploy: (wait: number, version: string) => [
    `First seen ${en(wait)} after the deploy of ${version}`,
    `首次出现在部署 ${version} 之后 ${zh(wait)}`,
  ],
  requestedBy: (name: string) => [`Requested by ${name}`, `由 ${name} 发起`],
});
