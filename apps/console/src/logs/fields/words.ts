import { counted, formatCount } from '@bls/protocol';
import { defineWords } from '../../preferences/language.js';

export const words = defineWords({
  fields: ['Fields', '字段'],
  findField: ['Find a field', '查找字段'],
  noSuchField: ['No field has this name', '没有这个字段'],
  noFields: ['No fields in these lines', '这些日志没有字段'],
  all: (count: number) => [
    `Shares of the ${counted(count, 'matching line')}`,
    `基于全部 ${formatCount(count)} 行匹配日志`,
  ],
  rareLeftOut: ['The rarest fields are not listed.', '最少见的字段未列出。'],
  tooManyValues: [
    'Too many values to list. Group by it to count them.',
    '取值过多，无法列出。可按此字段分组统计。',
  ],
  unfinished: (count: number) => [
    `Incomplete: shares of the ${counted(count, 'line')} that could be read`,
    `结果不完整：仅基于已读取的 ${formatCount(count)} 行日志`,
  ],
  present: (share: string) => [`${share} of the lines have this field`, `${share} 的日志含有此字段`],
  column: (field: string) => [`Show ${field} as a column`, `将 ${field} 显示为列`],
  groupBy: (field: string) => [`Group by ${field}`, `按 ${field} 分组`],
  include: (field: string, value: string, count: number) => [
    `Show only ${field} = ${value} (${counted(count, 'line')})`,
    `只看 ${field} = ${value}（${formatCount(count)} 行）`,
  ],
  stopIncluding: (field: string, value: string) => [
    `Remove the filter ${field} = ${value}`,
    `取消筛选 ${field} = ${value}`,
  ],
  exclude: (field: string, value: string) => [`Exclude ${field} = ${value}`, `排除 ${field} = ${value}`],
});
