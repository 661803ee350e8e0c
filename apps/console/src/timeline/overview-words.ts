import { counted, formatCount } from '@bls/protocol';
import { defineWords } from '../preferences/language.js';

export const words = defineWords({
  whatIsWrong: ['What is wrong now?', '现在哪里有问题？'],
  whatWasWrong: ['What went wrong?', '哪里出了问题？'],
  order: ['In the order in which they broke', '按出问题的先后排列'],
  noCause: [
    'This is an order in time and a correlation. It does not prove what led to what.',
    '这里只是时间先后与相关性，不能证明因果关系。',
  ],
  over: (time: string) => [`over at ${time}`, `已于 ${time} 结束`],
  moreTroubled: (count: number) => [`And ${formatCount(count)} more.`, `另有 ${formatCount(count)} 个。`],
  shared: ['What their errors share', '这些错误的共同点'],
  risen: ['Messages that are new or have risen', '新出现或增多的消息'],
  calm: (projects: number) => [
    `No incident was found in ${counted(projects, 'project')}.`,
    `${formatCount(projects)} 个项目中未发现故障。`,
  ],
  unknown: ['It is not known whether all is well.', '无法确定是否一切正常。'],
  notSeen: ['See what is not known.', '查看未能确认的部分。'],
  newErrors: (count: number) => [counted(count, 'new error'), `${formatCount(count)} 个新错误`],
  down: ['Offline or degraded', '离线或降级'],
  errors: ['Errors with no sharp rise', '有错误，但没有骤增'],
  'status-unknown': ['Status unknown for some of the time', '部分时间状态未知'],
  'lines-waiting': ['Lines wait for intake', '有日志等待接收'],
  'lines-removed': ['Older lines are gone', '较早的日志已删除'],
  'no-heartbeat': ['Status unknown, with no heartbeats', '没有心跳，状态未知'],
  'no-lines': ['No log lines', '没有日志'],
});
