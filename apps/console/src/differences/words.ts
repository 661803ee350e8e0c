import { counted, formatCount } from '@bls/protocol';
import { defineWords } from '../preferences/language.js';

export const words = defineWords({
  differences: ['Differences', '差异'],
  against: ['Compared with', '对比对象'],
  rest: ['The other lines', '其余日志'],
  before: ['The span just before', '之前同样长的时间段'],
  shares: (share: string, others: string) => [
    `${share} of these, ${others} of the others`,
    `此处占 ${share}，对照中占 ${others}`,
  ],
  newAt: (time: string) => [`first at ${time}`, `最早出现于 ${time}`],
  alike: (terms: string) => [`With the same counts: ${terms}`, `计数相同：${terms}`],
  noLines: ['No lines match.', '没有符合条件的日志。'],
  noBaseline: ['There are no other lines to compare with.', '没有可供对比的其他日志。'],
  none: (matched: number, others: number) => [
    `Nothing sets ${counted(matched, 'line')} apart from ${formatCount(others)} others.`,
    `这 ${formatCount(matched)} 行与另外 ${formatCount(others)} 行没有明显差异。`,
  ],
  unfinished: [
    'Not every line was read, so differences may be missing or wrong.',
    '未能读完所有日志，差异可能不全或有误。',
  ],
  needsRange: [
    'Choose a range of time to compare with the span before it.',
    '请先选择时间范围，才能与之前的时间段对比。',
  ],
});
