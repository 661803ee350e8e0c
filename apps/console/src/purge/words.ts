import { counted, formatCount } from '@bls/protocol';
import { defineWords } from '../preferences/language.js';

export const words = defineWords({
  title: ['Purge log lines', '清除日志'],
  effect: [
    'A purge deletes the matching lines for good, also from history, with the operation records made from them.',
    '清除会永久删除匹配的日志，包括历史存储中的日志，以及由这些日志生成的操作记录。',
  ],
  query: ['Query', '查询'],
  queryHint: [
    'As in Logs, but userId:42 takes only that whole value, in that letter case.',
    '写法与日志页相同，但 userId:42 只匹配完全相同的值（区分大小写）。',
  ],
  all: ['Every line in this time range', '此时间范围内的全部日志'],
  count: ['Count the lines', '统计匹配的日志'],
  matched: (count: number) => [`Found ${counted(count, 'line')}`, `找到 ${formatCount(count)} 条日志`],
  unfinished: [
    'Not every line could be looked at, so more may match.',
    '未能检查全部日志，实际匹配的可能更多。',
  ],
  values: ['The values that matched', '匹配到的值'],
  field: ['Field', '字段'],
  inText: ['In a text', '文本中'],
  valueLines: ['Lines', '日志数'],
  otherValues: (count: number) => [
    `And ${counted(count, 'other value')}.`,
    `另有 ${formatCount(count)} 个值。`,
  ],
  erasure: (projects: string) => [`One user, in ${projects}`, `${projects} 中的一个用户`],
  sample: ['The newest matching lines', '最新的匹配日志'],
  line: ['Line', '日志'],
  purge: ['Purge', '清除'],
  confirmTitle: (project: string) => [`Purge lines of ${project}?`, `清除 ${project} 的日志？`],
  confirmEffect: (count: number) => [
    `This deletes ${counted(count, 'line')}, any that have matched since, and matching records. It cannot be undone.`,
    `将删除 ${formatCount(count)} 条日志、此后新匹配的日志以及匹配的操作记录，且无法恢复。`,
  ],
  typeName: ["Type the project's name", '请输入项目名称'],
  purges: ['Latest purges', '最近的清除'],
  none: ['No purges', '暂无清除'],
  by: ['By', '操作人'],
  lines: ['Lines removed', '已删除日志'],
  records: ['Records removed', '已删除记录'],
  running: ['Running', '进行中'],
  done: ['Done', '已完成'],
  failed: ['Failed', '失败'],
});
