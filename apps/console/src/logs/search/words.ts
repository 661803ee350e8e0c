import type { QueryExpectation, QueryMistake } from '@bls/protocol';
import { defineWords } from '../../preferences/language.js';

/** The parser and the service explain a mistake in English. */
const MISTAKES_IN_CHINESE: Record<QueryExpectation, string> = {
  term: '此处缺少搜索条件。',
  number: '比较符后面需要一个数字或时长。',
  spelling: '这种写法有多种理解，或不能写在查询中（如时间范围）。请改写为以下之一：',
  'closing-quote': '引号没有闭合。',
  'closing-bracket': '这个 ( 缺少对应的 )。如需搜索括号，请加引号。',
  'opening-bracket': '这个 ) 缺少对应的 (。如需搜索括号，请加引号。',
  pattern: '正则表达式无效或不受支持。',
  'shorter-query': '查询过长，请缩短。',
  'fewer-terms': '条件过多，请给长文本加引号。',
  'fewer-brackets': '括号或 NOT 嵌套过深。',
};

export const words = defineWords({
  search: ['Search the logs', '搜索日志'],
  searchHint: ['text, field:value, status:>=500, a OR b', '文本、字段:值、status:>=500、a OR b'],
  clear: ['Clear the search', '清除搜索'],
  suggestions: ['Suggestions', '建议'],
  mistake: ({ expected, message, spellings }: QueryMistake) => [
    message,
    MISTAKES_IN_CHINESE[expected] + (spellings?.join('；') ?? ''),
  ],
  searchAsText: ['Search as plain text', '按纯文本搜索'],

  extractPattern: ['Pattern that extracts fields', '提取字段的正则表达式'],
  extractHint: [
    'Each named group becomes a field to search, group and measure. Press Enter to apply.',
    '每个命名分组都会成为可搜索、分组和统计的字段。按回车键应用。',
  ],
  extractRefused: (detail: string) => [detail, '正则表达式无效，或没有命名分组。示例：took (?P<took>\\S+)'],
  removeExtract: ['Stop extracting', '停止提取'],

  syntax: ['How to search', '搜索语法'],
  helpText: ['Part of a word, and whole words', '词的一部分；完整词语'],
  helpField: ['With one value, and without another', '含有某个值；排除某个值'],
  helpOperators: ['Either of two, and not a third', '两者之一，且不含第三个'],
  helpEither: ['Either value', '任一值'],
  helpExact: ['Exactly this field and value', '字段和值完全一致'],
  helpNumber: ['Compares numbers and durations', '比较数字和时长'],
  helpWildcard: ['Any text; any value', '任意文本；任意值'],
  helpPattern: ['A regular expression', '正则表达式'],

  saved: ['Named and recent searches', '常用和最近的搜索'],
  named: ['Named searches', '团队的常用搜索'],
  noNamed: [
    'None for your projects. They are kept in the config file.',
    '你的项目还没有常用搜索，可在配置文件中添加。',
  ],
  recent: ['Recent in this browser', '此浏览器最近的搜索'],
  clearRecent: ['Clear the recent searches', '清除最近的搜索'],
});
