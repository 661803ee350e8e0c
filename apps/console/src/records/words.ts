import { counted, defineWords, formatCount } from '../preferences/language.js';

export const useRecordWords = defineWords({
  records: ['Operation records', '操作记录'],
  userId: ['User id', '用户 ID'],
  userIdHint: ['User id, then Enter', '输入用户 ID 后回车'],
  lookUp: ['Look up what one user did', '查询某个用户做过什么'],
  lookUpHint: [
    'Each look-up is written to the audit log with your name.',
    '每次查询都会连同你的名字写入审计日志。',
  ],
  operationsOf: (userId: string) => [`User ${userId}`, `用户 ${userId}`],
  none: ['No records', '没有记录'],
  exactId: ['The id must match exactly.', '用户 ID 必须完全一致。'],
  time: ['Time', '时间'],
  operation: ['Operation', '操作'],
  status: ['Status', '状态'],
  result: ['Result', '结果'],
  project: ['Project', '项目'],
  log: ['Log', '日志'],
  openLine: ['Open the line', '查看日志行'],
  page: (index: number, pages: number, total: number) => [
    `${counted(total, 'record')} · page ${index} of ${pages}`,
    `共 ${formatCount(total)} 条 · 第 ${index}/${pages} 页`,
  ],
  newer: ['Newer', '较新'],
  older: ['Older', '较早'],
  erase: ['Erase', '删除记录'],
  eraseTitle: (userId: string) => [
    `Erase every record of user ${userId}?`,
    `删除用户 ${userId} 的全部记录？`,
  ],
  eraseEffect: (projects: string) => [
    `This covers all times, in ${projects || 'every project'}, and cannot be undone. Log lines stay until retention removes them.`,
    `将删除${projects ? ` ${projects} ` : '所有项目'}中任何时间的记录，且无法恢复。日志行仍会保留到过期。`,
  ],
});
