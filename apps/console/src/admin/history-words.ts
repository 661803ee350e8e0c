import { formatCount } from '@bls/protocol';
import { defineWords } from '../preferences/language.js';

export const words = defineWords({
  history: ['Log history', '历史日志'],
  isOff: ['History is off', '历史存储未启用'],
  howToTurnOn: [
    'Logs reach back only as far as Redis holds them. Set CLICKHOUSE_URL to keep months of them.',
    '日志只保留 Redis 能容纳的部分。设置 CLICKHOUSE_URL 后可保留数月。',
  ],
  nothingCopied: ['No lines have been copied yet', '尚未复制任何日志'],
  unreachable: [
    'ClickHouse cannot be used. These are the last known figures.',
    '无法使用 ClickHouse，以下是最后已知的数据。',
  ],
  late: (length: string) => [`The copy is ${length} behind.`, `复制已落后 ${length}。`],
  onDisk: (size: string) => [`${size} on disk in ClickHouse`, `在 ClickHouse 中占用磁盘 ${size}`],
  oldestInHistory: ['Oldest in ClickHouse', 'ClickHouse 中最早'],
  reach: ['Searches reach back', '可搜索到'],
  keptFor: ['Kept for', '保留时长'],
  notCopied: ['Not copied', '不复制'],
  waiting: ['Waiting for the copy', '等待复制'],
  lost: (lines: number) => [
    `${formatCount(lines)} lost before the copy`,
    `${formatCount(lines)} 行在复制前丢失`,
  ],
  actions: ['Actions', '操作'],
  remove: ['Delete history', '删除历史日志'],
  removeTitle: (name: string) => [`Delete the log history of ${name}?`, `删除 ${name} 的历史日志？`],
  removeEffect: (lines: number) => [
    `Lines to be deleted from ClickHouse for good: ${formatCount(lines)}. Those that Redis still holds stay there.`,
    `将从 ClickHouse 中永久删除 ${formatCount(lines)} 行。Redis 中仍保存的日志不受影响。`,
  ],
});
