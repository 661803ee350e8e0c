import { counted, formatCount, TIMELINE_PHRASES } from '@bls/protocol';
import { defineWords } from '../preferences/language.js';

export const words = defineWords({
  ...TIMELINE_PHRASES,
  pointing: ['Click for the logs here, drag to zoom', '点击查看此刻日志，拖动可放大'],
  warnings: ['Warnings', '警告'],
  allLines: ['All lines', '全部日志'],
  instancesOnline: ['Instances online', '在线实例'],
  peak: (count: number, step: string) => [
    `peak ${formatCount(count)} per ${step}`,
    `峰值 ${formatCount(count)} 条/${step}`,
  ],
  noErrors: ['No errors', '没有错误'],
  noLines: ['No log lines', '没有日志'],

  noCommands: ['No commands', '没有命令'],
  unavailable: ['Not available', '暂不可用'],
  moreInstances: (count: number) => [`${count} more`, `另有 ${count} 个`],
  gotCommand: ['Received a command', '收到命令'],
  mayHaveCommand: ['Sent, with no answer', '已发送，未收到回复'],
  'lacks-logs': ['Events from the logs may be missing', '可能缺少来自日志的事件'],
  'lacks-registry': ['Older events of instances are missing', '缺少较早的实例事件'],
  'lacks-commander': ['Commands may be missing', '可能缺少部分命令'],
  unfinished: [
    'Not every line was counted, so lines and rises in errors may be missing.',
    '未能统计全部日志，可能缺少部分日志和错误激增。',
  ],

  incident: ['Latest incident', '最近一次异常'],
  zoomToIncident: ['Zoom to it', '放大查看'],
  allQuiet: ['Nothing went wrong in this range.', '此时间范围内没有异常。'],
  notAllKnown: ['Not every service has answered in full', '部分服务尚未给出完整结果'],
  beganEarlier: ['(began before this range)', '（开始于此时间范围之前）'],
  whatHappened: ['What happened', '发生了什么'],
  nothingHappened: ['No changes in this range', '此时间范围内没有变化'],
  earlier: (count: number) => [
    `${counted(count, 'earlier event')} not shown. Zoom in to see them.`,
    `还有 ${count} 条更早的事件，放大后可查看。`,
  ],
  atOnce: ['at once', '随即'],

  since: (time: string) => [`since ${time}`, `自 ${time}`],
  uptime: ['Uptime', '可用率'],
  '24h': ['24 h', '24 小时'],
  '7d': ['7 days', '7 天'],
  '30d': ['30 days', '30 天'],
  more: ['More actions', '更多操作'],
  diagnose: ['Run diagnostics', '运行诊断'],
  silence: ['Silence alerts', '静默告警'],
  unsilence: ['Turn alerts back on', '恢复告警'],
  silenceTitle: (name: string) => [`Silence the alerts of ${name}`, `静默 ${name} 的告警`],
  silenceFor: ['For', '时长'],
  remove: ['Remove the project', '移除项目'],
  removeTitle: (name: string) => [`Remove ${name}?`, `移除 ${name}？`],
  removeLogOnlyEffect: [
    'It leaves the list of projects. Its logs stay, and a new line brings it back.',
    '它将从项目列表中移除，日志会保留；收到新的日志后它会重新出现。',
  ],
  removeEndsSilence: [
    'Its silence ends too, so it raises alerts if it comes back.',
    '它的静默也会结束；如果它重新出现，将照常告警。',
  ],
  removeEffect: [
    'Its status and history are deleted. Its logs stay, and a new heartbeat brings it back.',
    '它的状态和历史将被清除，日志会保留；收到新的心跳后它会重新出现。',
  ],
  notKnown: (name: string) => [`${name} has sent no heartbeat`, `${name} 没有发送过心跳`],
  notKnownEffect: ['Its logs and commands are shown, if it has any.', '如果它有日志和命令，仍会显示在下方。'],

  removeHistory: (lines: number) => [
    `Also delete its log history from ClickHouse (lines: ${formatCount(lines)})`,
    `同时从 ClickHouse 中删除它的历史日志（${formatCount(lines)} 行）`,
  ],
  purgeToo: [
    'Then purge the log lines too. You will see them first.',
    '随后一并清除日志（删除前会先显示）。',
  ],
});
