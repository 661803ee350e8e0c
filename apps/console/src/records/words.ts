import { counted, formatCount } from '@bls/protocol';
import { defineWords } from '../preferences/language.js';

export const words = defineWords({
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
  lookEverywhere: ['Look in all projects', '在全部项目中查找'],
  'past-last-page': ['This page is past the last one', '已超过最后一页'],
  firstPage: ['Go to the first page', '回到第一页'],
  'past-cap': ['Records of this period are no longer kept', '该时间段的记录已不再保留'],
  'outside-period': ['This user has records, but none in this period', '该用户有记录，但不在此时间段内'],
  showAnyTime: ['Show records of any time', '显示任何时间的记录'],
  'list-mode': (projects: string) => [
    `Log lines make no records in these projects, because they are in list mode: ${projects}. An admin can set logStorage: indexed.`,
    `以下项目处于 list 模式，其日志行不会生成记录：${projects}。管理员可以设置 logStorage: indexed。`,
  ],
  evicted: (projects: string) => [
    `These projects have removed idle users to make room, and may have removed this one: ${projects}.`,
    `以下项目为腾出空间移除过闲置用户，其中可能包括该用户：${projects}。`,
  ],
  capped: (project: string, cap: number, oldest: string) => [
    `${project} keeps only the newest ${counted(cap, 'record')} of a user. Those before ${oldest} were dropped.`,
    `${project} 只保留每个用户最新的 ${formatCount(cap)} 条记录，${oldest} 之前的记录已被丢弃。`,
  ],
  fields: ['Other fields', '其他字段'],
  omittedFields: (count: number) => [
    `${counted(count, 'field')} not kept: too long`,
    `${count} 个字段过长，未保留`,
  ],
  lineTitle: ['The log line of this record', '此记录的日志行'],
  openInLogs: ['Open in Logs', '在日志页中打开'],
  operation: ['Operation', '操作'],
  result: ['Result', '结果'],
  log: ['Log', '日志'],
  openLine: ['Open the line', '查看日志行'],
  page: (index: number, pages: number, total: number) => [
    `${counted(total, 'record')} · page ${index} of ${pages}`,
    `共 ${formatCount(total)} 条 · 第 ${index}/${pages} 页`,
  ],
  newer: ['Newer', '较新'],
  older: ['Older', '较早'],
  erase: ['Erase', '删除用户数据'],
  eraseTitle: (userId: string) => [`Erase user ${userId}?`, `删除用户 ${userId} 的数据？`],
  eraseEffect: (projects: string) => [
    `This deletes the user's records and log lines of all times, in ${projects || 'every project that you may purge'}. It cannot be undone.`,
    `将删除该用户在${projects ? ` ${projects} ` : '你有权清除的所有项目'}中任何时间的记录和日志，且无法恢复。`,
  ],
  erased: (lines: number, records: number) => [
    `Erased ${counted(lines, 'line')} and ${counted(records, 'record')}.`,
    `已删除 ${formatCount(lines)} 条日志和 ${formatCount(records)} 条记录。`,
  ],
});
