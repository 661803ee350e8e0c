import { counted, formatCount } from '@bls/protocol';
import { defineWords } from '../../preferences/language.js';

export const words = defineWords({
  groups: ['Groups', '分组'],
  groupBy: ['Group by', '分组依据'],
  addField: ['Add a field', '添加字段'],
  addStat: ['Add a stat', '添加统计量'],
  stats: ['Stats', '统计量'],
  remove: (name: string) => [`Remove ${name}`, `移除 ${name}`],
  orderBy: (stat: string) => [`Order by ${stat}`, `按 ${stat} 排序`],
  allLines: ['All matching lines', '全部匹配的日志'],
  absent: (field: string) => [`(no ${field})`, `（无 ${field}）`],
  showLines: ['Show the lines of this group', '查看该分组的日志'],
  omitted: (count: number) => [
    `${counted(count, 'smaller group')} not shown.`,
    `还有 ${formatCount(count)} 个较小的分组未显示。`,
  ],
  showMore: ['Show more', '显示更多'],
  unfinished: [
    'These values are partial: not every line was read. Narrow the range or the search.',
    '统计结果不完整：未能读取全部日志。请缩小时间范围或搜索条件。',
  ],
  tooManyGroups: [
    'These values are partial: there are too many groups to count each in full. Group by a field with fewer values.',
    '统计结果不完整：分组过多，无法逐一完整统计。请改用取值较少的字段。',
  ],
  chart: (stat: string, step: string) => [`${stat} per ${step}`, `每 ${step}的 ${stat}`],
  largestOnly: (count: number) => [`the ${count} largest groups`, `最大的 ${count} 个分组`],
  pointing: [
    "Click a curve for its group's lines here, drag to zoom",
    '点击曲线查看该分组此刻的日志，拖动可放大',
  ],
});
