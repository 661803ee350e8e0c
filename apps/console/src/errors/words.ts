import { counted, formatCount } from '@bls/protocol';
import { defineWords } from '../preferences/language.js';

export const words = defineWords({
  search: ['Search the error lines', '搜索错误日志'],
  groups: (count: number) => [counted(count, 'error group'), `${formatCount(count)} 组错误`],
  newGroups: (count: number) => [counted(count, 'new error group'), `${formatCount(count)} 组新错误`],
  leftOut: (count: number) => [
    `Groups left out: ${formatCount(count)}. Narrow the search to see them.`,
    `另有 ${formatCount(count)} 组错误未列出，请缩小搜索范围。`,
  ],
  none: ['No error lines match', '没有符合条件的错误日志'],
  noneHint: [
    'This covers the stored lines in this range of time. A project that sends no logs has none.',
    '仅涵盖这段时间内已存储的日志。不发送日志的项目不在其中。',
  ],
  unfinished: [
    'Not every line was read. Groups may be missing, counts too low, and "first seen" too late.',
    '未能读完所有日志。可能缺少分组，数量可能偏低，“首次出现”可能偏晚。',
  ],
  listOnly: (projects: string) => [
    `"First seen" reaches only as far as the list, in list storage: ${projects}.`,
    `以下项目使用 list 存储，“首次出现”只能追溯到列表中现存的日志：${projects}。`,
  ],
  firstSeen: ['First seen', '首次出现'],
  lastSeen: ['Last seen', '最近出现'],
  instances: ['Pods', '实例'],
  versions: ['Versions', '版本'],
  versionsNow: ['Versions running there now', '这些实例当前的版本'],
  trend: (counts: string) => [`Lines over time: ${counts}`, `随时间变化的行数：${counts}`],
  sample: ['Sample', '示例'],
  newAfterDeploy: (version: string) => [`New after the deploy of ${version}`, `部署 ${version} 之后新出现`],
  newAfterCommand: (apiName: string) => [`New after the command ${apiName}`, `命令 ${apiName} 之后新出现`],
  changesUnknown: [
    'Deploys and commands could not be read, so new errors may lack their mark.',
    '无法读取部署和命令记录，新错误可能没有标记。',
  ],
  onlyNew: ['Only new', '只看新错误'],
  noneNew: ['No matching error was first seen in this range', '此时间范围内没有首次出现的错误'],
  onlyNewHint: ['Errors that a project first saw in this range', '某个项目在此时间范围内首次出现的错误'],
  byOnset: ['By onset', '按开始时间排序'],
  onset: ['Began or rose', '开始或增多于'],
  showAllGroups: ['Show all groups', '显示全部分组'],
});
