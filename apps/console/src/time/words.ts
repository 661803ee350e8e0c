import { defineWords } from '../preferences/language.js';

export const words = defineWords({
  justNow: ['just now', '刚刚'],
  ago: (length: string) => [`${length} ago`, `${length}前`],
  last: (length: string) => [`Last ${length}`, `最近 ${length}`],
  anyTime: ['Any time', '全部时间'],
  until: (time: string) => [`Until ${time}`, `截至 ${time}`],
  now: ['now', '现在'],
  from: (zone: string) => [`From (${zone})`, `开始（${zone}）`],
  to: (zone: string) => [`To (${zone})`, `结束（${zone}）`],
  apply: ['Apply range', '应用范围'],
  day: ['One day', '某一天'],
  applyDay: ['Apply day', '应用日期'],
  backwards: ['The end must come after the start.', '结束时间必须晚于开始时间。'],
  zoomOut: ['Zoom out', '缩小'],
});
